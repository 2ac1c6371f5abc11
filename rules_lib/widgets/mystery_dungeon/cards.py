"""An explorer's card."""

from collections.abc import Iterable

from rules_lib.engine.text.html import Html, markup, table
from rules_lib.engine.text.words import signed, when
from rules_lib.mystery_dungeon import Explorer, Fighter, Item, Rulings
from rules_lib.mystery_dungeon.rules.moves import UNDECIDED, damage_text
from rules_lib.mystery_dungeon.rules.points import label
from rules_lib.mystery_dungeon.sheets.fighter import FIGURES
from rules_lib.pokedex import Species

from ..kit.looks import portrait
from ..kit.picker import badges
from ..kit.sheets import facts, warnings

CARDED = ("explorer",)


def _tiles(numbers: dict[str, int]) -> str:
    tiles = (
        f"<li><span>{label(name).replace('Special', 'Sp.')}</span><b>{number}</b></li>"
        for name, number in numbers.items()
    )
    return '<ul class="rules-ranks rules-figures">' + "\n".join(tiles) + "</ul>"


def _names(things: Iterable[Item]) -> str:
    return ", ".join(each.name for each in things)


def card(explorer: Explorer) -> Html:
    species, stats, bag = explorer.entry, explorer.stats, explorer.bag
    initiative = stats.pop("initiative")
    moves = [
        (
            Html(f"{markup(move.name)}<br>{badges(filter(None, [move.type]))}"),
            damage_text(move, explorer.scores),
            ", ".join([move.category.title(), *map(str, move.effects)])
            + when(move.is_undecided, f": {UNDECIDED}")
            + when(move.ginseng, ", +2 to hit"),
        )
        for move in explorer.moves
    ]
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
    return Html(
        "\n".join(
            [
                f'<div class="rules-sheet"><p class="rules-sheet-name">{portrait(explorer)}'
                f"{markup(explorer.called)} "
                f"{badges(species.types)}</p><p>{markup(' · '.join(filter(None, who)))}</p>",
                warnings(explorer.warnings),
                _tiles(explorer.scores) + _tiles(stats),
                when(moves, table("Moves", ["Move", "Damage", "Effects"], moves)),
                facts(lines),
                '<p class="rules-scratch">HP now, status and temporary changes:</p></div>',
            ]
        )
    )


def foe_card(foe: Fighter) -> Html:
    figures = {name: getattr(foe, name) for name in ("hp", *FIGURES) if getattr(foe, name)}
    lines = {
        "Moves": "; ".join(f"{move.name} ({damage_text(move, vars(foe))})" for move in foe.moves),
        "Items": _names(foe.bag.everything),
        "Worth": f"{foe.xp} XP",
    }
    return Html(
        f'<div class="rules-sheet"><p class="rules-sheet-name">{portrait(foe)}{markup(foe.name)} '
        f"{badges(foe.types)}</p>{_tiles(figures)}{facts(lines)}</div>"
    )


def printed(who: Explorer | Species, _rulings: Rulings) -> str:
    return card(Explorer.quick(who) if isinstance(who, Species) else who)
