"""Panels and pictures that several screens share."""
