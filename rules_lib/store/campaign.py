"""A campaign, and its form as JSON values. The journal is written apart, as it only grows."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, Self

from rules_lib.engine.adventures.adventure import Adventure, FoeGroup
from rules_lib.engine.adventures.walk import Walk
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.skill import Skill
from rules_lib.engine.parties.journal import Line, note
from rules_lib.engine.parties.members import APART, Stakes, check_id
from rules_lib.engine.parties.packs import using
from rules_lib.engine.parties.party import Party
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.checks import LONGEST_NAME, Checked, Limits, RulesError, quoted
from rules_lib.engine.text.details import OddsStyle
from rules_lib.games import Game

from .copies import COPIES, copies_in, write_copies
from .fights import PositionWriter, board_of, read_position
from .members import MemberWriter
from .prepared import Prepared, PreparedWriter, read_adventure, read_encounter
from .records import Json, Writer, having, less, read_with
from .stamps import Stamp

MOST_PREPARED = {"encounters": 100, "adventures": 30}


@dataclass(frozen=True)
class FightScene:
    """A fight at the table. The `computer` runs those sides, and the log is news from `news_from`.

    Once it is over and settled, `summary` is what it changed. `began_at` is a newcomer's chance
    to win as it began, in percent, once that is known. `place` is its habitat, if it was given one.
    A `wild` one was met on a walk. Someone has `tried` to catch each of those foes since it ended.
    Options whose keys match a `hidden` pattern are tricks that a journey has yet to teach.
    """

    fight: Fight[Any, Switches] = field(metadata=APART)
    computer: tuple[int, ...] = (1,)
    news_from: int = 0
    summary: tuple[str, ...] = ()
    began_at: int | None = None
    place: str = ""
    wild: bool = False
    tried: tuple[str, ...] = ()
    hidden: tuple[str, ...] = ()
    offers: tuple[Any, ...] = field(default=(), compare=False, metadata=APART)  # never stored

    @property
    def moment(self) -> object:
        """Equal for two copies of one fight that have come to the same point."""
        now = self.fight.position
        return now.stakes and now.stakes.key, now.answers, now.called_off, now.log, now.board


@dataclass(frozen=True)
class FightResult(Checked):
    """A fight that people played, and the `chance` that it began at, in percent."""

    chance: int
    won: bool

    def __post_init__(self) -> None:
        self._whole(Limits(0, 100), "chance")


@dataclass(frozen=True)
class Campaign(Checked):
    """`walk` is the adventure in play. One that is `deleted` can still be brought back.

    `walked` is how far the party came in each adventure that it has ended or left. `finished`
    is the id of the one whose closing screen is on show.
    `stamps` are by keys such as "member/<id>". `Campaigns.change` keeps them.
    `skill` is how well the group plays, which its odds go by. Until it `chose_skill` for
    itself, its latest `results` are kept, to tell when it has outgrown that.
    """

    id: str = field(metadata=APART)
    name: str
    party: Party[Any] = field(metadata=APART)
    scene: FightScene | None = field(default=None, metadata=APART)
    real_dice: bool = False
    deleted: bool = False
    encounters: Sequence[FoeGroup] = field(default=(), metadata=APART)
    adventures: Sequence[Adventure] = field(default=(), metadata=APART)
    walk: Walk | None = None
    walked: Mapping[str, Walk] = field(default_factory=dict, hash=False, repr=False)
    finished: str = ""
    stamps: Mapping[str, Stamp] = field(default_factory=dict, hash=False, repr=False)
    skill: Skill = Skill.NEWCOMER
    chose_skill: bool = False
    results: tuple[FightResult, ...] = field(default=(), repr=False)
    odds_style: OddsStyle = OddsStyle.WORDS

    def __post_init__(self) -> None:
        check_id("id", self.id)
        self._text("name")
        self._member(Skill, "skill")
        self._member(OddsStyle, "odds_style")
        for shelf, most in MOST_PREPARED.items():
            self._set(shelf, things := tuple(getattr(self, shelf)))
            if len(things) > most:
                raise RulesError("campaign", f"has room for {most} {shelf}. Delete one first.")
            if len({each.id for each in things}) < len(things):
                raise RulesError(shelf, "must each have an id of their own.")
        if self.walk and not (self.adventure and self.walk.at in self.adventure.places):
            raise RulesError("party", "is in that part of its adventure. Move on, or leave it.")

    @property
    def adventure(self) -> Adventure | None:
        """The one in play, if any."""
        return next((a for a in self.adventures if self.walk and a.id == self.walk.adventure), None)

    @property
    def finished_adventure(self) -> tuple[Adventure, Walk] | None:
        """It gives way to any other adventure, or to a fight."""
        found = next((each for each in self.adventures if each.id == self.finished), None)
        walk = None if self.walk or self.scene else self.walked.get(self.finished)
        return (found, walk) if found and walk else None

    def keeping(self, thing: Prepared) -> Self:
        """With an encounter or an adventure in place of the one with its id, or else added."""
        shelf = "encounters" if isinstance(thing, FoeGroup) else "adventures"
        things = {each.id: each for each in getattr(self, shelf)} | {thing.id: thing}
        changes: dict[str, Any] = {shelf: list(things.values())}
        return replace(self, **changes)

    def called(self, remark: str) -> Self:
        """With a remark after its name, to tell it from another copy."""
        return replace(self, name=f"{self.name[: LONGEST_NAME - len(remark) - 3]} ({remark})")

    @property
    def fight(self) -> Fight[Any, Switches] | None:
        """The fight that is still in play, if any."""
        return self.scene.fight if self.scene and self.scene.fight.pending else None


def _write_line(line: Line) -> Json:
    if line.log:
        return {"fight": line.text, "log": line.log}
    kind = "minor" if line.minor else line.kind
    return line.text if kind == "deed" else {kind: line.text}


def write_lines(lines: Sequence[Line]) -> list[Json]:
    return list(map(_write_line, lines))


def _read_line(data: Json) -> Line:
    match data:
        case {"note": text} if len(data) == 1:
            return note(text)
        case {"minor": str(text)} if len(data) == 1:
            return Line(text, minor=True)
        case {"fight": str(text), "log": str(log)} if len(data) == 2:
            return Line(text, log=log)
        case {"day": str(day)} if len(data) == 1:
            with suppress(ValueError):
                return Line(date.fromisoformat(day).isoformat(), "day")
    raise RulesError("journal", f"cannot have the line {quoted(data)}.")


def read_lines(data: Json) -> list[Line]:
    if not isinstance(data, list):
        raise RulesError("journal", f"must be a list, not {quoted(data)}.")
    return [Line(each) if type(each) is str else _read_line(each) for each in data]


class CampaignWriter:
    """For one game. Its writers remember what has not changed from one call to the next."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._members, self._cast = MemberWriter(game), MemberWriter(game)
        self._own, self._position = Writer(), PositionWriter()
        self._encounters, self._adventures = PreparedWriter(game), PreparedWriter(game)

    def write(self, campaign: Campaign) -> dict[str, Json]:
        own, party = self._own([campaign, campaign.party])
        members = self._members.write(campaign.party.members)
        scene = campaign.scene and self.write_scene(campaign.scene)
        prepared = {
            "encounters": self._encounters.write(campaign.encounters),
            "adventures": self._adventures.write(campaign.adventures),
        }
        copies = write_copies(campaign.party.packs)
        prepared = {shelf: things for shelf, things in prepared.items() if things}
        return {**own, "party": party, "members": members, "scene": scene, **prepared, **copies}

    def read(self, id: str, data: Json, journal: Sequence[Line]) -> Campaign:
        having(data, "campaign", "party", "members")
        with using(copies := copies_in(data)):
            return self._read(id, less(data, COPIES), journal=tuple(journal), packs=copies)

    def _read(self, id: str, data: Json, **apart: object) -> Campaign:
        party, apart["members"] = data["party"], self._members.read(data["members"])
        party = read_with(self._game.party, party, "party", **apart)
        scene, real_dice = data.get("scene"), data.get("real_dice") is True
        scene = None if scene is None else self.read_scene(scene, real_dice=real_dice)
        return read_with(
            Campaign,
            less(data, "party", "members", "scene", *MOST_PREPARED),
            "campaign",
            id=id,
            party=party,
            scene=scene,
            encounters=self._encounters.read(
                data.get("encounters", []), "encounters", read_encounter
            ),
            adventures=self._adventures.read(
                data.get("adventures", []), "adventures", read_adventure
            ),
        )

    def write_scene(self, scene: FightScene) -> Json:
        now = scene.fight.position
        stakes = now.stakes or Stakes("", {})
        own, staked = Writer()([scene, stakes])
        cast = dict(zip(stakes.cast, self._cast.write(stakes.cast.values()), strict=True))
        kind = next(k for k, each in self._game.fights.items() if isinstance(scene.fight, each))
        return {**own, "kind": kind, "state": self._position(now), "stakes": staked, "cast": cast}

    def read_scene(self, data: Json, *, real_dice: bool) -> FightScene:
        parts = "kind", "state", "stakes", "cast"
        kind, state, stakes, cast = having(data, "scene", *parts)
        fights = self._game.fights if self._game.has("fights") else {}
        if not isinstance(kind, str) or kind not in fights:
            raise RulesError("scene", f"cannot be of the kind {quoted(kind)}.")
        having(cast, "cast")
        cast = dict(zip(cast, self._cast.read(list(cast.values())), strict=True))
        now = read_position(state, board_of(fights[kind]), self._game.rulings)
        now = replace(
            now, real_dice=real_dice, stakes=read_with(Stakes, stakes, "stakes", cast=cast)
        )
        try:
            fight = fights[kind].resumed(now)
            fight.view()
        except (LookupError, StopIteration, TypeError, ValueError, ArithmeticError) as error:
            raise RulesError("scene", "has parts that do not fit together.") from error
        return read_with(FightScene, less(data, *parts), "scene", fight=fight)
