"""Frozen values, protocols and errors. Everything imports from here; this imports nothing else of ours."""
