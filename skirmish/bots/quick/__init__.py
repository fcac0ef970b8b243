"""The `quick` bot."""
