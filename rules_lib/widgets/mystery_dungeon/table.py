"""Mystery Dungeon's table."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.players import Player
from rules_lib.engine.text.checks import Limits, RulesError
from rules_lib.engine.text.html import NBSP, Html, join
from rules_lib.engine.text.words import when
from rules_lib.mystery_dungeon import Encounter, Explorer, Fighter, Party, Rulings, ready_made
from rules_lib.mystery_dungeon.fight.board import MOST_FIGHTERS
from rules_lib.mystery_dungeon.fight.combatant import DEAD
from rules_lib.mystery_dungeon.fight.menu import BAG, NO_MOVE, OTHER
from rules_lib.mystery_dungeon.party import STORY_AWARD
from rules_lib.mystery_dungeon.prep.foes import BESTIARY
from rules_lib.mystery_dungeon.rules.items import MONEY
from rules_lib.mystery_dungeon.rulings import BETWEEN_FIGHTS, FRIENDS, LEADS, WILD_FOES
from rules_lib.mystery_dungeon.sheets.explorer import LEVEL
from rules_lib.mystery_dungeon.sheets.fighter import XP
from rules_lib.mystery_dungeon.sheets.growth import LEVEL_XP
from rules_lib.mystery_dungeon.sheets.records import FIRST_MONEY, blank_explorer
from rules_lib.play.activities import Deed
from rules_lib.play.form import Inputs
from rules_lib.pokedex.records import picked

from ..kit.composites import Rows
from ..kit.controls import Choice, Group, Name, Number, Select
from ..kit.picker import SpeciesPicker, badges
from ..table import adventure_page, panel, town, usual
from ..table.host import Activity, FightForm, Host, Maker, Newcomer, Share, Signs, bag_html
from ..table.starters import GOOD_AT, Starter, at_their_best
from ..table.usual import giving, marked
from .asks import AMOUNT, THING, with_made_up
from .cards import could_know, printed
from .errands import Errands
from .parts import EXPLORER_STEPS, FOE_STEPS, GAME
from .sheet_activities import errands, explorers, in_town, rolls

_LEVEL = Number("level", "Level", 5, LEVEL)
_WILD = (SpeciesPicker("species", "Species", "Rattata"), _LEVEL)
_GOOD_AT = {
    **{stat: GOOD_AT[stat] for stat in ("hp", "attack", "special_attack", "special_defense")},
    "initiative": "Acts first",
    "strength": "Hits hard",
}
_FILLED = {"quick": "Choose for me", "blank": "A blank sheet"}
_DUNGEONS = {
    "meadow": "Clover Maze",
    "forest": "Bramble Wood",
    "cave": "Echo Cave",
    "water": "Ripple Grotto",
    "mountain": "Gusty Peak",
    "ruins": "Mossy Ruins",
    "desert": "Amber Dunes",
    "snow": "Frost Hollow",
}


def _wild(asked: Inputs, rulings: Rulings) -> Fighter:
    return BESTIARY.foe(picked(asked["species"]), asked["level"], rulings)


def _newcomer(asked: Inputs, rulings: Rulings) -> tuple[str, Fighter]:
    foe = _wild(asked, rulings) if asked["species"] else ready_made.foes()[asked["foe"]]
    return foe.name, foe


def _new_explorer(asked: Inputs, rulings: Rulings) -> Explorer:
    species, level = picked(asked["species"]), asked["level"]
    if asked["filled"] == "quick":
        return replace(Explorer.quick(species, level=level, rulings=rulings), money=FIRST_MONEY)
    return replace(blank_explorer(species), level=level, rulings=rulings)


def _to_choose(explorer: Explorer) -> str:
    """The card below the steps has every warning. This is the first, and moves to pick from."""
    moves = () if explorer.moves else explorer.learnable
    could = [f"It could know {could_know(moves)}"] if moves else []
    return " ".join([*explorer.warnings[:1], *could])


def _living(party: Party) -> list[Member[Any]]:
    return [each for each in explorers(party) if DEAD not in each.statuses]


def _fight(party: Party) -> FightForm:
    kept = {m.id: m.sheet for m in party.members if isinstance(m.sheet, Fighter)}
    known = ready_made.foes() | kept
    names = {key: f"{party.name(key)} (yours)" if key in kept else key for key in known}

    def foes(asked: Inputs) -> list[Fighter]:
        named = [known[row["foe"]] for row in asked["foes"] for _ in range(row["number"])]
        return named + [_wild(row, party.rulings) for row in asked["wild"]]

    def start(foes: Sequence[Fighter], asked: Inputs) -> Encounter:
        return party.fight(foes, who=asked["who"])

    row = (
        Select("foe", "Foe", "Zubat", names),
        Number("number", "How many", 1, Limits(1, MOST_FIGHTERS)),
    )
    some = Limits(0, MOST_FIGHTERS)
    asks = (
        Rows("foes", "foe", [], row, limits=some),
        Rows("wild", "wild Pokémon", [], _WILD, limits=some),
        Group("Who fights", [usual.who_takes_part(party, "On your side")], folded=True),
    )
    about = "These foes' figures are ours. To keep a foe of your own, press “Build by hand”."
    return FightForm("Fight", asks, marked(WILD_FOES.evidence, about), foes, start)


def _rewards(party: Party) -> Activity:
    def deeds(asked: Inputs) -> Iterator[Deed]:
        if not asked["who"]:
            raise RulesError("someone", "must be ticked to get it.")
        more = {name: asked[name] for name in ("story_points", "money")}
        yield Deed(
            "Give it", giving(party.awarded, asked["xp"], *asked["who"], **more), primary=True
        )

    asks = (
        Number("xp", "Experience each", 20, XP),
        Number("story_points", "Story points each", 0, STORY_AWARD),
        Number("money", "Money each", 0, MONEY),
        usual.who_takes_part(party, "For", _living(party)),
    )
    about = "A fight that is won gives its own XP. An adventure earns 7 to 10 story points."
    return Activity("Rewards", deeds, asks, about)


def _loot(party: Party, finders: Mapping[str, str]) -> Activity:
    finder = Select("finder", "Who takes it?", next(iter(finders)), finders)

    def deeds(asked: Inputs) -> Iterator[Deed]:
        item, money = Errands(party, asked["finder"], asked).loot()
        thing = asked["thing"].strip()
        yield from usual.finds(party, thing) if thing and not party.proper_name(thing) else [item]
        yield money
        yield from usual.partings(party)

    return Activity(
        "Loot",
        deeds,
        [finder, AMOUNT, with_made_up(replace(THING, default="Oran Berry"), party)],
        "For a chest, a find or a present. Type any name, for a thing that is only for the story.",
    )


def _travel(party: Party) -> Activity:
    def deeds(asked: Inputs) -> Iterator[Deed]:
        if party.dungeon:
            yield Deed("Go back to town", giving(party.travelled), primary=True)
        if asked["dungeon"] != party.dungeon:
            go = giving(party.travelled, asked["dungeon"])
            yield Deed("Set out", go, f"for {asked['dungeon']}", primary=not party.dungeon)

    about = (
        f"You are in {party.dungeon}. The shops are back in town."
        if party.dungeon
        else "You are in town. The shops, the bank and the storeroom are open."
    )
    return Activity("Travel", deeds, [Name("dungeon", "Where to?", "Glowcap Hollow")], about)


def _friends(party: Party, player: Player) -> Activity:
    def deeds(_asked: Inputs) -> Iterator[Deed]:
        for name in party.friends_at_home:
            yield Deed(name, giving(party.invited, name, player), group="Play as")

    about = "Tap a friend to play as it, at your own level. Your explorer waits in reserve."
    return Activity(
        "Friends", deeds, about=marked(FRIENDS.evidence, about), icon="paw-print", share=Share.ALL
    )


def _carried(explorer: Explorer) -> str:
    things = Counter(each.name for each in explorer.bag.items)
    stored = Counter(each.name for each in explorer.stored)
    bag, storeroom = (
        ", ".join(name + when(n > 1, f" ×\N{NO-BREAK SPACE}{n}") for name, n in each.items())
        for each in (things, stored)
    )
    parts = (
        f"{explorer.money:,} money",
        bag or "Empty bag",
        when(explorer.bag.hands, f"Holds {', '.join(each.name for each in explorer.bag.hands)}"),
        when(explorer.banked, f"Bank: {explorer.banked:,}"),
        when(stored, f"Storeroom: {storeroom}"),
    )
    return " · ".join(filter(None, parts))


class _Host(Host[Party]):
    card = staticmethod(printed)
    leads = LEADS
    mighty = (
        "In this game {name} gets its numbers from points, like everyone else, so it will not be "
        "as mighty as you expect. It may steal the story, though. Ask your DM first."
    )
    signs = Signs(
        grass="Explore a dungeon",
        town="Go to town",
        in_town="Kecleon's shop, the café and the bank",
        tools="DM's tools",
    )
    folded_groups = (NO_MOVE, BAG, OTHER)
    makers: ClassVar[Mapping[str, Maker]] = {
        "explorer": Maker(
            "An explorer",
            [
                SpeciesPicker("species", "Species", "Eevee"),
                _LEVEL,
                Choice("filled", "Points, moves and skills", "quick", _FILLED),
            ],
            _new_explorer,
            EXPLORER_STEPS,
            _to_choose,
        ),
        "foe": Maker("A foe", _WILD, _wild, FOE_STEPS),
    }
    newcomer = Newcomer(
        [
            Select("foe", "Who", "Zubat", {name: name for name in ready_made.foes()}),
            Group(
                "Or any species",
                [SpeciesPicker("species", "Species", "", optional=True), _LEVEL],
                folded=True,
            ),
        ],
        _newcomer,
    )

    def ready_made(self, rulings: Rulings) -> Mapping[str, Sequence[Any]]:
        return {
            f"{name} the {each.entry.name}": [replace(each, rulings=rulings)]
            for name, each in ready_made.explorers().items()
        }

    def starters(self, rulings: Rulings) -> Sequence[Starter]:
        teams = [[each] for each in ready_made.starters(rulings)]
        return at_their_best(teams, lambda each: vars(each.fighter), _GOOD_AT)

    def gaps(self, sheet: Explorer | Fighter) -> Sequence[str]:
        if not isinstance(sheet, Explorer):
            return []
        return [*sheet.unspent, *["It has no moves yet."] * (not sheet.moves)]

    def fight_form(self, party: Party) -> FightForm:
        return _fight(party)

    def activities(self, party: Party) -> Iterator[Activity]:
        yield _rewards(party)
        if finders := {each.id: party.name(each) for each in _living(party)}:
            yield _loot(party, finders)
        yield _travel(party)

    def wilds(self, place: str) -> str:
        return _DUNGEONS[place]

    def gone_to(self, party: Party, place: str) -> Party:
        dungeon = _DUNGEONS.get(place, "")
        return party if dungeon == party.dungeon else party.travelled(dungeon)

    def is_in_town(self, party: Party) -> bool:
        return not party.dungeon

    def town(self, party: Party, player: Player) -> Iterator[Activity]:
        if party.dungeon:
            return
        team = (each for each in _living(party) if each.player == player.id)
        if visitor := min(team, key=lambda each: each.benched, default=None):
            yield from in_town(party, visitor)
        if party.friends_at_home:
            yield _friends(party, player)
        about = marked(BETWEEN_FIGHTS.evidence, "A rest here or in a dungeon is free.")
        yield town.centre(party, about, "Home")

    def own_activities(self, party: Party, member: Member[Any]) -> Iterator[Activity]:
        yield rolls(party, member)
        if isinstance(member.sheet, Explorer):
            yield from errands(party, member)

    def about(self, party: Party, member: Member[Any]) -> Html:
        if not isinstance(sheet := member.sheet, Explorer):
            return join(badges(sheet.types), f" Foe · worth {sheet.xp}", NBSP, "XP")
        news = when(sheet.xp >= LEVEL_XP, " · can level up") or when(
            sheet.offered, " · can learn a move"
        )
        kind = join(f"Level {sheet.level} ", sheet.entry.name)
        return join(badges(sheet.entry.types), " ", kind, " · ", sheet.xp, NBSP, f"XP{news}")

    def holdings(self, party: Party) -> Mapping[str, object]:
        bags = {
            f"{party.name(m)} has": _carried(m.sheet) for m in explorers(party) if not m.benched
        }
        return {"Where": party.dungeon or "In town", "Shared bag": bag_html(party)} | bags


HOST = _Host()


class TablePanel(panel.TablePanel):
    """A Mystery Dungeon campaign: the party, the scene in play, and the journal."""

    _game, _host = GAME, HOST
    _switches = (*Rulings.switches(), *Rulings.house_values())


class AdventurePanel(adventure_page.AdventurePanel, TablePanel):
    """The journey, played at the table."""
