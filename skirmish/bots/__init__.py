"""Opponents: rules in, choices out."""
