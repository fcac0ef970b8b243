"""After the battle: its result, and its replay."""
