"""Playing any game's fight from a test."""


def play(fight, *answers):
    for answer in answers:
        fight = fight.choose(answer)
    return fight


def keys(fight):
    return [option.key for option in fight.pending.options]


def seen(fight, name, player=None):
    return next(f for side in fight.view(player).sides for f in side.fighters if f.name == name)


def told(fight):
    return " ".join(text for e in fight.log for text in (e.title, *(s.text for s in e.steps)))


def random_rulings(kind, chance):
    return kind(**{name: chance.choice(list(r.readings)) for name, r in kind.switches().items()})


def random_play(fight, chance, *, moves=80):
    """Each step of a fight, played at random and then by the computer. It must end."""
    for move in range(20_000):
        if not (pending := fight.pending):
            assert fight.ending
            return
        assert fight.ending is None
        assert pending.advice in keys(fight)
        assert len(set(keys(fight))) == len(keys(fight))
        before, fight = (
            fight,
            fight.choose(chance.choice(keys(fight)) if move < moves else pending.advice),
        )
        yield before, fight
    raise AssertionError("the fight did not end")
