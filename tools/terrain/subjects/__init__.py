"""What the tilesets show. Each module gives its `families` of tiles."""
