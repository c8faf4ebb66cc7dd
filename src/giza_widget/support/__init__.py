"""Errors, wording, languages and pausable work. Nothing here knows the game."""
