"""A trainer's team, and a Pokémon as it stands in play."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from rules_lib.engine.fights.copying import copier
from rules_lib.engine.fights.events import Event, Fact
from rules_lib.engine.fights.order import told_apart
from rules_lib.engine.fights.views import Standing
from rules_lib.engine.parties import members
from rules_lib.engine.text.checks import Checked, RulesError, named, quoted
from rules_lib.engine.text.showing import Shown
from rules_lib.engine.text.words import signed

from ..rules.moves import Edge
from ..rules.statuses import SUFFERING
from ..rulings import Rulings
from ..sheets.fighter import Fighter
from ..sheets.pokemon import Pokemon
from ..sheets.trainer import Trainer

MOST_POKEMON = MOST_TEAMS = 6
MOST_STEPS = 2
AFFECTION = "affection"  # its name among a member's marks
Member = Pokemon | Fighter


def member(field: str, given: object) -> Member:
    """A species' name stands for a plain Pokémon of that species."""
    if isinstance(given, str):
        return Pokemon(species=given)
    if not isinstance(given, Pokemon | Fighter):
        raise RulesError(field, f"must be Pokémon, Fighters or species, not {quoted(given)}.")
    return given


@dataclass(frozen=True, kw_only=True)
class Team(Checked, Shown):
    """The first Pokémon leads. With no trainer, they are wild and can be caught."""

    pokemon: Sequence[Member | str]
    trainer: Trainer | None = None

    def __post_init__(self) -> None:
        self._each("pokemon", lambda each: member("pokemon", each), MOST_POKEMON)
        if not self.pokemon:
            raise RulesError("pokemon", "must be at least one.")
        if self.trainer is not None:
            self._instance(Trainer, "trainer")


def teams(field: str, given: object) -> tuple[Team, ...]:
    given = named(given, lambda species: Team(pokemon=[species]))
    found = tuple(given) if isinstance(given, list | tuple) else (given,)
    if not all(isinstance(each, Team) for each in found) or not 0 < len(found) <= MOST_TEAMS:
        wanted = f"a Team, or a list of 1 to {MOST_TEAMS}"
        raise RulesError(field, f"must be {wanted}, not {quoted(given)}.")
    return found


@dataclass
class Combatant:
    """`steps` is how far its attack, defence and speed have been raised or lowered.

    One that the game master takes out has no `hp` to fight with, and `left_with` is what it had.
    `origin` is a place in a trip's wild Pokémon.
    """

    sheet: Fighter
    name: str
    full: int
    hp: int
    affection: int
    status: str | None = None
    steps: tuple[int, ...] = (0,) * len(Edge)
    hurried: bool = False
    encouraged: bool = False
    caught: bool = False
    left_with: int = 0
    origin: int | None = None

    @property
    def id(self) -> str:
        """What events call it."""
        return self.name

    @property
    def health(self) -> int:
        """Its HP, whether it is here or has left."""
        return self.left_with or self.hp

    def step(self, edge: Edge) -> int:
        return self.steps[_PLACES[edge]]

    def can_shift(self, edge: Edge, *, up: bool) -> bool:
        return -MOST_STEPS <= self.steps[_PLACES[edge]] + (1 if up else -1) <= MOST_STEPS

    def shift(self, edge: Edge, *, up: bool) -> None:
        steps = list(self.steps)
        steps[_PLACES[edge]] += 1 if up else -1
        self.steps = tuple(steps)

    def _shifted(self, amount: int, step: int, rulings: Rulings) -> int:
        return max(0, amount + self.steps[step] * rulings.boost)

    def attack(self, rulings: Rulings, *, special: bool) -> int:
        sheet = self.sheet
        return self._shifted(
            sheet.special_attack if special else sheet.attack, ATTACK_STEP, rulings
        )

    def defence(self, rulings: Rulings, *, special: bool) -> int:
        amount = self.sheet.special_defense if special else self.sheet.defense
        return self._shifted(amount, DEFENCE_STEP, rulings)

    def speed(self, rulings: Rulings) -> int:
        return self._shifted(self.sheet.speed + self.hurried * rulings.hurry, _SPEED_STEP, rulings)

    def withdraw(self) -> None:
        self.steps, self.hurried, self.encouraged = _LEVEL, False, False

    def heal(self, amount: int, how: str) -> Event:
        gained = min(amount, self.full - self.hp)
        self.hp += gained
        rolled = None if 0 < gained == amount else amount
        return Event(Fact.HEAL, None, self.id, gained, how=how, rolled=rolled)

    def lose(self, amount: int) -> int:
        lost = min(amount, self.hp)
        self.hp -= lost
        return lost

    def hurt(self, amount: int, how: str, by: str | None) -> Event:
        lost = self.lose(amount)
        rolled = None if 0 < lost == amount else amount
        return Event(Fact.DAMAGE, by, self.id, lost, how=how, rolled=rolled)

    def feel(self, affection: int, how: str = "") -> Event:
        change, self.affection = affection - self.affection, affection
        return Event(Fact.STAT, None, self.id, change, "affection", how)

    def sulk(self, how: str) -> Event:
        return self.feel(max(0, self.affection - 1), how)

    def standing(self, rulings: Rulings, *facts: str, leads: bool | None = None) -> Standing:
        """Outside a battle, nobody `leads` and nobody is benched."""
        notes = {
            "caught": self.caught,
            "fainted": not self.health and not self.caught,
            "gone": self.left_with,
            SUFFERING.get(self.status or "", ""): self.status,
            "hurrying": self.hurried,
            "encouraged": self.encouraged,
        }
        for edge, step in zip(_PLACES, self.steps, strict=True):
            if step:
                notes[f"{edge} {signed(step * rulings.boost)}"] = step
        types = "/".join(each.title() for each in self.sheet.types)
        return Standing(
            self.name,
            f"{self.health} of {self.full} HP",
            self.health,
            self.full,
            tuple(note for note, holds in notes.items() if holds),
            tuple(filter(None, [types, *facts])),
            acting=bool(leads and self.hp),
            out=not self.hp,
            id=self.id,
            statuses=(self.status,) if self.status else (),
            benched=leads is False,
        )


_copy = copier(Combatant)
_PLACES = {edge: place for place, edge in enumerate(Edge)}
ATTACK_STEP, DEFENCE_STEP, _SPEED_STEP = _PLACES.values()
_LEVEL = (0,) * len(Edge)


def sheet_of(given: Member | str, rulings: Rulings) -> Fighter:
    found = member("pokemon", given)
    return found.fighter(rulings=rulings) if isinstance(found, Pokemon) else found


def first_affection(rulings: Rulings) -> int:
    return min(rulings.affection, rulings.most_affection)


def affection_of(member: members.Member[object] | members.Wear, rulings: Rulings) -> int:
    marked = member.marks.get(AFFECTION, rulings.affection)
    return max(0, min(marked, rulings.most_affection))


def rested(sheet: Fighter, name: str, rulings: Rulings) -> Combatant:
    hp = sheet.hp(rulings=rulings)
    return Combatant(sheet, name, hp, hp, first_affection(rulings))


def as_it_is(
    pokemon: Combatant, member: members.Member[object] | members.Wear, rulings: Rulings
) -> Combatant:
    """With the member's wounds, status and affection."""
    return replace(
        pokemon,
        hp=max(0, pokemon.full - member.wounds),
        status=next((each for each in member.statuses if each in SUFFERING), None),
        affection=affection_of(member, rulings),
    )


def mustered(given: Iterable[Team], rulings: Rulings) -> list[list[Combatant]]:
    """Each team's Pokémon, with no two of one name."""
    sheets = [[sheet_of(each, rulings) for each in team.pokemon] for team in given]
    names = iter(told_apart([sheet.name for team in sheets for sheet in team]))
    return [[rested(sheet, next(names), rulings) for sheet in team] for team in sheets]


def copies(team: Iterable[Combatant]) -> list[Combatant]:
    return list(map(_copy, team))
