"""The playable fight."""
