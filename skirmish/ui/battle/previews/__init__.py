"""Forecasts of a plan."""
