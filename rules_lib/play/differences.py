"""What taking a copy would change, in plain words."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from textwrap import shorten
from typing import Any, NamedTuple

from rules_lib.engine.adventures.adventure import Adventure, FoeGroup, Scene
from rules_lib.engine.adventures.so_far import NOT_BEGUN
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.parties.party import Party
from rules_lib.engine.parties.sheets import kind_of_sheet
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.words import capitalised, listed, when
from rules_lib.games import Game
from rules_lib.store.combining import Clash
from rules_lib.store.parcels import Team
from rules_lib.store.parts import ABSENT, ORDER, Path, changes, label_of, part_at
from rules_lib.store.records import Json

_WORDS = {"hp": "HP", "xp": "XP", "du": "DU"}
_LONGEST_CHOICE = 300  # characters
_MOST_NEWS = 4  # parts of a sheet that one line of the journal names
_SCENE_PARTS = {
    "title": "title",
    "text": "words",
    "notes": "private notes",
    "trial": "test",
    "foes": "foes",
    "loot": "loot",
    "rest": "rest",
    "town": "shops",
    "ways": "choices",
    "place": "backdrop",
    "challenge": "foes to suit the party",
    "won": "words for a win",
    "lost": "words for a loss",
    "sign": "sign",
    "hint": "hint",
    "teaches": "tips",
}


def _label(path: Sequence[str]) -> str:
    words = [" ".join(_WORDS.get(word, word) for word in name.split("_")) for name in path]
    return capitalised(words[-1]) + when(words[1:], f" ({', '.join(words[:-1])})")


def _said(value: Json) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return str(value.get("name", "one more"))
    return "nothing" if value in (None, "") else str(value)


def _counted(names: Counter[str]) -> str:
    return listed([name + when(number > 1, f" × {number}") for name, number in names.items()])


def _in_a_list(label: str, old: Sequence[str], new: Sequence[str]) -> Iterator[str]:
    then, now = Counter(old), Counter(new)
    news = {"gains": now - then, "loses": then - now}
    if said := [f"{verb} {_counted(names)}" for verb, names in news.items() if names]:
        yield f"{label}: {', and '.join(said)}."


def _was_and_now(label: str, old: Json, new: Json) -> str:
    return f"{label}: was {_said(old)}, now {_said(new)}."


def _in_a_record(
    old: Json,
    new: Json,
    path: tuple[str, ...] = (),
    say: Callable[[str, Json, Json], str] = _was_and_now,
) -> Iterator[str]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for name in {**old, **new}:
            yield from _in_a_record(old.get(name), new.get(name), (*path, name), say)
    elif isinstance(old, list) and isinstance(new, list):
        names = [list(map(_said, each)) for each in (old, new)]
        yield from _in_a_list(_label(path), *names)
        before = dict(zip(names[0], old, strict=True))
        for name, each in zip(names[1], new, strict=True):
            if each not in old:
                yield from _in_a_record(before.get(name, each), each, (*path, name), say)
    else:
        yield say(_label(path), old, new)


def after_an_edit(name: str, old: Json, new: Json) -> str:
    """For the journal, from a sheet's record before and after.

    >>> after_an_edit("Pikachu", {"hp": 3, "nature": "Bold"}, {"hp": 4, "nature": "Bold"})
    "Pikachu's sheet is rewritten. HP is now 4."
    """
    news = _in_a_record(old, new, say=lambda label, _, now: f"{label} is now {_said(now)}.")
    return " ".join([f"{name}'s sheet is rewritten.", *islice(news, _MOST_NEWS)])


def in_member(game: Game, before: Party[Any], after: Party[Any], id: str) -> list[str]:
    old, new = before.member(id), after.member(id)
    was, sheet = (
        game.kinds[kind_of_sheet(game.kinds, m.sheet)].record(m.sheet) for m in (old, new)
    )
    lines = [*_in_a_record(was, sheet), *_in_a_record(dict(old.marks), dict(new.marks))]
    if (then := before.meter(id)) and (now := after.meter(id)) and then.text != now.text:
        lines.append(f"Health: was {then.text}, now {now.text}.")
    words = after.STATUSES
    lines += [f"Is now {words.get(s, s)}." for s in new.statuses if s not in old.statuses]
    lines += [f"Is no longer {words.get(s, s)}." for s in old.statuses if s not in new.statuses]
    if (old.picture, old.colour) != (new.picture, new.colour):
        lines.append("The token looks different.")
    return lines or ["Only a small detail of the sheet."]


def foe_names(game: Game, foes: Sequence[Any]) -> list[str]:
    """Those that share a name are not numbered."""
    return [name for each in foes for name in game.party([each]).names.values()]


def foes_in_words(game: Game, foes: Sequence[object]) -> str:
    return _counted(Counter(foe_names(game, foes))) if foes else "no foes yet"


def in_encounter(game: Game, old: FoeGroup, new: FoeGroup) -> list[str]:
    then, now = foe_names(game, old.foes), foe_names(game, new.foes)
    lines = [*_in_a_record(old.name, new.name, ("name",)), *_in_a_list("Foes", then, now)]
    edited = (name for name, each in zip(now, new.foes, strict=True) if each not in old.foes)
    lines += [f"{name} has a different sheet." for name in dict.fromkeys(edited) if name in then]
    return lines or ["The foes are in a different order."]


def in_adventure(old: Adventure, new: Adventure) -> list[str]:
    """It never quotes a note."""
    lines = list(_in_a_record(old.title, new.title, ("title",)))
    lines += _in_a_record(old.goal, new.goal, ("goal",))
    if old.notes != new.notes:
        lines.append("The adventure's private notes are different.")
    for scene in new.scenes:
        if scene.id not in old.places:
            lines.append(f"“{scene.title}” is a new scene.")
        elif (was := old.scene(scene.id)) != scene:
            parts = [w for p, w in _SCENE_PARTS.items() if getattr(was, p) != getattr(scene, p)]
            lines.append(f"“{scene.title}” has changes to its {listed(parts or ['details'])}.")
    gone = (s for s in old.scenes if s.id not in new.places and s != NOT_BEGUN)
    lines += [f"The scene “{each.title}” is gone." for each in gone]
    kept = [[id for id in a.places if id in b.places] for a, b in ((old, new), (new, old))]
    if kept[0] != kept[1]:
        lines.append("The scenes are in a different order.")
    return lines


def in_fight(old: Fight[Any, Switches], new: Fight[Any, Switches]) -> list[str]:
    was = {each.id: each.meter for side in old.view().sides for each in side.fighters}
    lines = [
        f"{each.name}: was {was[each.id]}, now {each.meter}."
        if each.id in was
        else f"{each.name} joins the fight."
        for side in new.view().sides
        for each in side.fighters
        if was.get(each.id) != each.meter
    ]
    return lines + ([new.ending.text] if new.ending else [])


class Choice(NamedTuple):
    """A clash in words."""

    question: str
    mine: str
    theirs: str


def _briefly(value: object) -> str:
    if value is ABSENT:
        return "none"
    if isinstance(value, tuple) and value and isinstance(value[-1], int):  # a skill and its level
        return str(value[-1])
    if isinstance(value, tuple):
        return listed([_briefly(each) for each in value] or ["none"])
    if isinstance(value, str | int | None):
        return shorten(_said(value), _LONGEST_CHOICE, placeholder="…")
    return str(getattr(value, "title", "") or label_of(value) or "yes")


def _side(value: object, parts: Sequence[Path]) -> str:
    """How one side has the parts that differ."""
    return "; ".join(
        when(path, f"{_label(path or [''])}: ") + _briefly(part_at(value, path)) for path in parts
    )


def choice_in(clash: Clash, thing: object, party: Party[Any]) -> Choice:
    """`thing` is the copy that is here. It never quotes a note."""
    path, mine, theirs = clash
    if isinstance(thing, Team):
        choice = choice_in(clash._replace(path=path[1:]), party.member(path[0]), party)
        return choice._replace(question=f"{party.name(path[0])} – {choice.question}")
    if path[:1] == ("statuses",):
        words = party.STATUSES
        if path[1:]:
            asked = f"Is it {words.get(path[1], path[1])}?"
            return Choice(asked, _said(mine is not ABSENT), _said(theirs is not ABSENT))
        mine, theirs = (tuple(words.get(s, s) for s in each) for each in (mine, theirs))
    steps = [each for each in path if each not in ("sheet", "marks", "items", ORDER)]
    if isinstance(thing, Adventure) and steps[1:]:
        scene = thing.scene(steps[1]) if steps[1] in thing.places else theirs
        steps = [f"“{scene.title}”", *(_SCENE_PARTS.get(each, each) for each in steps[2:])]
    topic = _label(steps) if steps else ""
    if path[-1:] == (ORDER,):
        return Choice(f"{topic}: which order?", "my order", "their order")
    if "notes" in path:
        return Choice(f"{topic}: whose will you keep?", "my notes", "their notes")
    if isinstance(thing, Adventure) and not path:
        asked = "Your changes and theirs do not fit together. Whose will you keep?"
        return Choice(asked, "all of my adventure", "all of their adventure")
    if any(each is ABSENT for each in (mine, theirs)):
        ours, others = ("take it out" if each is ABSENT else "keep it" for each in (mine, theirs))
        return Choice(f"{topic}: does it stay?", ours, others)
    if isinstance(mine, Scene):
        return Choice(f"{topic}: whose will you keep?", "all of my scene", "all of their scene")
    parts = [()] if isinstance(mine, tuple) else [each for each, _ in changes(mine, theirs, {})]
    asked = f"{topic}: which is right?" if topic else "These cannot both be true. Which is right?"
    return Choice(asked, _side(mine, parts), _side(theirs, parts))
