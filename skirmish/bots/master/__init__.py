"""The `master` bot."""
