"""Who is in a party, what each is called, and who plays them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import Any, ClassVar, Generic

from ..fights.order import told_apart
from ..text.checks import Checked, RulesError, named, quoted
from .members import APART, Member, Sheet, new_id
from .players import MOST_PLAYERS, Player
from .sheets import SheetKind, kind_of_sheet

MOST_MEMBERS = 200


@dataclass(frozen=True)
class Membership(Checked, ABC, Generic[Sheet]):
    """It only answers questions. A `Party` adds their health, the bag and the deeds."""

    members: Sequence[Member[Sheet]] = field(default=(), metadata=APART)
    _: KW_ONLY
    players: Sequence[Player] = field(default=(), repr=False)

    _kinds: ClassVar[Mapping[str, SheetKind]]
    TEAM: ClassVar[int] = 1  # how many of a player's Pokémon go along at once

    def __post_init__(self) -> None:
        self._each("members", self._enrolled, MOST_MEMBERS)
        if len(self._by_id) < len(self.members):
            raise RulesError("members", "must each have an id of their own.")
        self._each("players", _a_player, MOST_PLAYERS)

    def _enrolled(self, given: Any) -> Member[Sheet]:
        if isinstance(given, Member):
            kind_of_sheet(self._kinds, given.sheet, "members")
            return given
        given = named(given, self._newly_met)
        kind = self._kinds[kind_of_sheet(self._kinds, given, "members")]
        return Member(new_id(), given, benched=kind.benched)

    # What a game supplies

    @abstractmethod
    def _called(self, sheet: Sheet) -> str: ...

    @abstractmethod
    def _newly_met(self, species: str) -> Sheet:
        """A plain sheet, for one who is given only by a species' name."""

    def is_trainer(self, member: Member[Sheet]) -> bool:
        """Whether it is a person, who goes along beside their Pokémon."""
        return False

    def keeper(self, member: Member[Sheet]) -> Member[Sheet] | None:
        """The trainer that a Pokémon goes with."""
        return self._by_id.get(member.owner)

    def played_by(self, sheet: Sheet) -> str:
        """The player's name, if this game's sheets have a place for it."""
        return ""

    # Looking

    @cached_property
    def _by_id(self) -> dict[str, Member[Sheet]]:
        return {each.id: each for each in self.members}

    @cached_property
    def names(self) -> Mapping[str, str]:
        """By id. Members that share a name are numbered."""
        called = told_apart([self._called(each.sheet) for each in self.members])
        return dict(zip(self._by_id, called, strict=True))

    def member(self, who: Member[Sheet] | str) -> Member[Sheet]:
        """That member, as it is in this party."""
        id = who.id if isinstance(who, Member) else who
        if not isinstance(id, str) or id not in self._by_id:
            raise RulesError("member", f"is not in the party (its id is {quoted(id)}).")
        return self._by_id[id]

    def called(self, sheet: Sheet) -> str:
        """The name on any of this game's sheets, such as a foe's."""
        return self._called(sheet)

    def name(self, who: Member[Sheet] | str) -> str:
        """What the party calls that member."""
        return self.names[self.member(who).id]

    # Players

    def player(self, player: Player | str) -> Player:
        """That player, as they are in this party."""
        id = player.id if isinstance(player, Player) else player
        if not (found := next((each for each in self.players if each.id == id), None)):
            raise RulesError("player", f"is not at this table (their id is {quoted(id)}).")
        return found

    def player_of(self, who: Member[Sheet] | str) -> Player | None:
        """Whoever plays that member. The game master's have no player."""
        id = self.member(who).player
        return next((each for each in self.players if each.id == id), None)

    @cached_property
    def player_names(self) -> Mapping[str, str]:
        """By id. Players who share a name are numbered."""
        first = {each.player: each for each in reversed(self.members)}
        first |= {each.player: each for each in reversed(self.members) if self.is_trainer(each)}
        called = [
            each.name or (self.names[first[each.id].id] if each.id in first else "Player")
            for each in self.players
        ]
        return dict(zip((each.id for each in self.players), told_apart(called), strict=True))

    def team(self, player: Player) -> list[Member[Sheet]]:
        """All of that player's members."""
        return [each for each in self.members if each.player == player.id]

    def trainer_of(self, player: Player) -> Member[Sheet] | None:
        """If they have several, it is the one who is along."""
        trainers = filter(self.is_trainer, self.team(player))
        return min(trainers, key=lambda each: each.benched, default=None)

    def along(self, player: Player) -> list[Member[Sheet]]:
        """Their Pokémon that are not in reserve. The first is their lead."""
        return [m for m in self.team(player) if not (m.benched or self.is_trainer(m))]

    def face_of(self, player: Player) -> Member[Sheet]:
        """The member who acts for them outside a fight: their trainer, or else their lead."""
        return min(self.team(player), key=lambda m: (m.benched, not self.is_trainer(m)))

    def is_away(self, player: Player) -> bool:
        return all(each.benched for each in self.team(player))

    @property
    def present(self) -> list[Player]:
        """The players who are not sitting out."""
        return [each for each in self.players if not self.is_away(each)]

    def has_room(self, player: Player, member: Member[Sheet]) -> bool:
        """Whether it could go along with them, with nobody going into reserve for it."""
        team = [each for each in self.team(player) if each.id != member.id]
        peers = [m for m in team if not m.benched and self.is_trainer(m) == self.is_trainer(member)]
        away = bool(team) and all(each.benched for each in team)
        return not away and len(peers) < (1 if self.is_trainer(member) else self.TEAM)

    def placed(self, member: Member[Sheet], player: Player) -> Member[Sheet]:
        """As it would be in that player's team: with their trainer, and in reserve if need be."""
        team = self.team(player)
        trainers = (m.id for m in team if self.is_trainer(m) and not self.is_trainer(member))
        owner = member.owner if any(m.id == member.owner for m in team) else next(trainers, "")
        benched = member.benched or not self.has_room(player, member)
        return replace(member, player=player.id, owner=owner, benched=benched)

    def needs_a_player(self, member: Member[Sheet]) -> bool:
        """All do but those with a foe's sheet."""
        is_a_foe = self._kinds[kind_of_sheet(self._kinds, member.sheet)].benched
        return not (self.player_of(member) or (is_a_foe and member.benched))

    def line_up(self, is_fit: Callable[[Member[Sheet]], bool]) -> list[Member[Sheet]]:
        """The fit ones who are along. A lead who is unfit has a stand-in from the reserve."""
        going = {each.id for each in self.members if not each.benched and is_fit(each)}
        for player in self.players if self.TEAM == 1 else ():
            if (along := self.along(player)) and not any(each.id in going for each in along):
                spare = (m for m in self.team(player) if not self.is_trainer(m) and is_fit(m))
                going |= {each.id for each in islice(spare, 1)}
        return [each for each in self.members if each.id in going]


def _a_player(given: object) -> Player:
    if not isinstance(given, Player):
        raise RulesError("players", f"must each be a Player, not {quoted(given)}.")
    return given
