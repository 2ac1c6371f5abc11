"""One thing that is handed over, as a link's code or as a file."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import SystemRandom
from typing import Literal

from rules_lib.engine.adventures.adventure import Adventure, FoeGroup
from rules_lib.engine.parties.items import Item
from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.packs import Homebrew, using
from rules_lib.engine.parties.players import Player
from rules_lib.engine.text.checks import RulesError, quoted
from rules_lib.games import Game, game_called

from .campaign import CampaignWriter, FightScene
from .codes import VERSION
from .copies import copies_in, with_copies
from .members import MemberWriter
from .prepared import read_adventure, read_encounter, write_prepared
from .records import Json, Writer, having, read
from .stamps import Stamp

FORMAT = "tall-grass-hand-over"
PACK = "pack"  # the kind that is for no one game, and that no table takes
WHERE_PACKS_GO = "Open it on the page “Make your own Pokémon”."
Kind = Literal["member", "team", "encounter", "adventure", "fight"]
Thing = Member[object] | FoeGroup | Adventure | FightScene
NOUNS: Mapping[str, str] = {
    "member": "a character",
    "team": "a player's team",
    "encounter": "an encounter",
    "adventure": "an adventure",
    "fight": "a fight",
    "glimpse": "a fight to watch",
}


@dataclass(frozen=True)
class Glimpse:
    """A fight to look at, in words: who is on its `sides`, and its latest `news`."""

    sides: tuple[str, ...]
    news: tuple[str, ...] = ()


@dataclass(frozen=True)
class Team:
    """A player, and all of their members."""

    player: Player
    members: tuple[Member[object], ...]


@dataclass(frozen=True)
class Parcel:
    """`stamps` are the thing's own, and for a team or a fight those of the members in it.

    A fight that is not `seeded` travels without its seed, and is given a new one as it is read.
    `items` are the made-up ones that an adventure's loot names. `copies` are of the species
    and moves that the thing names, once it has been read.
    """

    game: Game
    thing: Thing | Team
    stamps: Mapping[str, Stamp] = field(default_factory=dict, hash=False)
    seeded: bool = True
    items: tuple[Item, ...] = ()
    copies: tuple[Homebrew, ...] = ()

    @property
    def kind(self) -> Kind:
        if isinstance(self.thing, Member):
            return "member"
        if isinstance(self.thing, Team):
            return "team"
        if isinstance(self.thing, FoeGroup):
            return "encounter"
        return "adventure" if isinstance(self.thing, Adventure) else "fight"


def _write_thing(game: Game, thing: Thing | Team) -> Json:
    if isinstance(thing, Team):
        return {
            "player": Writer()(thing.player),
            "members": MemberWriter(game).write(thing.members),
        }
    if isinstance(thing, Member):
        return MemberWriter(game).write([thing])[0]
    if not isinstance(thing, FightScene):
        return write_prepared(game, thing)
    written = CampaignWriter(game).write_scene(thing)
    written["state"].pop("history", None)  # it would double a link's length, and may hold secrets
    # The log packs far smaller as a whole than a page at a time.
    play = written["state"]["play"]
    play.pop("packed", None)
    play["log"] = Writer()(thing.fight.position.log)
    return written


def write_parcel(game: Game, parcel: Parcel | Glimpse) -> dict[str, Json]:
    if isinstance(parcel, Glimpse):
        return {"game": game.slug, "kind": "glimpse", "thing": Writer()(parcel)}
    thing = _write_thing(game, parcel.thing)
    if not parcel.seeded:
        del thing["state"]["play"]["seed"]
    things, stamps = with_copies({"thing": thing}), Writer()(parcel.stamps)
    items = {"items": Writer()(parcel.items)} if parcel.items else {}
    return {"game": game.slug, "kind": parcel.kind, **things, "stamps": stamps, **items}


def parcel_file(game: Game, parcel: Parcel | Glimpse) -> str:
    parts = {"format": FORMAT, "version": VERSION, **write_parcel(game, parcel)}
    return json.dumps(parts, indent=1, ensure_ascii=False) + "\n"


def heading_of(parts: Json) -> tuple[Game, str]:
    """Its game, and what it is in words. This loads no game."""
    if isinstance(parts, dict) and parts.get("kind") == PACK:
        raise RulesError("it", f"is a pack. {WHERE_PACKS_GO}")
    game, kind = having(parts, "it", "game", "kind")
    if not isinstance(kind, str) or kind not in NOUNS:
        raise RulesError("kind", f"cannot be {quoted(kind)}.")
    return game_called(game), NOUNS[kind]


def _read_fight(game: Game, data: Json) -> tuple[FightScene, bool]:
    """Also whether it came with its seed. No die is rolled until a table takes it."""
    (state,) = having(data, "scene", "state")
    (play,) = having(state, "state", "play")
    having(play, "play")
    dice = {"seed": str(SystemRandom().getrandbits(64))} | play
    data = data | {"state": state | {"play": dice}}
    return CampaignWriter(game).read_scene(data, real_dice=True), "seed" in play


def _read_team(game: Game, data: Json) -> Team:
    player, members = having(data, "team", "player", "members")
    if not (party := game.party(MemberWriter(game).read(members))).members:
        raise RulesError("team", "has nobody in it.")
    return Team(read(Player, player, "player"), tuple(party.members))


def read_parcel(parts: Json) -> Parcel | Glimpse:
    game, _ = heading_of(parts)
    with using(copies := copies_in(parts)):
        parcel = _read_parcel(game, parts)
    return replace(parcel, copies=copies) if isinstance(parcel, Parcel) else parcel


def _read_parcel(game: Game, parts: Json) -> Parcel | Glimpse:
    (data,) = having(parts, "it", "thing")
    thing: Thing | Team
    seeded = True
    match parts["kind"]:
        case "glimpse":
            glimpse: Glimpse = read(Glimpse, data, "fight")
            return glimpse
        case "member":
            thing = MemberWriter(game).read([data])[0]
        case "team":
            thing = _read_team(game, data)
        case "encounter":
            thing = read_encounter(game, data)
        case "adventure":
            thing = read_adventure(game, data)
        case _:
            thing, seeded = _read_fight(game, data)
    stamps = read(dict[str, Stamp], parts.get("stamps", {}), "stamps")
    return Parcel(
        game, thing, stamps, seeded, read(tuple[Item, ...], parts.get("items", []), "items")
    )
