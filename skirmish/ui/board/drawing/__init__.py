"""Drawing what is on the board."""
