"""Miniatures."""
