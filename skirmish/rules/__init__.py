"""The game itself: standard library only, with no files, clock or window."""
