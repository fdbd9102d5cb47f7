"""Random instances, run on the executor."""
