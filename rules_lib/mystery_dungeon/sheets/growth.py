"""Levels, new moves, evolution and story points. Each function returns the changed explorer."""

from collections.abc import Sequence
from dataclasses import replace

from rules_lib import pokedex
from rules_lib.engine.text.checks import Limits, RulesError
from rules_lib.engine.text.names import Names
from rules_lib.engine.text.words import listed
from rules_lib.pokedex.creatures import chosen_evolution

from ..rules.items import Item, Power, item
from ..rules.moves import MOST_MOVES, Move
from ..rules.points import ATTRIBUTES, COMBAT_STATS, known, label, raised
from ..rules.skills import Skill, skill
from .explorer import LEVEL, Explorer
from .fighter import XP

LEVEL_XP = 100
BONUS_COST, SKILLS_COST, ATTRIBUTE_COST = 10, 30, 50


class BuysNothingError(RulesError):
    """A warning. Pass `anyway=True` to go ahead."""


def award(explorer: Explorer, *, xp: int = 0, story_points: int = 0) -> Explorer:
    """The DM's award. Story points may be negative, and stop at 0."""
    story = explorer.story_points + Limits(-XP.high, XP.high).check("story_points", story_points)
    return replace(explorer, xp=explorer.xp + XP.check("xp", xp), story_points=max(0, story))


def different_stats(stats: Sequence[str], wanted: int) -> list[str]:
    names = [known("stats", each, COMBAT_STATS) for each in stats[:wanted]]
    if len(set(names)) < wanted:
        raise RulesError("stats", f"must be {wanted} different combat stats.")
    return names


def _learnt_at(explorer: Explorer, *levels: int) -> list[str]:
    learnt = zip(explorer.entry.move_levels, explorer.entry.moves, strict=True)
    return [move.name for level, move in learnt if level in levels]


def _lacking(explorer: Explorer, names: Sequence[str]) -> list[str]:
    own = {move.name for move in explorer.moves}
    return [name for name in dict.fromkeys(names) if name not in own]


def level_up(explorer: Explorer, first: str, second: str) -> Explorer:
    """Trade 100 experience for a level, and a point in each of two combat stats.

    >>> level_up(award(Explorer.quick("Squirtle"), xp=110), "defense", "hp").xp
    10
    """
    if explorer.xp < LEVEL_XP:
        raise RulesError("experience", f"must reach {LEVEL_XP} first, and it is {explorer.xp}.")
    stats = different_stats([first, second], 2)
    level = LEVEL.check("level", explorer.level + 1)
    return replace(
        explorer,
        xp=explorer.xp - LEVEL_XP,
        level=level,
        offered=_lacking(explorer, [*explorer.offered, *_learnt_at(explorer, level)]),
        level_points=raised(explorer.level_points, *stats),
        totals=raised(explorer.totals, *stats),
    )


def new_moves(explorer: Explorer) -> tuple[pokedex.Move, ...]:
    """The moves that its species learns at this level, or that are still on offer, and it lacks."""
    names = [*explorer.offered, *_learnt_at(explorer, 0, explorer.level)]
    return tuple(map(explorer.entry.move, _lacking(explorer, names)))


def pass_up(explorer: Explorer) -> Explorer:
    """Let the offers from earlier levels go. Electivire can still teach them."""
    now = _learnt_at(explorer, explorer.level)
    return replace(explorer, offered=[name for name in explorer.offered if name in now])


def own_move(explorer: Explorer, name: str | None) -> Move:
    moves = {move.name: move for move in explorer.moves}
    return moves[Names("one of its moves", moves).find("move", name)]


def learn(
    explorer: Explorer,
    move: Move | str,
    *,
    forget: str | None = None,
    damage_dice: int | None = None,
) -> Explorer:
    """Learn a move, in place of `forget` if it has four."""
    if not isinstance(move, Move):
        move = Move.converted(
            explorer.entry.move(move), damage_dice=damage_dice, rulings=explorer.rulings
        )
    lost = own_move(explorer, forget).name if forget else None
    links = ([name for name in link if name != lost] for link in explorer.links)
    kept = [each for each in explorer.moves if each.name != lost]
    return replace(
        explorer,
        moves=[*kept, move],
        links=[link for link in links if link[1:]],
        offered=[name for name in explorer.offered if name != move.name],
    )


def taught_by(tm: Item) -> str:
    """The name of its move, or nothing for a blank TM."""
    return tm.name.removeprefix("TM").strip()


def evolutions(explorer: Explorer) -> tuple[str, ...]:
    """What it may become now: by its level, or by something that only the DM can judge."""
    ways = () if explorer.refused_evolution else explorer.entry.all_evolutions
    return tuple(way.into for way in ways if not way.item and (way.level or 0) <= explorer.level)


def _evolved(
    explorer: Explorer, options: Sequence[str], into: str | None, attribute: str | None
) -> Explorer:
    grown = chosen_evolution(explorer.entry, options, into or None)
    bonus = raised(explorer.species_bonus, known("attribute", attribute, ATTRIBUTES))
    # Only a species' own made-up moves can be found without their pack.
    lost = {move.name for move in {*explorer.entry.moves} - {*grown.moves} if move.id}
    offered = [name for name in explorer.offered if name not in lost]
    stage = explorer.present_stage + 1
    return replace(explorer, species=grown, stage=stage, species_bonus=bonus, offered=offered)


def has_evolved(before: object, after: object) -> bool:
    return (
        isinstance(before, Explorer)
        and isinstance(after, Explorer)
        and after.stage == before.present_stage + 1
        and any(way.into == after.entry.name for way in before.entry.all_evolutions)
    )


def _gains(before: Explorer, after: Explorer) -> list[str]:
    gained = {name: after.gains[name] - had for name, had in before.gains.items()}
    return [f"{label(name)} +{more}" for name, more in gained.items() if more]


def how_grown(before: Explorer, after: Explorer) -> str:
    """How a sheet has grown, to end a sentence with."""
    old, new = ([move.name for move in each.moves] for each in (before, after))
    points = {name: n - before.level_points[name] for name, n in after.level_points.items()}
    stats = [
        f"+{n} {listed([label(name) for name in points if points[name] == n])}"
        for n in sorted(set(points.values()) - {0}, reverse=True)
    ]
    news = [f"gains {listed(gains)}"] if (gains := _gains(before, after)) else []
    news += [f"reaches level {after.level} ({', '.join(stats)})"] if stats else []
    news += [f"evolves into {after.entry.name}"] * has_evolved(before, after)
    news += [f"learns {name}" for name in new if name not in old]
    news += [f"forgets {name}" for name in old if name not in new]
    boosted = (m.name for m in after.moves if m.name in old and m not in before.moves)
    return listed([*news, *(f"strengthens {name}" for name in boosted)])


def _may_evolve(explorer: Explorer, *, needs_light_source: bool, at_light_source: bool) -> None:
    if explorer.refused_evolution:
        raise RulesError("evolution", "was refused, and that choice is final.")
    if needs_light_source and not at_light_source:
        raise RulesError("evolution", "needs a Light Source, at a table that plays with that rule.")


def evolve(
    explorer: Explorer,
    attribute: str,
    *,
    into: str | None = None,
    needs_light_source: bool = False,
    at_light_source: bool = False,
) -> Explorer:
    """The DM names the `attribute` that gains the new species point."""
    _may_evolve(explorer, needs_light_source=needs_light_source, at_light_source=at_light_source)
    if not (options := evolutions(explorer)):
        raise RulesError(
            "evolution", f"is not open to {explorer.called} at level {explorer.level}."
        )
    return _evolved(explorer, options, into, attribute)


def refuse_evolution(explorer: Explorer) -> Explorer:
    """The explorer after turning down an evolution."""
    return replace(explorer, refused_evolution=True)


def gain(explorer: Explorer, gummi: Item, stats: Sequence[str]) -> Explorer:
    size = 2 if gummi.type in explorer.entry.types else 1
    return replace(explorer, gains=raised(explorer.gains, *stats, by=size))


def use(
    explorer: Explorer,
    thing: Item | str,
    *,
    stats: Sequence[str] = (),
    move: str | None = None,
    attribute: str | None = None,
    damage_dice: int | None = None,
    into: str | None = None,
    needs_light_source: bool = False,
    at_light_source: bool = False,
) -> Explorer:
    """Use up an item that changes the sheet for good.

    A gummi takes one of `stats`, and a Joy Seed two. `move` is the one that Ginseng helps, or that
    a TM replaces. A stone takes an `attribute`, and the other options of `evolve`.
    """
    thing = item(thing)
    after = replace(explorer, bag=explorer.bag.remove(thing))
    match thing.power:
        case Power.GUMMI:
            return gain(after, thing, different_stats(stats, 1))
        case Power.LEVELS:
            return level_up(replace(after, xp=LEVEL_XP), *different_stats(stats, 2))
        case Power.GINSENG:
            if (old := own_move(after, move)).ginseng:
                raise RulesError(
                    "move", f"must be another: Ginseng works once, and {old.name} has it."
                )
            return replace(
                after, moves=[replace(m, ginseng=True) if m is old else m for m in after.moves]
            )
        case Power.TEACHES if taught := taught_by(thing):
            forget = move if len(after.moves) == MOST_MOVES else None
            return learn(after, taught, forget=forget, damage_dice=damage_dice)
        case Power.TEACHES:
            raise RulesError("item", "must say which move it teaches, as in “TM Surf”.")
        case Power.EVOLVES:
            _may_evolve(
                after, needs_light_source=needs_light_source, at_light_source=at_light_source
            )
            if options := [
                way.into for way in after.entry.all_evolutions if way.item == thing.kind
            ]:
                return _evolved(after, options, into, attribute)
            raise RulesError("item", f"does nothing for {after.entry.name}, so keep it.")
    raise RulesError(
        "item", f"must be one that changes the sheet. Keep {thing.name} for a dungeon."
    )


def skill_allowance(explorer: Explorer) -> int:
    """Half of Intelligence: what 10 or 30 story points buy."""
    return max(0, -(-explorer.scores["intelligence"] // 2))


def _pay(explorer: Explorer, cost: int) -> Explorer:
    if explorer.story_points < cost:
        raise RulesError(
            "story_points", f"are too few: that costs {cost}, and you have {explorer.story_points}."
        )
    return replace(explorer, story_points=explorer.story_points - cost)


def _paid_for_skills(explorer: Explorer, cost: int, points: int, *, anyway: bool) -> Explorer:
    paid, allowance = _pay(explorer, cost), skill_allowance(explorer)
    if not (allowance and points) and not anyway:
        why = "you chose no skill" if allowance else "half of your Intelligence is 0"
        raise BuysNothingError("story_points", f"would buy nothing, because {why}.")
    if points > allowance:
        raise RulesError(
            "skills", f"add up to {points}, and half of your Intelligence buys {allowance}."
        )
    return replace(paid, skills_bought=paid.skills_bought + points)


def buy_bonuses(explorer: Explorer, names: Sequence[str], *, anyway: bool = False) -> Explorer:
    """For 10 story points, +1 to each skill named. Name one twice for +2."""
    if not skill_allowance(explorer):
        names = ()
    own = Names("a skill that it has", [each.name for each in explorer.skills])
    chosen = [own.find("skills", name) for name in names]
    paid = _paid_for_skills(explorer, BONUS_COST, len(chosen), anyway=anyway)
    return replace(
        paid, skills=[replace(s, bonus=s.bonus + chosen.count(s.name)) for s in paid.skills]
    )


def buy_skills(
    explorer: Explorer, skills: Sequence[Skill | str], *, anyway: bool = False
) -> Explorer:
    """For 30 story points, new skills. Take fewer to start one higher, as in "Search +2"."""
    new = [skill(each) for each in skills] if skill_allowance(explorer) else []
    paid = _paid_for_skills(explorer, SKILLS_COST, sum(each.bonus for each in new), anyway=anyway)
    return replace(paid, skills=[*paid.skills, *new])


def buy_attribute(explorer: Explorer, attribute: str) -> Explorer:
    """For 50 story points, +1 to an attribute and to all that is made from it."""
    trained = raised(explorer.trained, known("attribute", attribute, ATTRIBUTES))
    return replace(_pay(explorer, ATTRIBUTE_COST), trained=trained)
