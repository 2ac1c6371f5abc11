"""What every game shares. It knows no game, and `rules_lib.dice` is its public face."""
