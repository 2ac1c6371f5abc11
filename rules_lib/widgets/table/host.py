"""What a game brings to its table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, ClassVar, Generic, Self

from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.parties.members import Member, new_id
from rules_lib.engine.parties.party import AnyParty, Party
from rules_lib.engine.parties.players import Player
from rules_lib.engine.rules.rulings import Ruling, Switches
from rules_lib.engine.text.html import NBSP, Html, join
from rules_lib.play.activities import Deed
from rules_lib.play.commands import Command
from rules_lib.play.form import Inputs
from rules_lib.play.outings import Outing
from rules_lib.pokedex.habitats import PLACES
from rules_lib.store.campaign import Campaign

from ..fights.stage import Stage
from ..kit.controls import Control, Group, Layout, controls_in
from ..kit.tokens import item_icon
from .starters import Starter


class Share(IntEnum):
    """Which of an activity's deeds a player may do, at their own sheet or on their own visit."""

    NONE = 0
    MARKED = 1  # those that name them. They also vote on any ways
    ALL = 2


@dataclass(frozen=True)
class Activity:
    """One thing to do at the table. `asks` are its controls, and `deeds` takes what they hold.

    `about` says how it works, and carries a badge if it is not the author's rule. `deeds` or
    `get_ready` may raise RulesError to say why there are none. They run before every drawing, so
    leave the work to each `do`. The controls named in `masters` are left out for a player, and so
    are their answers.
    """

    title: str
    deeds: Callable[[Inputs], Iterable[Deed]]
    asks: Layout = ()
    about: str = ""
    get_ready: Callable[[Inputs], None] = lambda _asked: None  # starts work that its deeds need
    icon: str = ""  # for its tab
    # In place of the usual buttons. It is given the deeds, and a way to make each key's command.
    draw: Callable[[Sequence[Deed], Callable[[str], Command]], Html] | None = None
    share: Share = Share.NONE
    masters: Collection[str] = ()

    def for_player(self, player: str) -> Self:
        """With only the deeds and the controls that are theirs."""

        def is_theirs(deed: Deed) -> bool:
            is_marked = deed.is_a_way or (bool(player) and deed.player == player)
            return self.share is Share.ALL or (self.share is Share.MARKED and is_marked)

        def kept(controls: Iterable[Control]) -> list[Control]:
            return [each for each in controls if each.name not in self.masters]

        asks: list[Control | Group] = []
        for part in self.asks:
            if not isinstance(part, Group):
                asks += kept([part])
            elif controls := kept(part.controls):
                asks.append(replace(part, controls=controls))
        return replace(self, deeds=lambda asked: filter(is_theirs, self.deeds(asked)), asks=asks)


@dataclass(frozen=True)
class FightForm:
    """The activity that starts a fight, with a button that says `go`.

    `foes` gives those that its `asks` name, which is none at first. `start` is given some foes and
    the same answers.
    """

    title: str
    asks: Layout
    about: str
    foes: Callable[[Inputs], Sequence[object]]
    start: Callable[[Sequence[Any], Inputs], Fight[Any, Switches]]
    go: str = "Meet them"


@dataclass(frozen=True)
class Signs:
    """A game's words for the big choices between fights, and for what is `in_town`."""

    grass: str = "Walk into the grass"
    town: str = ""  # none, for a game with no `town`
    in_town: str = ""
    rest: str = "Rest"
    tools: str = "Game master's tools"


@dataclass(frozen=True)
class Maker:
    """How a kind of sheet is made. `begin` takes the answers to `start`, and the table's rulings.

    `steps` then ask for the parts of its record, one group at a time. `left` says what a sheet
    has still to spend or choose.
    """

    label: str
    start: Layout
    begin: Callable[[Inputs, Any], object]
    steps: Layout
    left: Callable[[Any], str] = lambda _sheet: ""

    @property
    def next_steps(self) -> Layout:
        """What was asked at the start comes last."""
        asked = {each.name for each in controls_in(self.start)}
        again = [s for s in self.steps if isinstance(s, Group) and s.controls[0].name in asked]
        return [*(each for each in self.steps if each not in again), *again]


@dataclass(frozen=True)
class Newcomer:
    """How the game master describes someone who joins a fight. `make` gives a name and a sheet."""

    asks: Layout
    make: Callable[[Inputs, Any], tuple[str, object]]


class Host(ABC, Generic[AnyParty]):
    makers: ClassVar[Mapping[str, Maker]]  # by the kind of sheet
    newcomer: ClassVar[Newcomer | None] = None
    stage: ClassVar[type[Stage]] = Stage
    folded_groups: ClassVar[tuple[str, ...]] = ()
    real_dice: ClassVar[str] = "We roll real dice"
    signs: ClassVar[Signs] = Signs()
    # Those of its `activities` that get a big button too: a label, a few words and an icon for each
    shortcuts: ClassVar[Mapping[str, tuple[str, str, str]]] = {}
    harm: ClassVar[str] = "HP"  # what the game master's hand takes and gives back
    leads: ClassVar[Ruling | None] = None  # on who goes along, and who waits in reserve
    # What a very strong species does to the game
    mighty: ClassVar[str] = (
        "{name} is far stronger than a starter! It will win your fights before your friends get "
        "a go, and foes that can stand up to it will flatten theirs. Ask your table first, or "
        "save it for a boss."
    )

    @abstractmethod
    def ready_made(self, rulings: Any) -> Mapping[str, Sequence[object]]:
        """Sheets or members who join together, by a label. A quick start has the first two."""

    def starters(self, rulings: Any) -> Sequence[Starter]:
        """What a new player may choose from. With none, they take a ready-made or build by hand."""
        return ()

    def gaps(self, sheet: Any) -> Sequence[str]:
        """A sentence for each thing that would make this sheet a poor one to start with."""
        return ()

    def fight_form(self, party: AnyParty) -> FightForm | None:
        """It comes before the other activities."""
        return None

    @abstractmethod
    def activities(self, party: AnyParty) -> Iterable[Activity]:
        """The game master's tools, between fights."""

    def wilds(self, place: str) -> str:
        """What a habitat is called. It can follow "in"."""
        return PLACES[place]

    def gone_to(self, party: AnyParty, place: str) -> AnyParty:
        """In that habitat, or in "town", for a game that minds where its party is."""
        return party

    def is_in_town(self, party: AnyParty) -> bool:
        """For a game that minds. In any other, players shop once the game master opens the town."""
        return False

    def outings(self, campaign: Campaign, outing: Outing) -> Iterable[Deed]:
        """Its own ways into the wild, each with a picture. A game with foes gets a walk anyway."""
        return ()

    def catching(self, campaign: Campaign, player: Player) -> Activity | None:
        """For a wild Pokémon that is there to be caught, outside any fight's own rules."""
        return None

    def town(self, party: AnyParty, player: Player) -> Iterable[Activity]:
        """The places there, as that player finds them."""
        return ()

    @abstractmethod
    def own_activities(self, party: AnyParty, member: Member[Any]) -> Iterable[Activity]:
        """What is on one member's sheet. The first is its rolls."""

    @abstractmethod
    def about(self, party: AnyParty, member: Member[Any]) -> str:
        """A few words beside its name. They are text, unless they are `Html`."""

    @abstractmethod
    def card(self, party: AnyParty, member: Member[Any]) -> Html:
        """Its whole sheet, as HTML."""

    def holdings(self, party: AnyParty) -> Mapping[str, object]:
        """Labelled lines on what the party has."""
        return {"Bag": bag_html(party) or "Empty", "Money": f"{party.money:,}"}

    def period(self, fight: Any) -> str:
        return "Round"


def bag_html(party: Party[Any]) -> Html:
    things = (join(item_icon(party.like(t)), NBSP, t, " ×", NBSP, n) for t, n in party.bag.items())
    return join(things, by=", ")


def team(trainer: object, *pokemon: object) -> list[Member[object]]:
    """A trainer and their Pokémon, as new members."""
    leader = Member(new_id(), trainer)
    return [leader, *(Member(new_id(), each, owner=leader.id) for each in pokemon)]


def sheets_of(team: Iterable[object]) -> list[object]:
    return [each.sheet if isinstance(each, Member) else each for each in team]


def first_party(host: Host[Any], rulings: Switches) -> list[Any]:
    """Those of a quick start."""
    return [each for team in list(host.ready_made(rulings).values())[:2] for each in team]
