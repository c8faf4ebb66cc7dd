"""What the solver can tell a player: hints, reasons and reviews."""
