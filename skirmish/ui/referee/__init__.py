"""The referee's table in the window: contests and chases, exchange by exchange."""
