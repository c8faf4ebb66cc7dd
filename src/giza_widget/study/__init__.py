"""Many deals at once: surveys, strategies and comparisons."""
