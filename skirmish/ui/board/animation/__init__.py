"""Acting out events."""
