"""PokeTopia's table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.players import Player
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.details import roll_detail
from rules_lib.engine.text.html import NBSP, Html, join
from rules_lib.engine.text.words import count, when
from rules_lib.play.activities import Deed, Roller
from rules_lib.play.form import Inputs
from rules_lib.pokedex.records import picked
from rules_lib.pokedex.stats import Stat
from rules_lib.poketopia import Check, Party, Pokemon, Rulings, Trainer
from rules_lib.poketopia.fight.battle import Battle
from rules_lib.poketopia.party import AWARD
from rules_lib.poketopia.ready_made import STARTERS, partners
from rules_lib.poketopia.rules.contests import TARGET
from rules_lib.poketopia.rules.ranks import die_name
from rules_lib.poketopia.rules.social import SOCIAL_POINTS, SocialRoll, SocialStats
from rules_lib.poketopia.rules.statuses import Status
from rules_lib.poketopia.rulings import BATTLE_XP, EARNING, LEADS, POTIONS, THROWING
from rules_lib.poketopia.sheets.experience import Character
from rules_lib.poketopia.sheets.records import blank_trainer, pokemon_from, trainer_from
from rules_lib.poketopia.sheets.things import ANTIDOTE, POTION

from ..kit.controls import Group, Name, Number
from ..kit.picker import badges
from ..table import adventure_page, panel, town, usual
from ..table.host import Activity, FightForm, Host, Maker, Newcomer, Share, Signs, team
from ..table.starters import GOOD_AT, Starter, at_their_best
from ..table.usual import giving, marked, rolling
from .cards import printed
from .growth import growth_deeds
from .parts import GAME, POKEMON_STEPS, SPECIES, TRAINER_STEPS
from .set_up import DARK, FOLDED_GROUPS, pokemon_rows, trainer_rows

# A foe is nobody from the party, so its rows offer no members.
_FOES = replace(pokemon_rows("pokemon"), character="")
_RIVALS = replace(trainer_rows("trainers"), character="")
# A new trainer's first points. Only a Psychic or a Ghost may have Special Attack.
_A_DIE_EACH: dict[str, Any] = {"attack": 1, "defense": 1, "special_defense": 1, "speed": 1}


def _battle(party: Party) -> FightForm:
    def foes(asked: Inputs) -> list[Character]:
        return [*map(trainer_from, asked["trainers"]), *map(pokemon_from, asked["pokemon"])]

    def start(foes: Sequence[Character], asked: Inputs) -> Battle:
        return party.fight(foes, who=asked["who"], dark=asked["dark"])

    who = usual.who_takes_part(party, "On your side")
    more = Group("Who fights, rivals and darkness", [who, _RIVALS, DARK], folded=True)
    about = "Pokémon with no trainer are wild, and you can catch them."
    return FightForm("Battle", [_FOES, more], about, foes, start)


def _award(party: Party) -> Activity:
    def deeds(asked: Inputs) -> Iterator[Deed]:
        if not asked["who"]:
            raise RulesError("someone", "must be ticked to get it.")
        give = giving(party.awarded, asked["xp"], *asked["who"])
        yield Deed("Give it", give, f"{asked['xp']} XP each", primary=True)

    asks = Number("xp", "Experience each", 2, AWARD), usual.who_takes_part(party, "For")
    about = "The GM says when, and how much."
    if (reading := party.rulings.battle_xp) != "none":
        about += f" A won battle also gives {BATTLE_XP.readings[reading]}."
    return Activity("XP", deeds, asks, marked(EARNING.evidence, about))


def _rolls(party: Party, member: Member[Character]) -> Activity:
    sheet, paralysed = member.sheet, Status.PARALYSIS in member.statuses
    ranks = {("Stats", stat.label): sheet.fighter.rank(stat) for stat in list(Stat)[1:]}
    if isinstance(sheet, Trainer) and sheet.social:
        ranks |= {("Social stats", name.title()): rank for name, rank in vars(sheet.social).items()}

    def deeds(asked: Inputs) -> Iterator[Deed]:
        for (group, label), rank in ranks.items():
            roll = Check(
                rank=rank, target=asked["target"], paralysed=paralysed, rulings=party.rulings
            )
            odds = roll_detail(die_name(rank), party.as_played(roll).chance())
            yield Deed(label, rolling(roll), odds, group)

    about = "Tap a stat to roll it."
    return Activity(
        "Roll", deeds, [Number("target", "The number to beat", 3, TARGET)], about, share=Share.ALL
    )


def _growth(party: Party, member: Member[Character]) -> Activity:
    about = f"{party.name(member)} has {member.sheet.xp} XP."
    return Activity("Grow", lambda _: growth_deeds(party, member), about=about, share=Share.ALL)


def _social_roll(party: Party, member: Member[Character], trainer: Trainer) -> Activity:
    def roll_them(roll: Roller) -> Party:
        social = SocialStats.from_roll(roll(SocialRoll()))
        after = party.changed(member, sheet=replace(trainer, social=social))
        return after.told(f"{trainer.name} rolls social stats, and gets {social.total} ranks.")

    about = "Roll them, or press “Change the sheet” and spend points instead."
    return Activity(
        "Social stats",
        lambda _: [Deed("Roll social stats", roll_them)],
        about=about,
        share=Share.ALL,
    )


def _items(party: Party, member: Member[Character]) -> Activity:
    def deeds(_asked: Inputs) -> Iterator[Deed]:
        yield usual.dose(party, POTION, giving(party.given_potion, member))
        yield usual.dose(party, ANTIDOTE, giving(party.given_antidote, member))
        for each in party.in_bag_like(POTION, ANTIDOTE):
            yield usual.dose(party, each.name, giving(party.given_dose, member, each))

    about = "The party shares one bag. Balls are thrown in a battle."
    return Activity("Items", deeds, about=marked(POTIONS.evidence, about), share=Share.ALL)


def _social_left(trainer: Trainer) -> int:
    return max(0, SOCIAL_POINTS - trainer.social.total) if trainer.social else SOCIAL_POINTS


def _points_left(trainer: Trainer) -> str:
    social = _social_left(trainer)
    return f"Left to spend: {count(trainer.points_left, 'point')}, and {social} on social stats."


class _Host(Host[Party]):
    card = staticmethod(printed)
    leads = LEADS
    signs = Signs(town="Visit town", in_town="Buy balls and Potions")
    folded_groups = FOLDED_GROUPS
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
            lambda asked, _: replace(blank_trainer(asked["name"]), **_A_DIE_EACH),
            TRAINER_STEPS,
            _points_left,
        ),
    }
    newcomer = Newcomer(
        [SPECIES], lambda asked, _: ((one := picked(asked["species"])).name, Pokemon(species=one))
    )

    def ready_made(self, rulings: Rulings) -> Mapping[str, Sequence[Member[object]]]:
        return {label: team(*pair) for label, pair in partners().items()}

    def starters(self, rulings: Rulings) -> Sequence[Starter]:
        teams = [(who, Pokemon(species=s, nature=nature)) for s, (nature, who) in STARTERS.items()]
        return at_their_best(teams, lambda each: vars(each.ranks), GOOD_AT, "{stat} rank {n}")

    def gaps(self, sheet: Character) -> Sequence[str]:
        gaps = [each for each in sheet.warnings if die_name(0) in each]
        if isinstance(sheet, Trainer) and (sheet.points_left or _social_left(sheet)):
            gaps.append(_points_left(sheet))
        return gaps

    def fight_form(self, party: Party) -> FightForm:
        return _battle(party)

    def activities(self, party: Party) -> Iterator[Activity]:
        yield _award(party)
        yield usual.bag(party)
        yield usual.money(party)

    def town(self, party: Party, player: Player) -> Iterator[Activity]:
        yield town.shop(party, player)
        yield town.centre(party, marked(THROWING.evidence, "A rest here or on the road is free."))

    def own_activities(self, party: Party, member: Member[Character]) -> Iterator[Activity]:
        yield from (each(party, member) for each in (_rolls, _growth, _items))
        if isinstance(sheet := member.sheet, Trainer) and sheet.social in (
            None,
            blank_trainer().social,
        ):
            yield _social_roll(party, member, sheet)

    def about(self, party: Party, member: Member[Character]) -> Html:
        sheet = member.sheet
        kind = (
            when(sheet.name, f"{sheet.entry.name} · ")
            if isinstance(sheet, Pokemon)
            else "Trainer · "
        )
        return join(badges(sheet.fighter.types), " ", kind, sheet.xp, NBSP, "XP")


HOST = _Host()


class TablePanel(panel.TablePanel):
    """A PokeTopia campaign: the party, the scene in play, and the journal."""

    _game, _host = GAME, HOST
    _switches = (*Rulings.switches(), *Rulings.house_values())


class AdventurePanel(adventure_page.AdventurePanel, TablePanel):
    """The journey, played at the table."""
