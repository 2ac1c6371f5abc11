"""Single rolls, and the tables that they read."""
