"""Varied, roughly even fights, and the simplest sound way to play them."""

SPREAD = {}
