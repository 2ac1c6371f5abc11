"""A fight that waits for decisions, and reports what happens."""
