"""Playing: moves, aids, choosing a game, and keeping it."""
