"""Checking a reply against its evidence, sentence by sentence. It knows nothing of the composer."""
