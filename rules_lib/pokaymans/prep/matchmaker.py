"""A story's battles and trips, which are kept short. All of this is house rules."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, repeat
from math import log
from typing import Any, ClassVar

from rules_lib.engine.adventures.adventure import Challenge
from rules_lib.engine.adventures.sizing import Matchmaker, Sized, Wording
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.parties.members import Member
from rules_lib.engine.solvers.work import Work
from rules_lib.engine.text.checks import Limits

from ..fight.battle import Battle
from ..fight.exploration import Exploration
from ..fight.lineup import Lineup, our_side
from ..party import Party
from ..rulings import Rulings
from ..sheets.fighter import Fighter
from ..sheets.pokemon import BOOST, Pokemon
from ..sheets.trainer import Trainer
from .foes import Foes, foe

TRIP, PAIRS = "trip", "pairs"
TRIP_DAYS, HEAD_START = 4, 6
_LEVELS = Limits(0, 100)
_USUAL_CARD, _A_CROWD = 6, 4
_TRAIL_LEVEL = 2  # of a trip's wild Pokémon


def badges_of(party: Party) -> int:
    return max((each.sheet.badges for each in party.members if not each.benched), default=0)


def grown_up(party: Party, species: str) -> Pokemon:
    """One that joins the party is as strong as its badges."""
    return foe(species, badges=badges_of(party), rulings=party.rulings)


def fit_teams(party: Party) -> list[Lineup]:
    return our_side(party.members, None, set(filter(party.can_fight, party.names)))


class _StoryFoes(Foes):
    def might(self, sheet: Pokemon | Trainer | Fighter, rulings: Rulings) -> float | None:
        """Once a blow is a knockout, a harder one is worth little more."""
        if not isinstance(sheet, Pokemon):
            return None
        one = sheet.fighter(rulings=rulings)
        blow = _USUAL_CARD + (one.attack + one.special_attack) / 2
        guard = 0.05 * (one.defense + one.special_defense)
        return 0.6 * log(blow) + guard + log(one.hp(rulings=rulings)) / 2


class _Matchmaker(Matchmaker[Party]):
    styles: ClassVar[Mapping[str, str]] = {
        TRIP: "A trip to the next town, where those Pokémon live",
        PAIRS: "Each trainer brings two Pokémon",
    }

    def wording(self, challenge: Challenge) -> Wording:
        if challenge.style != TRIP:
            return Wording()
        about = f"find the next town in {TRIP_DAYS} days"
        return Wording("Begin the trip", about, "The party did not find the town.", "from day 1")

    def number(self, party: Party, challenge: Challenge) -> int:
        """One for each trainer, but a crowd is slow, and only pairs need it."""
        teams = max(len(fit_teams(party)), 1)
        return teams if challenge.style == PAIRS else min(teams, _A_CROWD)

    def numbers(self, party: Party, challenge: Challenge) -> Limits:
        return Limits(1, self.number(party, challenge))

    def levels(self, challenge: Challenge) -> Limits:
        return _LEVELS

    def _health(self, party: Party, challenge: Challenge, level: int) -> int:
        """It keeps up with the party's blows, and is less where more turns make a battle long."""
        badges, foes = badges_of(party), self.number(party, challenge)
        health = 1 + badges + (level + badges) // (1 + foes) - foes // 3
        if challenge.style == PAIRS:  # or a big party's evolved pairs could never be beaten
            health += badges**2 * (foes - 1) // 8
        return max(health, 1)

    def foe(self, party: Party, challenge: Challenge, species: str, level: int) -> Pokemon:
        """Whatever its species, it is easy to hurt. The levels go to its two attacks in turn."""
        usual, badges = Pokemon(species=species).fighter(rulings=party.rulings), badges_of(party)
        wanted = {
            "health": self._health(party, challenge, level),
            "attack": (level + 1) // 2,
            "special_attack": level // 2,
            "defense": min(usual.defense, 1 + badges),
            "special_defense": min(usual.special_defense, 1 + badges),
        }
        boosts = {stat: max(n - getattr(usual, stat), BOOST.low) for stat, n in wanted.items()}
        return Pokemon(species=species, badges=badges, boosts=boosts)

    def side(self, party: Party, challenge: Challenge, foes: Sequence[Any]) -> Sequence[object]:
        """Each Pokémon after the trainer's own has a helper, so that all are out at once."""
        if not challenge.trainer:
            return foes
        leader = Trainer(name=challenge.trainer, trainer_class="sporting", rulings=party.rulings)
        trainers = chain([leader], repeat(replace(leader, name="Helper")))
        return [each for pair in zip(trainers, foes, strict=False) for each in pair]

    def meet(
        self, party: Party, challenge: Challenge, foes: Sequence[Any], seed: int | None
    ) -> Battle | Exploration:
        if challenge.style == TRIP:
            return _with_grown_catches(party, _trip(party, foes, seed))
        brought = 2 if challenge.style == PAIRS else 1
        who = [each for team in fit_teams(party) for each in team.pokemon[:brought]]
        battle = party.fight(foes, seed=seed, who=who)
        return battle if challenge.trainer else _with_grown_catches(party, battle)

    def sizing(
        self, party: Party, challenge: Challenge, skill: Skill, seed: int, losses: int = 0
    ) -> Work[Sized]:
        """A trip has no odds to aim at."""
        if challenge.style != TRIP:
            return (yield from super().sizing(party, challenge, skill, seed, losses))
        return Sized([self.foe(party, challenge, each, _TRAIL_LEVEL) for each in challenge.species])


def _trip(party: Party, wild: Sequence[Pokemon], seed: int | None) -> Exploration:
    """A big party finds things faster, so it has less of a head start."""
    trip = party.trip(wild, seed=seed)
    ahead = HEAD_START - len(trip.board.players) // 4
    board = replace(trip.position.board, head_start=ahead, last_day=TRIP_DAYS)
    return trip.at(replace(trip.position, board=board))


def _with_grown_catches(party: Party, fight: Battle | Exploration) -> Battle | Exploration:
    """Whoever is caught joins with the sheet that the stakes hold for it."""

    def as_caught(member: Member[Any]) -> Member[Any]:
        if member.id in party.names:
            return member
        return replace(member, sheet=grown_up(party, member.sheet.entry.name))

    now: Any = fight.position
    cast = {fighter: as_caught(each) for fighter, each in now.stakes.cast.items()}
    return fight.at(replace(now, stakes=replace(now.stakes, cast=cast)))


MATCHMAKER = _Matchmaker(_StoryFoes())
