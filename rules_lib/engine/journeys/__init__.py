"""A whole journey: its stories, the rules that it teaches, and playing it out."""
