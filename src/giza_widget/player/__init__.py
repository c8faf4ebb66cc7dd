"""What a keen player's folder keeps besides games: her options and her history."""
