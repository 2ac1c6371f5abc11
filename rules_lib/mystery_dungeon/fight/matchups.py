"""What one fighter can do to another, and the odds of it. Each pair is worked out once."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from rules_lib.engine.rules.house import Amending, HouseRule, changing, under
from rules_lib.pokedex import Category

from ..rules.attack import LANDS, Attack, Harm, Landing, landings_at
from ..rules.effect_rolls import SaveContest
from ..rules.effects import LONG_SHOT_NEEDS, Keyword
from ..rules.items import Item
from ..rules.moves import LINK_SAVES, SAVES, Move
from ..rules.skills import SkillTest
from ..rulings import Rulings
from .combatant import ON_THE_FOE, Combatant, Footing, Strike

Chances = Sequence[tuple[int, float]]
_LONG_SHOT = (7 - LONG_SHOT_NEEDS) / 6


@lru_cache(512)
def passing(bonus: int, difficulty: int, house_rules: tuple[HouseRule, ...]) -> float:
    return float(under(SkillTest(bonus=bonus, difficulty=difficulty), house_rules).chance())


@lru_cache(1024)
def _damages(bare: Attack) -> Mapping[Landing, Chances]:
    odds = {each: Harm(bare, each).odds() for each in LANDS}
    return {
        landing: [(damage, weight / each.denominator) for damage, weight in each.weights.items()]
        for landing, each in odds.items()
    }


def _amended(damages: Chances, attack: Attack) -> Chances:
    return [
        (changed, chance * float(share))
        for damage, chance in damages
        for changed, share in Amending(attack.rulings.house_rules, attack, damage).odds().items()
    ]


@lru_cache(256)
def _chances(lead: int, ties: str) -> Mapping[Landing, float]:
    """Of each way to land."""
    landings = landings_at(lead, ties)
    return {each: landings[each] / landings.total() for each in LANDS}


@lru_cache(256)
def things_of(footing: Footing) -> Sequence[Item]:
    """One of each thing that it carries. An option's key gives a place among these."""
    return tuple(dict.fromkeys(footing.fighter.bag.everything))


def harms_of(move: Move) -> list[tuple[Keyword, int]]:
    """Its effects on a foe, in their order."""
    return [(each.kind, each.amount) for each in move.parsed if each.kind in ON_THE_FOE]


def resisted_with(move: Move) -> str | None:
    """The user's figure that must beat the foe's Save, if any."""
    return next((figure for kind, figure in SAVES.items() if kind in move.amounts), None)


def counter_strikes(user: Combatant, foe: Combatant, rulings: Rulings) -> dict[str, Strike]:
    moves = () if rulings.counterattack == "basic" else user.sheet.moves
    free = (m for m in moves if m.category is not Category.STATUS and not m.is_costly)
    strikes = {f"move {m.name}": user.with_move(m) for m in free}
    strikes |= user.without_moves()
    return {key: each for key, each in strikes.items() if user.can_use(each.move, foe)}


class Aim:
    """One strike at one foe. One that is `idle` never lands, and a seed does no damage.

    `outright` is the chance that a hit knocks out, for a move that does nothing else.
    """

    def __init__(self, attack: Attack, idle: bool, outright: float, seed: bool) -> None:
        self.attack, self.outright, self._seed = attack, outright, seed
        exchange, works = attack.unnamed, not idle and attack.effectiveness
        lead = exchange.attacker.bonus - exchange.defender.bonus
        self._chances = _chances(lead, exchange.ties) if works else {}
        self.lands = sum(self._chances.values())
        self._means: dict[int, float] = {}
        self._known: dict[tuple[Landing, int], float] = {}
        self._damages = _damages(replace(attack, attack=0, defense=0)) if works else {}
        self.hits = self.lands  # what its button says
        does_damage = bool(works) and not (outright or seed)
        self.is_amended = does_damage and bool(changing(attack, attack.rulings.house_rules))
        if self.is_amended:
            self._chances = {**self._chances, Landing.MISS: 1 - self.lands}
            damages = {**self._damages, Landing.MISS: [(0, 1.0)]}
            self._damages = {landing: _amended(each, attack) for landing, each in damages.items()}
            self.hits = float(under(attack, attack.rulings.house_rules).chance())
        self.mean = 0.0 if self.outright else self.takes(10**9)

    def _taken(self, landing: Landing, hp: int) -> float:
        if self.outright or self._seed:
            return hp * self.outright
        if (taken := self._known.get((landing, hp))) is None:
            taken = sum([min(damage, hp) * chance for damage, chance in self._damages[landing]])
            self._known[landing, hp] = taken
        return taken

    def takes(self, hp: int) -> float:
        """The HP that it takes on average, from a foe that has so many."""
        if (mean := self._means.get(hp)) is None:
            mean = sum(chance * self._taken(each, hp) for each, chance in self._chances.items())
            self._means[hp] = mean
        return mean

    def stakes(self, landing: Landing, hp: int) -> float:
        """The share of the foe's HP that hangs on it landing."""
        if not (self.lands and hp):
            return 0
        if self._seed:
            return 0.5
        landing = landing if landing in LANDS else LANDS[0]
        return (self._known.get((landing, hp)) or self._taken(landing, hp)) / hp


_aim = lru_cache(4096)(Aim)


@lru_cache(1024)
def attacks_of(footing: Footing) -> Mapping[str, Sequence[Strike]]:
    """By key, whether or not they can be used just now."""
    user, sheet = footing.fighter, footing.fighter.sheet
    moves = {move.name: user.with_move(move) for move in sheet.moves}
    linked = {name for link in sheet.links for name in link}
    found = {f"move {name}": [strike] for name, strike in moves.items() if name not in linked}
    found |= {f"link {n}": [moves[name] for name in link] for n, link in enumerate(sheet.links)}
    return found | {key: [strike] for key, strike in (*user.without_moves(), *user.throws())}


class Matchup:
    """`user` and `foe` stand for any fighters on the same footings, whatever their HP."""

    def __init__(self, user: Footing, foe: Footing, rulings: Rulings) -> None:
        self.user, self.foe, self.rulings = user.fighter, foe.fighter, rulings
        self._aims: dict[Strike, Aim] = {}
        usable = {
            key: [each for each in strikes if self.user.can_use(each.move, self.foe)]
            for key, strikes in attacks_of(user).items()
        }
        # By key. A link has several strikes, less any that cannot be used just now.
        self.attacks = {key: strikes for key, strikes in usable.items() if strikes}

    def aim(self, strike: Strike) -> Aim:
        if not (aim := self._aims.get(strike)):
            attack = self.user.attack(strike, self.foe, self.rulings)
            move, thrown = strike.move, strike.thrown
            knocks_out = bool(move.amount(Keyword.DEADLY)) and not move.damage_dice
            outright = knocks_out * (_LONG_SHOT if move.amount(Keyword.LONG_SHOT) else 1)
            idle = move.category is Category.STATUS or bool(self.foe.stops(move, self.user))
            seed = bool(thrown and not thrown.thrown)
            aim = self._aims[strike] = _aim(attack, idle, outright, seed)
        return aim

    def link_save(self, key: str) -> int:
        """The difficulty of the Save that follows that attack, or 0."""
        verb, _, place = key.partition(" ")
        return LINK_SAVES[len(self.user.sheet.links[int(place)])] if verb == "link" else 0

    def gets_through(self, move: Move) -> float:
        """The chance that its effects beat the foe's Save, if they have to."""
        if not (figure := resisted_with(move)):
            return 1
        rulings = self.rulings
        bonus, save = self.user.bonus(figure, rulings), self.foe.bonus("save", rulings)
        if rulings.house_rules:
            contest = SaveContest(bonus=bonus, save=save, rulings=rulings)
            return float(under(contest, rulings.house_rules).chance())
        return sum(_chances(bonus - save, rulings.ties).values())

    def _turns_for(self, key: str) -> float:
        """What that attack costs on average, with charging, recharging and a failed link Save."""
        turns = 1.0
        for strike in self.attacks[key]:
            if (move := strike.move).is_costly:
                turns += self.user.must_charge(move)
                turns += move.amount(Keyword.RECHARGES) * self.aim(strike).lands
        if save := self.link_save(key):
            turns += 1 - passing(
                self.user.bonus("save", self.rulings), save, self.rulings.house_rules
            )
        return turns

    @cached_property
    def last_gasps(self) -> frozenset[str]:
        """The keys of the attacks that make their user faint."""
        return frozenset(
            key
            for key, strikes in self.attacks.items()
            if any(each.move.amount(Keyword.FAINTS) for each in strikes)
        )

    @cached_property
    def turns(self) -> Mapping[str, float]:
        return {key: self._turns_for(key) for key in self.attacks}

    @cached_property
    def pace(self) -> float:
        """The most damage that the user can keep up, a turn."""
        paces = (
            sum(self.aim(each).takes(self.foe.hp) for each in strikes) / self.turns[key]
            for key, strikes in self.attacks.items()
            if key not in self.last_gasps
            and (
                strikes[1:]
                or not (strikes[0].thrown or strikes[0].move.category is Category.STATUS)
            )
        )
        return max(paces, default=0)

    @cached_property
    def counters(self) -> Mapping[str, Strike]:
        return counter_strikes(self.user, self.foe, self.rulings)

    def best_counter(self, hp: int) -> str:
        return max(self.counters, key=lambda key: self.aim(self.counters[key]).takes(hp))


between = lru_cache(4096)(Matchup)


def matchup(user: Combatant, foe: Combatant, rulings: Rulings) -> Matchup:
    return between(user.footing, foe.footing, rulings)


@lru_cache(4096)
def aim_of(strike: Strike, user: Footing, foe: Footing, rulings: Rulings) -> Aim:
    return between(user, foe, rulings).aim(strike)
