"""The `veteran` bot."""
