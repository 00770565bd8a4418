"""Turning a decision into words."""
