"""Ranks species, moves or stats by how much they win, before and after a change."""
