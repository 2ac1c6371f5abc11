"""Every way to leave the book's rulings, and the words that should then be gone."""


def flips(game):
    """Each other reading of each switch, and another value for each house value."""
    for name, ruling in game.rulings.switches().items():
        yield from ((name, reading) for reading in list(ruling.readings)[1:])
    for name, house in game.rulings.house_values().items():
        yield name, house.default + 1 if house.limits else f"{house.default} + Cha"


def old_words(rulings):
    """The book's wordings that these rulings never use. One of a word or two could be anything."""
    blanks = [f"{{{key}}}" for key in rulings.wordings()]
    now = " ".join(map(rulings.worded, blanks))
    book = map(type(rulings)().worded, blanks)
    return [each for each in book if len(each.split()) > 2 and each not in now]
