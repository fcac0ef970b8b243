"""Making things in the window: a custom battle, and the figures in it."""
