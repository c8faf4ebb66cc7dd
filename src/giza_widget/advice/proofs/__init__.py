"""Proofs that a position is lost, in steps that a player can follow. See docs/solver.md."""
