"""Traits as they are typed, and back."""
