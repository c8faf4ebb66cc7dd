"""The parts that modes are built from. None of them knows which mode it is in."""
