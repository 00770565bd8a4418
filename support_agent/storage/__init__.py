"""SQLModel tables and the statements that run on them."""
