"""Fighting many battles."""
