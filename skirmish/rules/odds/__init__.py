"""Dice, d100 rolls and exact probabilities."""
