"""Reading a team in Pokémon Showdown's export format."""

import re
import unicodedata
from dataclasses import dataclass, field

from rules_lib.engine.text.checks import LONGEST_NAME, Limits, RulesError

from .creatures import Species, species
from .moves import Move, move
from .natures import Nature, nature

LONGEST_PASTE = 20_000
MOST_SETS = 30
_LEVEL = Limits(1, 100)
_HEADING = re.compile(r"(?P<first>.*?)(?:\s*\((?P<second>[^()]{2,})\))?(?:\s*\([MF]\))?")
_MOVE = re.compile(r"[-–—~•]\s*([^\[]*).*")


Unused = list[tuple[str, str]]  # each line, and why


@dataclass
class Set:
    """One Pokémon. `lines` has the line that gave its "level", its "nature" and each move."""

    species: Species
    nickname: str = ""
    level: int | None = None
    nature: Nature | None = None
    moves: list[Move] = field(default_factory=list)
    lines: dict[str, str] = field(default_factory=dict)


@dataclass
class Paste:
    sets: list[Set] = field(default_factory=list)
    ignored: Unused = field(default_factory=list)


def unused_level(one: Set) -> Unused:
    """For a game that has no levels."""
    return [(one.lines["level"], "this game has no levels")] if one.level else []


def _species(paste: Paste, name: str) -> Species:
    """A form that the Pokédex lacks, such as a Mega, stands in as its species."""
    try:
        return species(name)
    except RulesError:
        if "-" not in name:
            raise
    found = _species(paste, name.rpartition("-")[0])
    paste.ignored.append((name, f"that form is not in the Pokédex, so it is {found.name}"))
    return found


def _begin(paste: Paste, line: str) -> Set:
    heading, at, held = (part.strip() for part in line.partition("@"))
    names = _HEADING.fullmatch(heading)
    assert names
    try:
        found, nickname = _species(paste, names["second"] or names["first"]), names["first"]
    except RulesError:
        found, nickname = species(heading), ""  # a name that has brackets of its own
    if len(paste.sets) == MOST_SETS:
        raise RulesError("team", f"is past the limit of {MOST_SETS} Pokémon.")
    paste.ignored += [(f"@ {held}", "held items are not used")] * bool(at)
    paste.sets.append(Set(found, nickname[:LONGEST_NAME] if names["second"] else ""))
    return paste.sets[-1]


def _add(paste: Paste, current: Set, line: str) -> None:
    if attack := _MOVE.fullmatch(line):
        current.moves.append(move(attack[1]))
        current.lines[current.moves[-1].name] = line
    elif level := re.fullmatch(r"level\s*:\s*([0-9]{1,4})", line, re.IGNORECASE):
        current.level, current.lines["level"] = _LEVEL.check("level", int(level[1])), line
    elif line.lower().endswith(" nature"):
        current.nature, current.lines["nature"] = nature(line), line
    else:
        paste.ignored.append((line, "the games have no use for it"))


def read_team(text: str) -> Paste:
    """
    >>> paste = read_team("Sparky (Pikachu) (F) @ Light Ball\\nLevel: 9\\n- Thunder Shock")
    >>> paste.sets[0].nickname, paste.sets[0].level, paste.ignored
    ('Sparky', 9, [('@ Light Ball', 'held items are not used')])
    """
    paste = Paste()
    current: Set | None = None
    fresh = True
    for typed in unicodedata.normalize("NFKC", text).replace("\ufeff", "").splitlines():
        if not (line := typed.strip()) or line.startswith("==="):
            paste.ignored += [(line, "it is the team's title")] * bool(line)
            fresh = True
            continue
        # A chat room may drop the empty line between two Pokémon, or add one after every line.
        detail = (
            _MOVE.fullmatch(line)
            or re.match(r"(?!Type: Null)[\w ]+:", line)
            or line.lower().endswith(" nature")
        )
        try:
            if not detail and (fresh or not current or current.moves):
                current = None
                current = _begin(paste, line)
            elif current:
                _add(paste, current, line)
            else:
                paste.ignored.append((line, "it belongs to no Pokémon that was read"))
        except RulesError as error:
            paste.ignored.append((line, f"its {error}".rstrip(".")))
        fresh = False
    return paste
