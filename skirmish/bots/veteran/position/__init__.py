"""What each square is worth: its danger, its use, and the cost of getting there."""
