"""Saved games: their folder, their files, and the explicit form in which each value is stored."""
