"""A blank sheet: the boxes for numbers, by group, and the lines to write on."""

BOXES = {"Stats: name each, and give it 0 to 4 dice": [" "] * 6}
LINES = ("Your Pokémon", "Its types", "Its moves", "Its traits", "Its Ability")
