"""The board, without a browser: the session, the current game, the modes and their panels."""
