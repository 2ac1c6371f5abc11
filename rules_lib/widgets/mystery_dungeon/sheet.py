"""Making an explorer, and the sheet that comes of it."""

from collections.abc import Iterable
from typing import Any

from rules_lib.engine.text.html import Html, markup, table
from rules_lib.engine.text.words import listed, signed, when
from rules_lib.mystery_dungeon import Explorer, Item, Move
from rules_lib.mystery_dungeon.rules.points import label
from rules_lib.pokedex import Category

from ..kit.panel import Panel
from ..kit.picker import badges
from ..kit.sentences import sentence
from ..kit.sheets import facts, print_button, warnings
from . import roles
from .parts import FORMULAS, GAME, MOVE, ExplorerSheet, explorer_from, move_from

_STAT_OF = {Category.PHYSICAL: "strength", Category.SPECIAL: "intelligence"}


def _tiles(numbers: dict[str, int]) -> str:
    tiles = (
        f"<li><span>{label(name).replace('Special', 'Sp.')}</span><b>{number}</b></li>"
        for name, number in numbers.items()
    )
    return '<ul class="rules-ranks rules-figures">' + "\n".join(tiles) + "</ul>"


def _names(things: Iterable[Item]) -> str:
    return ", ".join(each.name for each in things)


def damage(move: Move, scores: dict[str, int] | None = None) -> str:
    if move.category is Category.STATUS:
        return "No damage"
    stat = _STAT_OF[Category(move.category)]
    return f"{move.damage_dice}D6 + {scores[stat] if scores else label(stat)}" + when(
        move.ginseng, " + 1D3"
    )


def card(explorer: Explorer) -> Html:
    species, stats, bag = explorer.entry, explorer.stats, explorer.bag
    initiative = stats.pop("initiative")
    moves = [
        (
            Html(f"{markup(move.name)}<br>{badges(filter(None, [move.type]))}"),
            damage(move, explorer.scores),
            ", ".join(
                [move.category.title(), *map(str, move.effects)] + ["+2 to hit"] * move.ginseng
            ),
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
                f'<div class="rules-sheet"><p class="rules-sheet-name">{markup(explorer.called)} '
                f"{badges(species.types)}</p><p>{markup(' · '.join(filter(None, who)))}</p>",
                warnings(explorer.warnings),
                _tiles(explorer.scores) + _tiles(stats),
                when(moves, table("Moves", ["Move", "Damage", "Effects"], moves)),
                facts(lines),
                '<p class="rules-scratch">HP now, status and temporary changes:</p></div>',
            ]
        )
    )


class BuilderPanel(Panel):
    """An explorer, made in the author's steps."""

    _game, _slug, _title = GAME, "builder", "Make an explorer"
    _kept = True
    _switches = ("power_gaps", *FORMULAS)
    _layout = (ExplorerSheet("explorer", "Start from", "Puddle", is_open=True),)

    @property
    def explorer(self) -> Explorer:
        return self._explorer

    def _work_out(self, inputs: dict[str, Any]) -> None:
        self._explorer = explorer_from(inputs["explorer"], self._rulings)

    def _lead(self) -> str:
        explorer = self._explorer
        state = "has a few things to check" if explorer.warnings else "is ready to explore"
        could = listed([move.name for move in explorer.learnable] or ["nothing yet"])
        return sentence(
            f"{explorer.called} has {explorer.stats['hp']} HP, and {state}."
        ) + sentence(f"At level {explorer.level} it could know {could}.", "rules-detail")

    def _body(self) -> str:
        return f'{card(self._explorer)}<div class="rules-actions">{print_button()}</div>'


class MovePanel(Panel):
    """Any move from the video games, in this game's terms."""

    _game, _slug, _title = GAME, "move", "Convert a move"
    _roles = roles.KNOWN_MOVE
    _switches = ("power_gaps",)
    _layout = MOVE

    def _work_out(self, inputs: dict[str, Any]) -> None:
        self._move = move_from(inputs, self._rulings)

    def _lead(self) -> str:
        move = self._move
        does = damage(move).replace("No", "no") + when(
            move.category is not Category.STATUS, " damage"
        )
        whose = "Effects" if self._inputs["effects"] else "We suggest"
        effects = (
            f"{whose}: {listed(move.effects)}."
            if move.effects
            else "The DM says what else it does."
        )
        kind = f"{move.category} {(move.type or '').title()}"
        return sentence(f"{move.name} is a {kind} move that does {does}.") + sentence(
            effects, "rules-detail"
        )
