"""An explorer's card, and a foe's."""

from collections.abc import Iterable, Mapping

from rules_lib import pokedex
from rules_lib.engine.parties.members import Member
from rules_lib.engine.text.html import BR, Html, join, stack, table, tag
from rules_lib.engine.text.words import listed, signed, when
from rules_lib.mystery_dungeon import Explorer, Fighter, Item, Move, Rulings, ready_made
from rules_lib.mystery_dungeon.rules.moves import UNDECIDED, damage_text
from rules_lib.mystery_dungeon.rules.points import COMBAT_STATS, label
from rules_lib.mystery_dungeon.sheets.explorer import TOTALS
from rules_lib.mystery_dungeon.sheets.fighter import FIGURES
from rules_lib.pokedex import Species

from ..kit.looks import member_look, portrait
from ..kit.picker import badges
from ..kit.sheets import facts, warnings
from ..kit.tokens import Look


def _tiles(numbers: dict[str, int]) -> Html:
    tiles = (
        tag("li", tag("span", label(name).replace("Special", "Sp.")), tag("b", number))
        for name, number in numbers.items()
    )
    return tag("ul.rules-ranks.rules-figures", stack(tiles))


def _names(things: Iterable[Item]) -> str:
    return ", ".join(each.name for each in things)


def _moves(moves: Iterable[Move], scores: Mapping[str, int]) -> Html:
    rows = [
        (
            join(move.name, BR, badges(filter(None, [move.type]))),
            damage_text(move, scores),
            ", ".join([move.category.title(), *map(str, move.effects)])
            + when(move.ginseng, ", +2 to hit")
            + when(move.explained, f": {move.explained}"),
        )
        for move in moves
    ]
    return when(rows, table("Moves", ["Move", "Damage", "Effects"], rows))


def could_know(moves: Iterable[pokedex.Move]) -> str:
    """Their names, to end a sentence with, and then a warning of any that do nothing."""
    names = [move.name for move in moves]
    idle = [name for name in names if Move(name=name).is_undecided]
    warning = f" This book has no effect for {listed(idle, 'or')}, so {UNDECIDED}." if idle else ""
    return f"{listed(names or ['nothing yet'])}.{warning}"


def card(explorer: Explorer, look: Look | None = None) -> Html:
    species, stats, bag = explorer.entry, explorer.stats, explorer.bag
    initiative = stats.pop("initiative")
    skills = (
        f"{s.name}\N{NO-BREAK SPACE}{signed(explorer.skill_bonus(s))}" for s in explorer.skills
    )
    who = [f"Level {explorer.level} {species.name}", explorer.sex, explorer.job, explorer.attitude]
    lines = {
        "Initiative": str(initiative),
        "Links": "; ".join(" + ".join(link) for link in explorer.links),
        "Skills": ", ".join(skills),
        "Qualities": ", ".join(explorer.qualities),
        "Defects": ", ".join(explorer.defects),
        f"Bag ({bag.size - bag.room} of {bag.size})": _names(bag.items) or "Empty",
        "Hands": _names(bag.hands) or "Empty",
        "Money": f"{explorer.money}"
        + when(explorer.banked, f", and {explorer.banked} in the bank"),
        "Storeroom": _names(explorer.stored),
        "Experience": str(explorer.xp),
        "Story points": str(explorer.story_points),
        "Player": explorer.player,
    }
    name = tag(
        "p.rules-sheet-name", portrait(explorer, look), explorer.called, " ", badges(species.types)
    )
    parts = stack(
        name + tag("p", " · ".join(filter(None, who))),
        warnings(explorer.warnings),
        _tiles(explorer.scores) + _tiles(stats),
        _moves(explorer.moves, explorer.scores),
        facts(lines),
        tag("p.rules-scratch", "HP now, status and temporary changes:"),
    )
    return tag("div.rules-sheet", parts)


def foe_card(foe: Fighter, look: Look | None = None) -> Html:
    others = (name for name in FIGURES if name not in TOTALS and getattr(foe, name))
    lines = {
        "Initiative": str(foe.initiative),
        "Also": ", ".join(f"{label(n)}\N{NO-BREAK SPACE}{getattr(foe, n)}" for n in others),
        "Links": "; ".join(" + ".join(link) for link in foe.links),
        "Items": _names(foe.bag.everything),
        "Worth": f"{foe.xp} XP",
    }
    parts = stack(
        tag("p.rules-sheet-name", portrait(foe, look), foe.name, " ", badges(foe.types)),
        _tiles({name: getattr(foe, name) for name in COMBAT_STATS}),
        _moves(foe.moves, vars(foe)),
        facts(lines),
        tag("p.rules-scratch", "HP now, and status:"),
    )
    return tag("div.rules-sheet", parts)


def ready_sheets() -> list[Explorer | Fighter]:
    return [*ready_made.explorers().values(), *ready_made.foes().values()]


def sheet_for(species: Species, rulings: Rulings) -> Explorer:
    return Explorer.quick(species, rulings=rulings)


def printed(party: object, member: Member[Explorer | Fighter]) -> Html:
    sheet, look = member.sheet, member_look(member)
    return card(sheet, look) if isinstance(sheet, Explorer) else foe_card(sheet, look)
