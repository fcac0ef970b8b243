"""The rules in motion: straight-line functions that roll, ask and announce."""
