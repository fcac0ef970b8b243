"""What a click would do."""
