"""The transition table, the runner, and a handler for each state."""
