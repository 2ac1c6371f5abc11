"""A short run: a few stops and a boss, dealt from a seed that friends can share."""

from dataclasses import replace

from ..adventures.adventure import THE_END, Adventure, Scene, Sign, Way
from ..parties.members import id_from
from ..text.checks import RulesError, quoted

RUN = "run"
LONGEST_SEED = 24
_FORKS, _CHOICES = 3, 2


def seed_from(text: object) -> str:
    """Friends need not agree on capitals or spaces.

    >>> seed_from("  Pickle   PIE ")
    'pickle pie'
    """
    seed = " ".join(str(text).casefold().split())
    if not isinstance(text, str | int) or not 0 < len(seed) <= LONGEST_SEED:
        raise RulesError("seed", f"must be 1 to {LONGEST_SEED} characters, not {quoted(text)}.")
    return seed


def dealt(pool: Adventure, seed: str) -> Adventure:
    """The pool's first scene opens every run, and its last closes it. The rest are dealt.

    Each fork offers two stops, and the last one a rest as well. One of the bosses comes after.
    """
    seed, (opening, *middle, closing) = seed_from(seed), pool.scenes
    middle.sort(key=lambda each: id_from(seed, each.id))
    bosses, rests = ([s for s in middle if s.sign is sign][:1] for sign in (Sign.BOSS, Sign.REST))
    stops = [each for each in middle if each.sign not in (Sign.BOSS, Sign.REST)]
    forks = [stops[n * _CHOICES : (n + 1) * _CHOICES] for n in range(_FORKS)]
    rows = [row for row in ([opening], *forks[:-1], forks[-1] + rests, bosses, [closing]) if row]
    scenes: list[Scene] = []
    for row, following in zip(rows, [*rows[1:], []], strict=True):
        ways = [Way(each.title, each.id) for each in following] or [Way("The end", THE_END)]
        scenes += [replace(each, ways=ways) for each in row]
    return replace(pool, id=RUN, title=f"Short run: {seed}", seed=seed, scenes=scenes)
