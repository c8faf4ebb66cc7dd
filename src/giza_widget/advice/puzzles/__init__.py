"""Positions in which one move keeps the win."""
