"""The `giza` command."""
