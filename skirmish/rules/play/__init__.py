"""Resolving the rules: straight-line functions that roll dice, ask questions and emit events."""
