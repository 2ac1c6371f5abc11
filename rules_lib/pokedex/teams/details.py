"""The lines under a Pokémon's heading, in Showdown's older and newer layouts."""

import re
from collections.abc import Callable
from functools import partial

from rules_lib.engine.text.names import folded

from ..moves import known_move
from ..natures import all_natures, known_nature
from ..stats import Stat
from ..types import Type
from .extras import is_ability, is_item
from .reader import Reader

Detail = Callable[[Reader], None]

BULLET = re.compile(r"[-–—−~•*·‣●]+ ?")
LABELS = (
    "item|ability|trait|evs|ivs|tera type|gigantamax|dynamax level|happiness|friendship|shiny"
    "|pokeball|gender|(?<!dynamax )level|lvl?|nature|moves"
)
_LEVEL = re.compile(r"(?i)(?:level|lvl?)\.? ?(\d+)")
_NATURE = re.compile(r"(?i)[a-z]+(?: ?/ ?[a-z]+)* nature(?: \(.*)?")
_STATS = dict(zip(("hp", "atk", "def", "spa", "spd", "spe"), Stat, strict=True))
_STAT = r"(?:hp|s?atk|s?def|sp[adec]|attack|defen[cs]e|speed|sp\.? ?(?:atk|def))\b"
_SPREAD = rf"(?:[\d+\-−]+ ?{_STAT}[ /,]*)+"
_NATURE_STATS = re.compile(rf"(?i) ?\({_SPREAD}\)$")


def _fits(pattern: str) -> Callable[[str], object]:
    return re.compile(pattern, re.IGNORECASE).fullmatch


_YES_OR_NO, _NUMBER = _fits("yes|no|true|false"), _fits(r"\d+")
# By label: what no game uses, and how to tell that the line holds nothing else.
_UNUSED: dict[str, tuple[str, Callable[[str], object]]] = {
    "item": ("held items", is_item),
    **dict.fromkeys(("ability", "trait"), ("abilities", is_ability)),
    "evs": ("EVs", _fits(rf"{_SPREAD}(?:\(\w+\))?")),
    "ivs": ("IVs", _fits(_SPREAD)),
    "teratype": ("Tera types", _fits("|".join([*Type, "stellar"]))),
    "gigantamax": ("Dynamax", _YES_OR_NO),
    "dynamaxlevel": ("Dynamax", _NUMBER),
    **dict.fromkeys(("happiness", "friendship"), ("happiness", _NUMBER)),
    "shiny": ("shininess", _YES_OR_NO),
    **dict.fromkeys(("pokeball", "ball"), ("a Pokémon's own ball", _fits(r"\w+(?: ball)?"))),
}
_USED = ("level", "lv", "lvl", "nature", "moves", "gender")


def not_used(key: str, value: str, reader: Reader) -> None:
    """Words that are no such thing may be something else, so they are named."""
    kind, is_one = _UNUSED[key]
    reader.unused(kind)
    if value and not is_one(value) and not all(is_one(each.strip()) for each in value.split("/")):
        reader.passed_over(value, f"was passed over, as no game uses {kind}")


def _first_of(choice: str, reader: Reader) -> str:
    first, _, others = (part.strip() for part in choice.partition("/"))
    if others:
        reader.passed_over(others, f"was left out, as a second choice to {first}")
    return first


def _unremarked(text: str) -> tuple[str, str]:
    """A move, and any remark in brackets after it."""
    short = re.split(r"[(\[]", text, maxsplit=1)[0]
    is_remark = not known_move(text) and known_move(short)
    return (short.strip(), text[len(short) :]) if is_remark else (text, "")


def _moves(text: str, reader: Reader) -> None:
    for each in re.split(r"[,;/|]| and | & ", text):
        name, remark = _unremarked(each.strip())
        reader.move(name)
        if remark:
            reader.passed_over(remark, f"was passed over, after {name}")


def _nature(text: str, reader: Reader) -> None:
    name = re.sub(r"(?i) nature$", "", _NATURE_STATS.sub("", text))
    first, bracket, remark = _first_of(name, reader).partition("(")
    reader.nature(re.sub(r"(?i) nature$", "", first.strip()))
    if bracket:
        reader.passed_over(bracket + remark, "was passed over, after a nature")


def _nature_in(evs: str) -> str:
    """The newer layout names it in brackets, and marks the stats that it raises and lowers."""
    if named := re.search(r"\((\w+)\)", evs):
        return named[1]
    marked = {sign: _STATS.get(stat) for sign, stat in re.findall(r"([+-]) (\w+)", evs.lower())}
    pair = marked.get("+"), marked.get("-")
    return next((n.name for n in all_natures() if n.raises and (n.raises, n.lowers) == pair), "")


def _labelled(key: str, value: str, reader: Reader) -> None:
    if key in _UNUSED:
        not_used(key, value, reader)
    match key:
        case "level" | "lv" | "lvl":
            reader.level(value)
        case "nature":
            _nature(value, reader)
        case "evs":
            reader.nature(_nature_in(value))
        case "hiddenpower":
            reader.hidden_power(value)
        case "gender":
            reader.gender(value)
        case "moves":
            _moves(value, reader)


def _ability_and_item(line: str, reader: Reader) -> None:
    ability, _, item = (part.strip() for part in line.partition("@"))
    for key, given in (("ability", ability.strip("[]")), ("item", item)):
        if given and folded(given) not in ("noitem", "noability", "selectability"):
            not_used(key, given, reader)


def _offered(text: str, reader: Reader) -> None:
    _moves(_first_of(text, reader), reader)


def bulleted(line: str) -> Detail | None:
    """A line that is set out as a move, whether or not it names one. A slash offers a choice."""
    mark = BULLET.match(line)
    return partial(_offered, line[mark.end() :]) if mark else None


def is_ability_line(line: str) -> bool:
    """It may end in a species' name, as “As One (Glastrier)” does."""
    label, _, value = line.rpartition(":")
    return folded(label) in ("ability", "trait", "") and is_ability(value.partition("@")[0])


def detail(line: str) -> Detail | None:
    """What a line says of a Pokémon, if it is surely such a line."""
    label, colon, value = line.partition(":")
    key, mark = folded(label), BULLET.match(line)
    if key in _UNUSED or (colon and (key in _USED or (key == "hiddenpower" and not mark))):
        return partial(_labelled, key, value.strip(" *"))
    bare = line[mark.end() :] if mark else re.sub(r"^\d[.)] ?", "", line)
    if level := _LEVEL.fullmatch(bare):
        return partial(_labelled, "level", level[1])
    if known_move(_unremarked(bare.partition("/")[0].strip() if mark else bare)[0]):
        return partial(_offered, bare)
    if _NATURE.fullmatch(bare) or known_nature(bare):
        return partial(_labelled, "nature", bare)
    if line.startswith("@ ") or re.fullmatch(r"\[[^\]]*\](?: ?@.*)?", line):
        return partial(_ability_and_item, line)
    unlabelled = (each for each in ("evs", "ability", "item") if _UNUSED[each][1](bare))
    return partial(_labelled, key, bare) if (key := next(unlabelled, "")) else None
