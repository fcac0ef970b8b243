"""Maps and terrain."""
