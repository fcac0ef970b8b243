"""The actions that are worth considering, and what each would gain."""
