"""The table: one screen for a game's party, its scene in play and its journal."""
