"""Files to rules values and back."""
