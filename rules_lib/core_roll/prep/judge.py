"""The book as GM of a test with stakes: what it offers a player, and what each roll then does."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from rules_lib.engine.adventures.adventure import Approach, Hardness, Trial
from rules_lib.engine.adventures.attempts import Attempt, Judge, Team, Upshot, teams
from rules_lib.engine.adventures.clocks import Clock
from rules_lib.engine.parties.members import Member
from rules_lib.engine.text.words import listed, when

from ..party import Party
from ..rules.clocks import DANGER, PROGRESS, danger_from, progress_from
from ..rules.pools import pool_name
from ..rules.roll import Outcome, PoolRoll, Roll
from ..rules.stakes import Impact, Position, impact_name
from ..sheets.characters import Character
from .gathering import BOOSTED, IMPACTS, Gathering, Pool
from .races import sized

_USUAL = Roll(pool=3)
_SIGNS = {1: "+", 0: "", -1: "−"}
_ENOUGH = (Impact.STANDARD, Impact.GREAT)


class _Offer(NamedTuple):
    place: int  # of its approach
    approach: Approach
    pool: Pool

    @property
    def key(self) -> str:
        return f"{self.place} {self.pool.member.id} {self.pool.using}"

    @property
    def appeal(self) -> tuple[bool, bool, int, int]:
        """To a newcomer, who avoids a poor matchup and otherwise goes by the dice."""
        rule, matchup = self.pool.rule, self.pool.matchup
        suits = matchup is None or rule.impact in _ENOUGH
        return rule.impact != Impact.NONE, suits, rule.pool, PROGRESS[Impact(rule.impact)]


def _matchup(pool: Pool) -> str:
    if pool.matchup is None or pool.matchup == 1:
        return ""
    if pool.matchup > 1:
        return "super-effective"
    return "not very effective" if pool.matchup else "the foe is immune"


def _in_a_race(rule: PoolRoll, outcome: Outcome) -> Upshot:
    return Upshot(
        works=rule.succeeds(outcome),
        grade="critical" if outcome is Outcome.CRITICAL else "",
        goal=progress_from(rule, outcome),
        danger=danger_from(rule, outcome),
    )


def _in_one_roll(rule: PoolRoll, outcome: Outcome, pair: tuple[str, ...]) -> Upshot:
    """A mixed success works in part if it is Controlled, and else at a price."""
    works, is_mixed = rule.succeeds(outcome) and rule.impact != Impact.NONE, outcome == "mixed"
    paying = pair[: danger_from(rule, outcome) and DANGER[Position(rule.position)] - 1]
    is_critical = outcome is Outcome.CRITICAL
    return Upshot(
        works=works,
        grade="" if not works else "critical" if is_critical else "mixed" if paying else "",
        wins_prize=works and rule.impact in _ENOUGH and not (is_mixed and not paying),
        cured=pair if works and (is_critical or rule.impact == Impact.GREAT) else (),
        paying=paying,
    )


def _stakes(rule: PoolRoll, trial: Trial, pair: list[str]) -> str:
    position, impact, price = Position(rule.position), Impact(rule.impact), trial.price
    if trial.race:
        risk, gain = f"danger +{DANGER[position]}", f"goal +{PROGRESS[impact]}"
    else:
        payers = pair[: DANGER[position] - 1]
        risk = when(price, f"without a 6, {listed(payers)} will be {price}")
        if not payers:
            risk = "no price" + when(trial.prize and impact in _ENOUGH, ", but the prize needs a 6")
        gain = {
            Impact.NONE: "it cannot work",
            Impact.LIMITED: when(trial.prize, "no prize"),
            Impact.GREAT: "lifts old conditions",
        }.get(impact, "")
    parts = (position.title(), risk), (impact_name(impact), gain)
    return " · ".join(name + when(means, f": {means}") for name, means in parts)


def _cues(offer: _Offer, trial: Trial, party: Party) -> Iterator[str]:
    pool, stakes = offer.pool, offer.approach.stakes
    yield from (each.cue for each in pool.reasons)
    yield "trainer" if party.is_trainer(pool.member) else "pokemon"
    yield from (str(pool.rule.position), f"impact {pool.rule.impact}", _matchup(pool))
    yield from (each for each in ("no effect", BOOSTED) if each in stakes)
    yield when(pool.rule.pool <= 0, "zero dice")
    yield when(pool.member.benched, "reserve")
    yield when(trial.race, "race")
    yield when(pool.matchup is not None, "battle")
    yield when(trial.prize.joins, "catch")


class _Turn:
    """One player's go."""

    def __init__(self, party: Party, trial: Trial, team: Team, stale: Collection[str]) -> None:
        self._party, self._trial, self._stale = party, trial, stale
        along = [each for each in team if not each.benched] or list(team)
        self._trainers = [each for each in along if party.is_trainer(each)][:1]
        self._leads = [each for each in along if not party.is_trainer(each)][:1]
        self._reserve = [m for m in team if not party.is_trainer(m) and m not in self._leads]

    def _ranked(
        self, place: int, approach: Approach, gathering: Gathering, who: Team
    ) -> list[_Offer]:
        offers = (_Offer(place, approach, p) for each in who for p in gathering.pools(each))
        tired = (
            o._replace(pool=o.pool.plus(-(o.key in self._stale), "same trick again", "again"))
            for o in offers
        )
        return sorted(tired, key=lambda each: each.appeal, reverse=True)

    def offers(self) -> list[_Offer]:
        """One for each approach. Then maybe a move of another matchup, and one from the reserve."""
        found, other_moves, stand_ins = list[_Offer](), list[_Offer](), list[_Offer]()
        for place, approach in enumerate(self._trial.approaches or [Approach("Try it")]):
            gathering = Gathering(self._party, self._trial, approach)
            pokemon = gathering.knack.for_pokemon
            who = (self._leads if pokemon else self._trainers) or self._leads or self._trainers
            best, *rest = self._ranked(place, approach, gathering, who)
            found.append(best)
            other_moves += [each for each in rest if _matchup(each.pool) != _matchup(best.pool)]
            spare = self._ranked(place, approach, gathering, self._reserve if pokemon else ())
            stand_ins += [each for each in spare[:1] if each.appeal > best.appeal]
        found += other_moves[:1] + sorted(stand_ins, key=lambda each: each.appeal)[-1:]
        return sorted(found, key=lambda each: each.appeal, reverse=True)

    def _partner(self, member: Member[Character]) -> list[Member[Character]]:
        return self._leads if self._party.is_trainer(member) else self._trainers

    def attempt(self, offer: _Offer, *, helped: bool, bonus: int) -> Attempt:
        party, trial, member = self._party, self._trial, offer.pool.member
        pair = [member, *self._partner(member)]
        helpers = [each for each in pair[1:] if helped and not each.statuses]
        helping = "".join(f"{party.name(each)}'s help" for each in helpers)
        pool = offer.pool.plus(len(helpers), helping, "help").plus(bonus, "the GM's word", "extra")
        rule, name, ids = pool.rule, party.name(member), tuple(each.id for each in pair)

        def upshot(outcome: Outcome) -> Upshot:
            alone = _in_a_race(rule, outcome) if trial.race else _in_one_roll(rule, outcome, ids)
            sharing = [each.id for each in helpers if danger_from(rule, outcome)]
            return alone._replace(paying=tuple(dict.fromkeys([*alone.paying, *sharing])))

        reasons = ", ".join(_SIGNS[each.sign] + each.name for each in pool.reasons)
        dice = f"{name} rolls {pool_name(rule.pool)}{when(reasons, f' ({reasons})')}"
        by = [when(member.benched, name), when(not party.is_trainer(member), pool.using)]
        who_and_how = "'s ".join(filter(None, by))
        return Attempt(
            key=offer.key,
            who=member.id,
            label=offer.approach.label + when(who_and_how, f", with {who_and_how}"),
            stakes=_stakes(rule, trial, [party.name(each) for each in pair]),
            dice=dice + when(_matchup(pool), f", {_matchup(pool)}"),
            doing=f"{name} rolls{when(pool.using, f' {pool.using}')} "
            f"({rule.position.title()}, {impact_name(Impact(rule.impact))})",
            rule=party.as_played(rule),
            upshots={each: upshot(each) for each in Outcome},
            cues=tuple(filter(None, _cues(offer._replace(pool=pool), trial, party))),
        )


class StoryJudge(Judge[Party]):
    stakes = tuple(map(str, Position)), tuple(map(str, IMPACTS)), (BOOSTED,)

    def attempts(
        self,
        party: Party,
        trial: Trial,
        team: Team,
        *,
        stale: Collection[str] = (),
        helped: bool = False,
        bonus: int = 0,
    ) -> list[Attempt]:
        turn = _Turn(party, trial, team, stale)
        return [turn.attempt(each, helped=helped, bonus=bonus) for each in turn.offers()]

    def slices(self, hardness: Hardness, players: int) -> tuple[int, int]:
        return sized(hardness, players, [_USUAL])

    def clocks(self, party: Party, trial: Trial) -> tuple[Clock, ...]:
        """Conditions, the bag and the foe's type are left out, so that each of them tells."""
        if not (race := trial.race):
            return ()
        well = replace(party, bag={}, members=[replace(m, statuses=()) for m in party.members])
        plain, playing, rolls = replace(trial, against=""), teams(well), list[PoolRoll]()
        for team in playing.values():
            first = _Turn(well, plain, team, ()).offers()[0]
            rolls += [first.pool.rule, _Turn(well, plain, team, [first.key]).offers()[0].pool.rule]
        goal, danger = sized(race.hardness, len(playing) or 1, rolls or [_USUAL], party.house_rules)
        return Clock(name=race.goal, slices=goal), Clock(name=race.danger, slices=danger)
