"""Growth that a story grants, and how the book spends it for a player who leaves it the choice."""

from collections.abc import Iterator
from dataclasses import replace

from rules_lib.engine.parties.members import Member
from rules_lib.pokedex.moves import Category, Move, traits

from ..party import Grant, Party
from ..ready_made import TRAITS_BY_TYPE
from ..rules.pools import STAT
from ..sheets.characters import MOST_OF_EACH, Character, Pokemon, Trainer, newly_met
from .knacks import knack, knacks


def _is_attack(each: Move) -> bool:
    return each.category is not Category.STATUS and not traits(each.usual_name).is_drastic


def next_move(sheet: Pokemon) -> str:
    """An attack of a new type, best of all its own. Or else one that helps with some task."""
    known = {each.type for each in map(sheet.move, sheet.moves) if _is_attack(each)}
    helpful = {name for each in knacks().values() for name in each.helps}

    def worth(each: Move) -> tuple[bool, bool, bool]:
        is_new = _is_attack(each) and each.type not in known
        return is_new and each.type in sheet.entry.types, is_new, each.name.casefold() in helpful

    fresh = [each for each in sheet.entry.moves if each.name not in sheet.moves]
    return max(fresh, key=worth).name if fresh and len(sheet.moves) < MOST_OF_EACH else ""


def _weakest_first(sheet: Trainer) -> list[str]:
    return sorted(sheet.stats, key=sheet.stats.__getitem__)


def next_special(sheet: Trainer) -> str:
    known = {each.casefold() for each in sheet.moves}
    specials = [knack(each).special for each in (*_weakest_first(sheet), *knacks())]
    fresh = (each for each in specials if each and each.casefold() not in known)
    return next(fresh, "") if len(known) < MOST_OF_EACH else ""


def _choices(sheet: Character) -> dict[Grant, str]:
    """What the book would pick, for each kind that this sheet can take."""
    if isinstance(sheet, Trainer):
        stats = (each for each in _weakest_first(sheet) if sheet.stats[each] < STAT.high)
        found = {Grant.STAT: next(stats, ""), Grant.SPECIAL: next_special(sheet)}
    else:
        into = next((each.into for each in sheet.entry.all_evolutions), "")
        found = {Grant.EVOLUTION: into, Grant.MOVE: next_move(sheet)}
    return {grant: choice for grant, choice in found.items() if choice}


def owed(member: Member[Character]) -> dict[Grant, str]:
    choices = _choices(member.sheet) if any(member.marks.values()) else {}
    return {grant: choice for grant, choice in choices.items() if member.marks.get(grant)}


def _deserving(party: Party) -> Iterator[Member[Character]]:
    """Whoever is along, and each player's first Pokémon even if it is in reserve."""
    teams = ([m for m in party.team(each) if not party.is_trainer(m)] for each in party.present)
    starters = {team[0].id for team in teams if team}
    return (each for each in party.members if not each.benched or each.id in starters)


def granted(party: Party, grant: Grant, number: int) -> Party:
    for each in (m for m in _deserving(party) if grant in _choices(m.sheet)):
        marks = {**each.marks, grant.value: each.marks.get(grant, 0) + number}
        party = party.changed(each, marks=marks)
    return party


def grown(party: Party, member: Member[Character]) -> Party:
    while due := owed(party.member(member)):
        grant, choice = next(iter(due.items()))
        spend = {Grant.STAT: party.trained, Grant.EVOLUTION: party.evolved}.get(grant, party.taught)
        party = spend(member, choice)
    return party


def befriended(species: str) -> Pokemon:
    """With a strength, a weakness and one more move, so that it is worth sending out."""
    sheet = newly_met(species)
    moves = [*sheet.moves, *filter(None, [next_move(sheet)])]
    return replace(sheet, moves=moves, traits=TRAITS_BY_TYPE[sheet.entry.types[0]])
