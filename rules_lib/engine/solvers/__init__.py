"""The odds of whole fights: exact, solved or estimated."""
