"""Characters, and how they grow."""
