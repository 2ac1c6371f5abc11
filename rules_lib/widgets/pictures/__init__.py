"""Which picture stands for what, and their outlines. `kit/tokens.py` draws them."""
