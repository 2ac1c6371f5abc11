"""Reading a pasted team. Empty lines are only a hint, as a chat room may drop them or add more."""

import re
from difflib import get_close_matches

from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.engine.text.names import folded

from ..aliases import move_aliased, species_aliased
from ..creatures import candidates
from .details import bulleted, detail, is_ability_line, not_used
from .headings import Heading, heading
from .packed import is_json, is_packed, read_json, read_packed
from .pieces import after_name, pieces
from .reader import Reader, known_species
from .sets import Team

LONGEST_PASTE = 20_000
_LONGEST_LINE = 600
_ENOUGH_PARTS = 12  # to tell whether a line is a list
_UNSEEN = dict.fromkeys(map(ord, "\0\u00ad\u200b\u200e\u200f\u2060\ufeff"))
# A Japanese or Chinese keyboard types these marks at full width.
_NARROW = {ord(mark) + 0xFEE0: mark for mark in "():@,-0123456789"} | {0x3001: ","}
_GAP = re.compile(r"(?:[-–—_=*]{3,}|```\w*|[,;]+)?")
# A terminal's colours, a chat room's fence, and the ".0" that a spreadsheet puts on a level.
_WRAPPING = re.compile(r"\x1b\[[\d;]*m|^```\w*$|(?<=\d)\.0+\b(?!\.)", re.MULTILINE)
_COLUMN = re.compile(r"(?<=[\w)]) *\t\s*(?=[\w#])")
_BETWEEN = re.compile(r"[,;/|]| and | & ")
_NUMBER = re.compile(r"[1-9][0-9]{0,3}")
_TITLE = re.compile(r"=+ ?(?:\[[^\]]*\])?(?:.*/)?")


def _begin(reader: Reader, found: Heading) -> None:
    if found.species:
        reader.begin(found.species, found.nickname)
    else:
        reader.begin_named(found.name, found.nickname)
    if reader.skipping and (found.level or found.item):
        reader.skip()
    reader.level(found.level)
    reader.gender(found.gender.strip("()"))
    if found.number:
        reader.number(found.number)
    if found.item is not None:
        not_used("item", found.item, reader)


def _is_named(found: Heading) -> bool:
    return bool(found.species or species_aliased(found.name))


def _is_known(part: str) -> bool:
    return bool(_NUMBER.fullmatch(part) or detail(part) or _is_named(heading(part)))


def _list_in(line: str, found: Heading) -> list[str]:
    """Several things on one line, if at least half of its parts can be read."""
    parts = [name for part in _BETWEEN.split(line) if (name := part.strip(' "'))]
    is_one = found.species and not found.nickname and found.item is None
    if len(parts) < 2 or is_one:
        return []
    known = [_is_known(part) for part in parts[:_ENOUGH_PARTS]]
    # "Ready, Set (Mew)" is one Pokémon, but "Eevee, Pip (Mew)" is two.
    is_list = all(known) if found.species else 2 * sum(known) >= len(known)
    return parts if is_list else []


def _read_list(reader: Reader, parts: list[str]) -> None:
    has_species, has_details = False, any(map(detail, parts[:_ENOUGH_PARTS]))
    for part in parts:
        if reader.is_done:
            return
        if said := detail(part):
            said(reader) if reader.current else reader.unread(part)
        elif _NUMBER.fullmatch(part):
            reader.number(part) if has_species else reader.unread(part)
        elif (found := heading(part)).species or _is_misspelt(found.name) or not reader.current:
            _begin(reader, found)
            has_species = True
        elif move_aliased(part) or (has_details and not has_species):
            reader.move(part)
        elif has_details:
            reader.passed_over(part, "was not understood")
        else:
            _begin(reader, found)
            has_species = True


def _is_misspelt(name: str) -> bool:
    near = map(folded, candidates(name)) if name.count(" ") < 3 else ()
    return bool(get_close_matches(folded(name), near, cutoff=0.8))


def _begins_a_set(reader: Reader, line: str, found: Heading, *, after_gap: bool) -> bool:
    """Whether a line that names no species was meant to. Any other leaves its set whole."""
    if detail(found.name):
        return False
    if found.item is not None or found.gender or found.level or species_aliased(found.name):
        return True
    if re.match(r"[\w ]+:", line) and not found.nickname:
        return False
    if not reader.current:
        return after_gap or not reader.skipping or _is_misspelt(found.name)
    if known_species(found.name.rpartition("-")[0]):
        return True
    return (after_gap and found.name.count(" ") < 3) or _is_misspelt(found.name)


def _began_with_species(reader: Reader, line: str) -> bool:
    """As in “Onix: Bind, Harden”. The rest is read if it can be, and named if not."""
    name, rest = after_name(line, known_species)
    if not rest or _BETWEEN.search(f"{name} {rest[:4]}") or species_aliased(heading(line).name):
        return False
    _begin(reader, heading(name.rstrip(" :-–—")))
    is_read = heading(rest).species or detail(rest) or _BETWEEN.search(rest)
    if reader.is_done:
        return True
    if is_read or after_name(rest, known_species)[1]:
        _read_line(reader, rest, after_gap=False)
    else:
        reader.passed_over(rest, f"was not understood, after {name.rstrip(' :-–—')}")
    return True


def _read_line(reader: Reader, line: str, *, after_gap: bool) -> None:
    said = detail(line)
    # A nickname may look like any other line, but then a species follows it in brackets.
    may_be_nickname = after_gap and "(" in line and not is_ability_line(line)
    if said and not (may_be_nickname and heading(line).species):
        said(reader) if reader.current else reader.unread(line)
        return
    if line.startswith(("https://", "http://")):
        reader.notice("A link cannot be read here. Open it, and paste the text that it shows.")
        return
    found, move = heading(line), bulleted(line)
    if _NUMBER.fullmatch(line):
        reader.number(line)
    elif not (found.species or move) and _began_with_species(reader, line):
        pass
    elif parts := _list_in(line, found):
        _read_list(reader, parts)
    elif found.species:
        _begin(reader, found)
    elif move and (reader.current or reader.skipping):
        move(reader) if reader.current else reader.unread(line)
    elif _begins_a_set(reader, line, found, after_gap=after_gap):
        _begin(reader, found)
    else:
        reader.unread(line)


def _read_lines(reader: Reader, text: str) -> None:
    if re.fullmatch(r"[\d\s,;]+", text):  # with no names at all, these are Pokédex numbers
        text = re.sub(r"(\d+)[\s,;]*", r"#\1\n", text)
    lines = [
        " ".join(_COLUMN.sub(", ", typed).split()).removeprefix("> ") for typed in text.splitlines()
    ]
    after_gap = True
    for line in lines:
        title = _TITLE.match(line) if line.startswith("===") and line.endswith("=") else None
        is_gap = bool(title or line == ">" or _GAP.fullmatch(line))
        if reader.is_done:
            return
        if title:
            reader.titled(line[title.end() :].strip("= "))
        elif is_packed(line):
            read_packed(reader, line.strip("`"))
        elif not is_gap:
            _read_pieces(reader, line.strip("`"), after_gap=after_gap)
        after_gap = is_gap


def _read_pieces(reader: Reader, line: str, *, after_gap: bool) -> None:
    for place, piece in enumerate(pieces(line)):
        if reader.is_done:
            return
        _read_line(reader, piece[:_LONGEST_LINE], after_gap=after_gap and not place)
        if folded(piece[_LONGEST_LINE:]):
            reader.notice(f"Only the first {_LONGEST_LINE} characters of a long line were read.")


def read_team(text: str) -> Team:
    """The Pokémon in a paste. It raises RulesError if there are none.

    It takes both of Pokémon Showdown's export layouts, its packed and JSON forms, or just a list
    of species. The team has `sets`, each with a `species`, `nickname`, `level`, `nature` and
    `moves`. A level is None if the paste gives none, which in Showdown means 100. The team's
    `notices` say what could not be read, and `unused` names the parts that no game here has.

    >>> team = read_team("Sparky (Pikachu) @ Light Ball\\nLevel: 9\\n- Thunder Shock\\n- Tackel")
    >>> team.sets[0].nickname, team.sets[0].level, team.unused
    ('Sparky', 9, ('held items',))
    >>> team.notices
    ('“Tackel” is not a move in the Pokédex. Did you mean Tackle?',)
    >>> [each.species for each in read_team("Rotom-Wash, Glumanda").sets]
    [<Species Wash Rotom>, <Species Charmander>]
    """
    if not isinstance(text, str):
        raise RulesError("team", f"must be text, not {quoted(text)}.")
    if len(text) > LONGEST_PASTE:
        raise RulesError("team", f"must be at most {LONGEST_PASTE:,} characters.")
    text, reader = text.encode(errors="replace").decode().translate(_UNSEEN | _NARROW), Reader()
    text = _WRAPPING.sub("", text)
    (read_json if is_json(text) else _read_lines)(reader, text)
    return reader.team()
