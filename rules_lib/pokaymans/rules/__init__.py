"""Single draws, and the tables that they read."""
