"""Counting and comparing what happened."""
