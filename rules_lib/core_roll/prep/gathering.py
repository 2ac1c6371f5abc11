"""The dice that a member gathers for one approach to a story's test, and the reason for each."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple, Self

from rules_lib.engine.adventures.adventure import Approach, Trial
from rules_lib.engine.parties.members import Member
from rules_lib.pokedex.creatures import species
from rules_lib.pokedex.moves import Category
from rules_lib.pokedex.types import effectiveness

from ..party import Party
from ..rules.pools import EXTRA_DICE, GatheredRoll, PokemonRoll, TrainerRoll
from ..rules.stakes import Impact, Position, impact
from ..sheets.characters import OTHER_STAT, Character, Pokemon, Trainer, is_own_type
from .knacks import BATTLING, knack, knacks

BOOSTED = "boosted"
IMPACTS = {"no effect": 0, Impact.LIMITED: 0.5, Impact.STANDARD: 1, Impact.GREAT: 2}


class Reason(NamedTuple):
    """For a die more, or with a `sign` of −1 a die less. `cue` names its rule."""

    name: str
    cue: str
    sign: int = 1


class Pool(NamedTuple):
    """`using` is a Stat or a move. `matchup` is that move's, against a foe."""

    member: Member[Character]
    using: str
    rule: GatheredRoll
    reasons: tuple[Reason, ...]
    matchup: Fraction | None = None

    def plus(self, dice: int, name: str, cue: str) -> Self:
        """With bonus dice, or penalty dice for a number below 0."""
        if not dice:
            return self
        bonus = min(self.rule.bonus + max(dice, 0), EXTRA_DICE.high)
        penalty = min(self.rule.penalty + max(-dice, 0), EXTRA_DICE.high)
        return self._replace(
            rule=replace(self.rule, bonus=bonus, penalty=penalty),
            reasons=(*self.reasons, Reason(name, cue, 1 if dice > 0 else -1)),
        )


class Gathering:
    def __init__(self, party: Party, trial: Trial, approach: Approach) -> None:
        self._party, self._trial, self._stakes = party, trial, approach.stakes
        self.knack = knack(approach.skill or trial.skill)
        self._position = next((p for p in Position if p in approach.stakes), Position.RISKY)
        self._here = {each.casefold() for each in trial.helps}
        self._helps = self._here | self.knack.helps | knack(self._position).helps

    def _helping(self, names: Iterable[str | None]) -> list[str]:
        return [each for each in names if each and each.casefold() in self._helps]

    def _impact(self, matchup: Fraction | None = None) -> Impact:
        """In a battle it goes by the types."""
        written = next((n for word, n in IMPACTS.items() if word in self._stakes), 1)
        suits = written if matchup is None else matchup
        return impact(effectiveness=suits, boosts=int(BOOSTED in self._stakes))

    def _trainers(self, member: Member[Character], sheet: Trainer) -> Pool:
        task = self.knack.task
        stats = {name.casefold(): dice for name, dice in sheet.stats.items()}
        rule = TrainerRoll(
            stat=stats.get(task.casefold(), OTHER_STAT),
            position=self._position,
            impact=self._impact(),
            rulings=self._party.rulings,
        )
        reason = Reason(task, "stat" if task.casefold() in stats else "other stat", 0)
        specials = self._helping(sheet.moves)[:1]
        return Pool(member, task, rule, (reason,)).plus(len(specials), "".join(specials), "special")

    def _useful_moves(self, sheet: Pokemon) -> list[str]:
        """Any attack helps in a battle, and so does one of a type that suits this very test."""
        is_a_battle = self.knack.task == BATTLING
        return [
            each.name
            for each in map(sheet.move, sheet.moves)
            if self._helping([each.name, each.like])
            or (each.category is not Category.STATUS and (is_a_battle or each.type in self._here))
        ]

    def _pokemons(self, member: Member[Character], sheet: Pokemon, using: str) -> Pool:
        kind, foe, matchup = using and sheet.move(using).type, self._trial.against, None
        if kind and foe and self.knack.task == BATTLING:
            matchup = effectiveness(kind, species(foe).types)
        is_own = bool(using) and is_own_type(sheet, using)
        types = [str(kind)] if is_own else self._helping(sheet.entry.types)[:1]
        traits, ability = self._helping(sheet.traits), self._helping([sheet.ability])
        flaws = [each for each in sheet.traits if each.casefold() in self.knack.hinders]
        flaws = [each for each in flaws if each not in traits]
        rule = PokemonRoll(
            type_helps=bool(types),
            move_helps=bool(using),
            helpful_traits=len(traits),
            hindering_traits=len(flaws),
            ability_helps=bool(ability),
            position=self._position,
            impact=self._impact(matchup),
            rulings=self._party.rulings,
        )
        reasons = (
            *(Reason(f"{each.title()} type", "type") for each in types),
            *[Reason(using, "move")] * bool(using),
            *(Reason(each, "trait") for each in traits),
            *(Reason(each, "ability") for each in ability),
            *(Reason(each, "flaw", -1) for each in flaws),
        )
        return Pool(member, using, rule, reasons, matchup)

    def pools(self, member: Member[Character]) -> Iterator[Pool]:
        """A Pokémon has one for each of its useful moves."""
        if isinstance(sheet := member.sheet, Trainer):
            own = [self._trainers(member, sheet)]
        else:
            own = [self._pokemons(member, sheet, m) for m in self._useful_moves(sheet) or [""]]
        for_others = {name for each in knacks().values() for name in each.things}
        useful = self._here - (for_others - self.knack.things)
        party, things = self._party, {"": 0}
        for name in party.bag:
            if useful & {name.casefold(), party.like(name).casefold()}:
                made_up = party.made_up_item(name)
                things[name] = made_up.changes.get("dice", 1) if made_up else 1
        best = max(things, key=things.__getitem__)
        for pool in own:
            yield (
                pool.plus(things[best], best, "thing")
                .plus(-self._trial.difficulty, "a hard task", "penalty")
                .plus(-len(member.statuses), " and ".join(member.statuses), "condition")
            )
