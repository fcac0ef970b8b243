"""How traits bear on the rules: their vocabulary, and what they come to at a given moment."""
