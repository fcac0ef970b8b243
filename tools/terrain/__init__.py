"""Paints the tilesets in maps/ and lays the shipped maps with them: `python -m tools.terrain`."""
