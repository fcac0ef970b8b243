"""The battle screen: everything that a player does at the table."""
