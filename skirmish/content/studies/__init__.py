"""Studies for the lab."""
