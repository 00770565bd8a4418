"""One file for each thing that a customer can ask for."""
