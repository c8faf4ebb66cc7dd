"""Deals that are known to be winnable, and how hard they are."""
