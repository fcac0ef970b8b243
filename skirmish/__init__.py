"""Skirmish: a tabletop miniatures game on d100 rules."""
