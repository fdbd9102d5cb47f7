"""The index algebra: what a solver cannot find out about division, remainder and row-major positions."""
