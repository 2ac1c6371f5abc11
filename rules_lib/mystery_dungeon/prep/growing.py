"""How the book spends an explorer's experience, when it is asked to choose."""

from collections.abc import Sequence
from dataclasses import replace

from rules_lib.pokedex import Category

from ..rules.effects import Keyword
from ..rules.items import Item, item
from ..rules.moves import MOST_MOVES, Move, needs_dice
from ..rulings import LEVELS_A_STAGE
from ..sheets import growth
from ..sheets.explorer import LEVEL, Explorer, everyday_moves

_A_TRICK = 3  # what a status move is worth


def _worth(explorer: Explorer, move: Move) -> float:
    """Roughly, its damage in a turn."""
    if move.category is Category.STATUS:
        return _A_TRICK
    special = move.category is Category.SPECIAL
    aim = explorer.stats["special_attack" if special else "attack"]
    bonus = explorer.scores["intelligence" if special else "strength"]
    return (3.5 * move.heft + bonus) * (0.6 + aim / 30)


def _is_special(explorer: Explorer) -> bool:
    best = max(explorer.moves, key=lambda each: _worth(explorer, each), default=Move())
    return best.category is Category.SPECIAL


def _least_useful(explorer: Explorer, moves: Sequence[Move]) -> Move:
    """An attack is a spare if a better one has its type. One that was paid for is kept."""
    linked = {name for link in explorer.links for name in link}
    best_first = sorted(moves, key=lambda each: -_worth(explorer, each))

    def use(move: Move) -> tuple[bool, float]:
        better = best_first[: best_first.index(move)]
        is_spare = move.damage_dice and any(m.damage_dice and m.type == move.type for m in better)
        return move.ginseng or move.name in linked, 0 if is_spare else _worth(explorer, move)

    return min(reversed(moves), key=use)


def _with_new_moves(explorer: Explorer) -> Explorer:
    everyday = everyday_moves(explorer)
    for offer in (m for m in growth.new_moves(explorer) if m in everyday and not needs_dice(m)):
        new = Move.converted(offer, rulings=explorer.rulings)
        if new.is_undecided or new.is_costly or new.amount(Keyword.MOMENTUM):
            continue
        if len(explorer.moves) < MOST_MOVES:
            explorer = growth.learn(explorer, new)
        elif (worst := _least_useful(explorer, [*explorer.moves, new])) is not new:
            explorer = growth.learn(explorer, new, forget=worst.name)
    return replace(explorer, offered=())


def stones_for(explorer: Explorer) -> list[Item]:
    """The things that would make it evolve."""
    ways = () if explorer.refused_evolution else explorer.entry.all_evolutions
    return [item(way.item) for way in ways if way.item]


def _evolved(explorer: Explorer) -> Explorer | None:
    attribute = "intelligence" if _is_special(explorer) else "strength"
    is_old_enough = explorer.level >= LEVELS_A_STAGE * explorer.present_stage
    for way in () if explorer.refused_evolution else explorer.entry.all_evolutions:
        for stone in (each for each in explorer.bag.everything if each.kind == way.item):
            return growth.use(explorer, stone, attribute=attribute, into=way.into)
    for way in (w for w in explorer.entry.all_evolutions if w.into in growth.evolutions(explorer)):
        if way.level or is_old_enough:
            return growth.evolve(explorer, attribute, into=way.into)
    return None


def _can_level_up(explorer: Explorer) -> bool:
    return explorer.xp >= growth.LEVEL_XP and explorer.level < LEVEL.high


def news(explorer: Explorer) -> str:
    """What it can do now, if anything."""
    if _can_level_up(explorer):
        return "can go up a level"
    return "can evolve" if _evolved(explorer) else ""


def grown(explorer: Explorer) -> Explorer:
    """Every level adds HP. The other point goes to its aim, and to each defence, in turn."""
    while _can_level_up(explorer):
        aim = "special_attack" if _is_special(explorer) else "attack"
        second = (aim, "defense", "special_defense")[explorer.level % 3]
        explorer = _with_new_moves(growth.level_up(explorer, "hp", second))
    return _with_new_moves(after) if (after := _evolved(explorer)) else explorer
