"""Figures and gear."""
