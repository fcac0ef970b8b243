"""The screens that lead to a battle: the main menu, choosing, rules and settings."""
