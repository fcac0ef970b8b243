"""The units that everything is scored in."""
