"""Pictures of the things on the table."""
