"""The figure editor and the catalogue."""
