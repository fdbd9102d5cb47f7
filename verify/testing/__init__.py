"""Rules, modules and passes as tests. pytest loads this package in every run, so it imports nothing."""
