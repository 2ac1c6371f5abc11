"""Core Roll's table."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle
from typing import ClassVar, cast

from rules_lib.core_roll import Party, Pokemon, Rulings, Trainer
from rules_lib.core_roll.party import Grant
from rules_lib.core_roll.prep.growing import next_special, owed
from rules_lib.core_roll.ready_made import STARTERS, partners
from rules_lib.core_roll.rules.pools import STAT, pool_name
from rules_lib.core_roll.rulings import EXTRAS, GROWING, LEADS, NEW_POKEMON, STATS
from rules_lib.core_roll.sheets.characters import OTHER_STAT, Character, called, newly_met
from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.players import Player
from rules_lib.engine.text.html import join
from rules_lib.engine.text.words import when
from rules_lib.play.activities import Deed
from rules_lib.play.form import Inputs
from rules_lib.play.outings import Outing
from rules_lib.pokedex.records import picked
from rules_lib.store.campaign import Campaign

from ..kit.clocks import drawn
from ..kit.controls import Control, Layout, Name, Select
from ..kit.picker import badges
from ..table import adventure_page, panel, town, usual
from ..table.host import Activity, Host, Maker, Share, Signs, team
from ..table.starters import Starter
from ..table.usual import giving, marked
from . import wild
from .cards import printed
from .clocks import clocks
from .market import market
from .parts import GAME, NAME, POKEMON_STEPS, SPECIES, TRAINER_STEPS
from .rolling import in_the_scene, on_a_sheet

_GROW = marked(GROWING.evidence, "The GM says when. For anything else, press “Change the sheet”.")
_HARM = marked(EXTRAS.evidence, "Harm is a condition. It costs a die when it gets in the way.")
_PRICES = marked(GROWING.evidence, "Ask for anything. The GM sets the prices.")
_CONDITION = Name("condition", "Condition", "Hurt", hint="Such as Hurt, Tired or Scared.")


def _trainers(party: Party) -> list[Member[Character]]:
    return [each for each in party.members if isinstance(each.sheet, Trainer)]


def _conditions(party: Party, members: Sequence[Member[Character]]) -> Activity:
    def deeds(asked: Inputs) -> Iterator[Deed]:
        new = asked["condition"]
        for each in (m for m in members if new not in m.statuses):
            give = giving(party.left_with, each, statuses=[*each.statuses, new])
            yield Deed(party.name(each), give, f"is {new}", "Give it to", id=each.id)
        for each in members:
            for old in each.statuses:
                lift = giving(
                    party.left_with, each, statuses=[s for s in each.statuses if s != old]
                )
                yield Deed(old, lift, group=f"{party.name(each)} is no longer")

    return Activity("Conditions", deeds, [_CONDITION], _HARM)


def _catch(party: Party) -> Activity:
    def deeds(asked: Inputs) -> Iterator[Deed]:
        catch = newly_met(picked(asked["species"]))
        yield Deed("It joins", giving(party.caught, catch, by=asked["by"] or None), primary=True)

    trainers = {each.id: party.name(each) for each in _trainers(party)} | {"": "Nobody"}
    asks = (
        replace(SPECIES, default="Pidgey"),
        Select("by", "Caught by", next(iter(trainers)), trainers),
    )
    about = "Roll for it first. Afterwards, tap it in the party to give it traits."
    return Activity("Catch", deeds, asks, marked(GROWING.evidence, about))


def _earner(member: Member[Character], grant: Grant) -> str:
    """Its player, if a story has granted it that."""
    return when(grant in owed(member), member.player)


def _growing(
    member: Member[Character], deeds: Callable[[Inputs], Iterator[Deed]], asks: Layout
) -> Activity:
    share = Share.MARKED if owed(member) else Share.NONE
    return Activity("Grow", deeds, asks, _GROW, share=share)


def _training(party: Party, member: Member[Character], trainer: Trainer) -> Activity:
    def deeds(asked: Inputs) -> Iterator[Deed]:
        learn = giving(party.taught, member, asked["special"])
        yield Deed("Learn it", learn, player=_earner(member, Grant.SPECIAL))
        for stat, dice in trainer.stats.items():
            if dice < STAT.high:
                train, player = giving(party.trained, member, stat), _earner(member, Grant.STAT)
                yield Deed(stat, train, f"to {pool_name(dice + 1)}", "Raise a Stat", player=player)

    special = Name("special", "A new special move", next_special(trainer) or "Quick Throw")
    return _growing(member, deeds, [special])


def _growth(party: Party, member: Member[Character], pokemon: Pokemon) -> Activity:
    moves = {m.name: m.name for m in pokemon.entry.moves if m.name not in pokemon.moves}

    def deeds(asked: Inputs) -> Iterator[Deed]:
        if moves:
            learn = giving(party.taught, member, asked["move"])
            yield Deed("Learn it", learn, player=_earner(member, Grant.MOVE))
        for each in pokemon.entry.all_evolutions:
            evolve = giving(party.evolved, member, each.into)
            yield Deed(
                each.into, evolve, group="Evolve into", player=_earner(member, Grant.EVOLUTION)
            )

    asks: list[Control] = [Select("move", "A new move", next(iter(moves)), moves)] if moves else []
    return _growing(member, deeds, asks)


class _Host(Host[Party]):
    card = staticmethod(printed)
    leads = LEADS
    mighty = (
        "In this game Pokémon have no stats, so {name} rolls the same dice as any other. "
        "It may steal the story, though. Ask your GM first."
    )
    catching = staticmethod(wild.catching)
    signs = Signs(town="Visit town", in_town="The Pokémon Center and the market")
    shortcuts: ClassVar[Mapping[str, tuple[str, str, str]]] = {
        "Roll": ("Try something", "Say what you do, and roll", "rolling-dices")
    }
    makers: ClassVar[Mapping[str, Maker]] = {
        "trainer": Maker(
            "A trainer",
            [NAME],
            lambda asked, _: Trainer(name=asked["name"]),
            TRAINER_STEPS,
            lambda _: marked(STATS.evidence, "Name your own Stats, or give ours 3, 2 and 1 dice."),
        ),
        "pokemon": Maker(
            "A Pokémon",
            [SPECIES],
            lambda asked, _: newly_met(picked(asked["species"])),
            POKEMON_STEPS,
            lambda _: marked(NEW_POKEMON.evidence, "Try one strength and one weakness as traits."),
        ),
    }

    def ready_made(self, rulings: Rulings) -> Mapping[str, Sequence[Member[object]]]:
        return {f"{one.name} and {called(other)}": team(one, other) for one, other in partners()}

    def starters(self, rulings: Rulings) -> Sequence[Starter]:
        trainers = cycle(trainer for trainer, _ in partners())
        return [
            Starter(
                (next(trainers), replace(newly_met(species), moves=moves, traits=traits)),
                f"{traits[0]}, but {traits[1].lower()}",
                f"+1 die when being {traits[0].lower()} helps",
            )
            for species, (moves, traits) in STARTERS.items()
        ]

    def gaps(self, sheet: Character) -> Sequence[str]:
        if isinstance(sheet, Pokemon):
            return ["It has no traits, so none can give it a die."] * (not sheet.traits)
        if max(sheet.stats.values()) <= OTHER_STAT:
            return ["No Stat has more than one die. Ready-made trainers have 3, 2 and 1."]
        empty = (name for name, dice in sheet.stats.items() if not dice)
        return [f"{each} has no dice, so you roll two and keep the worse." for each in empty]

    def activities(self, party: Party) -> Iterator[Activity]:
        yield in_the_scene(party)
        yield clocks(party)
        yield _conditions(party, [each for each in party.members if not each.benched])
        yield _catch(party)
        yield usual.bag(party, _PRICES)
        yield usual.money(party)

    def outings(self, campaign: Campaign, outing: Outing) -> Iterator[Deed]:
        yield wild.walk(cast(Party, campaign.party), outing)

    def town(self, party: Party, player: Player) -> Iterator[Activity]:
        yield town.centre(party, marked(EXTRAS.evidence, "A rest lifts every condition."))
        yield market(party, player)

    def own_activities(self, party: Party, member: Member[Character]) -> Iterator[Activity]:
        yield on_a_sheet(party, member)
        yield _conditions(party, [member])
        if isinstance(sheet := member.sheet, Trainer):
            yield _training(party, member, sheet)
        else:
            yield _growth(party, member, sheet)

    def about(self, party: Party, member: Member[Character]) -> str:
        if isinstance(sheet := member.sheet, Trainer):
            return ", ".join(f"{name}\N{NO-BREAK SPACE}{n}" for name, n in sheet.stats.items())
        words = ", ".join(filter(None, [when(sheet.name, sheet.entry.name), *sheet.traits]))
        return join(badges(sheet.entry.types), " ", words or "No traits yet")

    def holdings(self, party: Party) -> Mapping[str, object]:
        return {"Clocks": drawn(party.clocks), **super().holdings(party)}


HOST = _Host()


class TablePanel(panel.TablePanel):
    """A Core Roll campaign: the party, its rolls and clocks, and the journal."""

    _game, _host = GAME, HOST
    _switches = tuple(Rulings.switches())


class AdventurePanel(adventure_page.AdventurePanel, TablePanel):
    """The journey, played at the table."""
