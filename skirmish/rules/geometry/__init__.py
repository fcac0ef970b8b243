"""Squares, steps, sight and engagement."""
