"""A rule, the dice and cards that it asks for, and its odds."""
