"""Questions about a module that leave it as it is."""
