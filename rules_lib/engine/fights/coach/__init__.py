"""The coach: forecasts, turned on a player's own choices."""
