"""Paints a whole map as one picture, for ground that the tilesets do not have."""
