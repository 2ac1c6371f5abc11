"""Checking input, and saying numbers in words and in HTML."""
