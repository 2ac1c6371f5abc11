"""The panels that play or forecast a fight of any game."""
