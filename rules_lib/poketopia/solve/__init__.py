"""The odds of whole fights."""
