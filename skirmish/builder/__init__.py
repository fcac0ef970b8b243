"""Making a custom battle."""
