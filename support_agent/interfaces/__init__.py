"""Thin layers over Agent."""
