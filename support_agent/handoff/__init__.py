"""Delivering tickets to people."""
