"""Asking the solver: hints, lines, verdicts and the review."""
