"""What a fight asks of its players."""

from dataclasses import dataclass

from ..rules.cards import Card
from .skill import Skill

ROLL = "roll"


@dataclass(frozen=True)
class Option:
    """One thing that may be chosen, by its `key`. Options with one `group` belong together.

    `chosen` is None for an action. An option that only sets one up, such as a target, is a
    setting: it says whether it is the one in force. `cards` are those that it plays or takes.
    `at` is the id of its target, when the same action is offered at several foes.
    A `detail` with figures in it is a `Detail`, so that it can be said in words too.
    The coach says what it is `called`, if the label would not do away from its button.
    A made-up item has the picture of the one that it is `like`.
    """

    key: str
    label: str
    detail: str = ""
    group: str = ""
    chosen: bool | None = None
    cards: tuple[Card | None, ...] = ()  # None is face down
    at: str = ""
    called: str = ""
    like: str = ""


@dataclass(frozen=True)
class Deal:
    """Real cards on their way into `whose` hand: how many are `wanted`, and those that are in.

    `first` is the place of its first answer, among those of the beat.
    """

    side: int
    whose: str
    wanted: int
    cards: tuple[Card, ...]
    first: int


@dataclass(frozen=True)
class Decision:
    """What a fight is waiting for. `side` is None when it is anyone's.

    With `die` set, it wants the face of a real die with that many sides, and with `among`,
    a real card or coin. `advice` is the key that the computer would choose, knowing only what
    that side knows. `hand` is the cards to choose from, which the other side must not see.
    For an offer that is mostly turned down, such as a reroll, `declining` is the key that does so.
    `plain` is the key that a newcomer would choose, where that may not be the advice.
    `fighter` is the id of the one who decides, unless it is for the whole side to say.
    A real card is part of a `deal`. A `blind` choice is among the other side's face-down cards.
    A `reaction` interrupts a blow, and one of its options lets that go ahead.
    Where everyone chooses at once, `stand_in` is the key of a choice that shows nothing, and
    leaves the others' options as they are.
    """

    side: int | None
    question: str
    options: tuple[Option, ...]
    advice: str
    die: int | None = None
    among: tuple[str, ...] = ()
    hand: tuple[Card, ...] = ()
    declining: str = ""
    plain: str = ""
    fighter: str = ""
    deal: Deal | None = None
    blind: bool = False
    reaction: bool = False
    stand_in: str = ""

    def answer(self, skill: Skill) -> str:
        """The computer's choice, when the first side plays with that skill."""
        return (skill is Skill.NEWCOMER and self.side == 0 and self.plain) or self.advice
