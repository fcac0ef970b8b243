"""The rules screen and the trait editor."""
