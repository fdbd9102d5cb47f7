"""The ways to write the values of one element type in SMT-LIB."""
