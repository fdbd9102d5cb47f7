"""What a tensor program is: types, ops, text formats and the NumPy executor."""
