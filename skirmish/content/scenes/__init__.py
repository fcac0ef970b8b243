"""Contests and chases."""
