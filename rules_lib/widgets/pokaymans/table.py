"""Po kay mans' table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, cast

from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.players import Player
from rules_lib.engine.text.checks import Limits, RulesError
from rules_lib.engine.text.html import join
from rules_lib.engine.text.words import count, when
from rules_lib.play.activities import Deed, Roller
from rules_lib.play.form import Inputs
from rules_lib.play.matches import natives
from rules_lib.play.outings import Outing
from rules_lib.play.scenes import begun
from rules_lib.pokaymans import Battle, Exploration, Party, Pokemon, Rulings, Trainer, ready_made
from rules_lib.pokaymans.fight.exploration import MOST_WILD
from rules_lib.pokaymans.fight.lineup import is_trainer
from rules_lib.pokaymans.fight.menu import DISCARDING
from rules_lib.pokaymans.fight.team import MOST_TEAMS
from rules_lib.pokaymans.prep.foes import BESTIARY
from rules_lib.pokaymans.ready_made import STARTERS, TRAINERS
from rules_lib.pokaymans.rulings import AFFECTION, LEVEL_UP, TEAMS
from rules_lib.pokaymans.sheets.records import pokemon_from, trainer_from
from rules_lib.pokaymans.sheets.trainer import BADGES
from rules_lib.pokedex.records import picked
from rules_lib.store.campaign import Campaign

from ..fights.card_stage import CardStage
from ..kit.composites import Rows
from ..kit.controls import Group, Name, Number, Toggle, controls_in
from ..kit.picker import SpeciesPicker, badges
from ..kit.picks import Picks
from ..table import adventure_page, panel, town, usual
from ..table.deeds import emblem, view
from ..table.host import Activity, FightForm, Host, Maker, Newcomer, Signs, bag_html, team
from ..table.starters import GOOD_AT, Starter, at_their_best
from ..table.usual import giving, marked
from .cards import printed, spare_points
from .deeds import pokemon_activities, trainer_activities
from .games import TEAM, WOOD, period
from .parts import BOOSTS, GAME, NATURE, NICKNAME, POKEMON_STEPS, SPECIES, SUIT_MOVES, TRAINER_STEPS

_GROWN = Number("badges", "Level the foes up by this many badges", 0, BADGES)
_WILD = Rows(
    "wild",
    "wild Pokémon",
    [],
    [
        SpeciesPicker("species", "Wild Pokémon", "Pidgey"),
        Group("Its nature, moves and boosts", [NATURE, NICKNAME, *SUIT_MOVES, BOOSTS], folded=True),
    ],
    limits=Limits(0, MOST_TEAMS),
)
# A rival is nobody from the party, so its sheets offer no members.
_RIVAL = [replace(each, character="") for each in TEAM]
_RIVALS = Rows("rivals", "trainer", [], _RIVAL, limits=Limits(0, MOST_TEAMS))
_LOCALS = Rows(
    "wild",
    "wild Pokémon",
    [{"species": each} for each in WOOD],
    [SpeciesPicker("species", "Species", WOOD[0])],
    limits=Limits(1, MOST_WILD),
)


def _grown(pokemon: Pokemon, times: int, rulings: Rulings) -> Pokemon:
    for _ in range(times):
        pokemon = pokemon.level_up(rulings=rulings)
    return pokemon


def _who_goes(party: Party) -> Picks:
    """Trainers bring their own Pokémon, so only they are listed, if any are along."""
    trainers = [each for each in party.members if is_trainer(each)]
    along = any(not each.benched for each in trainers)
    return usual.who_takes_part(party, "Who goes", trainers if along else None)


def _ticked(asked: Inputs) -> list[str]:
    if not asked["who"]:
        raise RulesError("someone", "must be ticked first.")
    return list(asked["who"])


def _battle(party: Party) -> FightForm:
    def foes(asked: Inputs) -> list[Pokemon | Trainer]:
        def foe(parts: Inputs) -> Pokemon:
            return _grown(pokemon_from(parts), asked["badges"], party.rulings)

        named: list[Pokemon | Trainer] = [*map(foe, asked["wild"])]
        for rival in asked["rivals"]:
            named += [trainer_from(rival["trainer"], party.rulings), *map(foe, rival["pokemon"])]
        return named

    def start(foes: Sequence[Pokemon | Trainer], asked: Inputs) -> Battle:
        return party.fight(foes, who=_ticked(asked), combined=asked["combined"])

    shared = Toggle("combined", "The foes share one hand", False)
    more = [_RIVALS, _GROWN, shared, _who_goes(party)]
    asks = _WILD, Group("Rival trainers, and who goes", more, folded=True)
    about = "To catch a wild Pokémon, land the knockout with your trainer's own attack."
    return FightForm("Battle", asks, about, foes, start)


def _trip(party: Party) -> Activity:
    def start(asked: Inputs) -> Exploration:
        kinds = (Pokemon(species=picked(each["species"])) for each in asked["wild"])
        wild = [_grown(each, asked["badges"], party.rulings) for each in kinds]
        return party.trip(wild, who=_ticked(asked))

    return Activity(
        "Explore",
        lambda asked: [Deed("Begin the trip", giving(start, asked), primary=True)],
        [_who_goes(party), Group("The Pokémon that live here", [_LOCALS, _GROWN], folded=True)],
        "Track, Care and Explore your way to the next town. You keep what you catch.",
    )


def _badge(party: Party) -> Activity:
    def deeds(asked: Inputs) -> Iterator[Deed]:
        who = _ticked(asked)
        yield Deed("Win a badge", lambda roll: party.awarded_badge(*who, draw=roll), primary=True)

    about = "Each Pokémon draws cards for its boosts. Every second badge gives a trainer points."
    asks = [usual.who_takes_part(party, "For")]
    return Activity("Badge", deeds, asks, marked(LEVEL_UP.evidence, about))


class _Host(Host[Party]):
    card = staticmethod(printed)
    leads = TEAMS
    stage, folded_groups = CardStage, (DISCARDING,)
    signs = Signs(
        town="Visit the City", in_town="The Pokémon Center and the gym", rest="Rest in the City"
    )
    real_dice = "We use real cards and coins"
    makers: ClassVar[Mapping[str, Maker]] = {
        "pokemon": Maker(
            "A Pokémon",
            [SPECIES],
            lambda asked, _: Pokemon(species=picked(asked["species"])),
            POKEMON_STEPS,
        ),
        "trainer": Maker(
            "A trainer",
            [Name("name", "Name", "Trainer")],
            lambda asked, rulings: Trainer(
                name=asked["name"], trainer_class="sporting", rulings=rulings
            ),
            TRAINER_STEPS,
            spare_points,
        ),
    }
    newcomer = Newcomer(
        [SPECIES], lambda asked, _: ((one := picked(asked["species"])).name, Pokemon(species=one))
    )

    def ready_made(self, rulings: Rulings) -> Mapping[str, Sequence[Any]]:
        return {name: team(*pair) for name, pair in ready_made.teams(rulings).items()}

    def starters(self, rulings: Rulings) -> Sequence[Starter]:
        teams = [
            (replace(TRAINERS[who], rulings=rulings), Pokemon(species=species, nature=nature))
            for species, (nature, who) in STARTERS.items()
        ]

        def stats(pokemon: Pokemon) -> Mapping[str, int]:
            fighter = pokemon.fighter(rulings=rulings)
            return vars(fighter) | {"hp": fighter.hp(rulings=rulings)}

        statuses = {"affect": "Makes its status moves stick", "resist": "Shrugs off status moves"}
        return at_their_best(teams, stats, GOOD_AT | statuses)

    def gaps(self, sheet: Pokemon | Trainer) -> Sequence[str]:
        if isinstance(sheet, Trainer) and any(sheet.points_left.values()):
            return [spare_points(sheet)]
        return []

    def fight_form(self, party: Party) -> FightForm:
        return _battle(party)

    def activities(self, party: Party) -> Iterator[Activity]:
        yield from (each(party) for each in (_trip, _badge))
        yield usual.bag(party, priced=False)
        if party.wares:
            yield usual.money(party, "This game has no money, but your made-up items have prices.")

    def outings(self, campaign: Campaign, outing: Outing) -> Iterator[Deed]:
        party, place = cast(Party, campaign.party), outing.place

        def trip(_roll: Roller) -> Campaign:
            wild = natives(party, BESTIARY, place, outing.seed, len(WOOD))
            return begun(campaign, party.trip(cast(list[Pokemon], wild)), place)

        detail = f"Track, Care and Explore your way through {self.wilds(place)}"
        yield Deed("Go on a trip", trip, detail, picture=view(place, emblem("hiking", "ground")))

    def town(self, party: Party, player: Player) -> Iterator[Activity]:
        about = "The Pokémon Center heals everyone, and brings low affection back to the start."
        yield town.centre(party, marked(AFFECTION.evidence, about))
        if party.wares:
            yield town.shop(party, player)
        badge = _badge(party)
        asks = [Group("Who gets it", list(controls_in(badge.asks)), folded=True)]
        about = join("When you have beaten a gym's leader, collect your badge here. ", badge.about)
        yield replace(badge, title="Gym", asks=asks, about=about, icon="ribbon-medal")

    def own_activities(self, party: Party, member: Member[Any]) -> Iterator[Activity]:
        return (trainer_activities if is_trainer(member) else pokemon_activities)(party, member)

    def about(self, party: Party, member: Member[Any]) -> str:
        sheet = member.sheet
        if isinstance(sheet, Trainer):
            return f"{sheet.class_.title()} · {count(sheet.badges, 'badge')}"
        words = when(sheet.name, f"{sheet.entry.name} · ")
        words += f"affection\N{NO-BREAK SPACE}{party.affection(member)}"
        return join(badges(sheet.entry.types), " ", words)

    def holdings(self, party: Party) -> Mapping[str, object]:
        return {"Items": "Your face cards, in a battle", "Bag": bag_html(party)}

    def period(self, fight: Battle | Exploration) -> str:
        return period(fight)


HOST = _Host()


class TablePanel(panel.TablePanel):
    """A Po kay mans campaign: the party, the scene in play, and the journal."""

    _game, _host = GAME, HOST
    _switches = (*Rulings.switches(), *Rulings.house_values())


class AdventurePanel(adventure_page.AdventurePanel, TablePanel):
    """The Missing Tide, played at the table."""
