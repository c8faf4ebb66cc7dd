"""Taking a line, a reason or a position away from the notebook."""
