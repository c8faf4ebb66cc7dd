"""The only package that reads or writes users' files."""
