"""A controller for each mode. It builds the parts that the mode uses."""
