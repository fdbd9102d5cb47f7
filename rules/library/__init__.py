"""The proved rules, a file for each family."""
