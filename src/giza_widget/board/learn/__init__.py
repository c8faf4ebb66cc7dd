"""Learning: a child's answers, help, levels and record."""
