"""A story of our own for each game. Each module has one `LESSON`."""
