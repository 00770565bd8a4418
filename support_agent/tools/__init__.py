"""The registry: the only caller of a tool."""
