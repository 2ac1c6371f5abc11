"""OPKRPG's table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from rules_lib.engine.parties.members import Member, new_id
from rules_lib.engine.parties.players import Player
from rules_lib.engine.text.checks import Limits, RulesError
from rules_lib.engine.text.details import Detail, chance
from rules_lib.engine.text.html import BR, join
from rules_lib.engine.text.words import count, when
from rules_lib.opkrpg import Battle, Fighter, Party, Rulings
from rules_lib.opkrpg.fight.board import MOST_FIGHTERS, PASSED_OUT
from rules_lib.opkrpg.party import GAIN, MINUTES_OUT, waking
from rules_lib.opkrpg.prep import training
from rules_lib.opkrpg.prep.guide import GUIDE
from rules_lib.opkrpg.ready_made import READY_MADE, STARTERS, TEAMS
from rules_lib.opkrpg.rulings import (
    EVOLVING_GAIN,
    GROWING,
    HEALING,
    LEADS,
    POTIONS,
    TRAINING,
    WAKING,
)
from rules_lib.opkrpg.sheets import things
from rules_lib.opkrpg.sheets.fighter import ATTRIBUTES, EVERY_ATTRIBUTE, FIGHTING_SKILLS, skills_of
from rules_lib.opkrpg.sheets.records import fighter_from
from rules_lib.play.activities import Deed, Roller
from rules_lib.play.form import Inputs

from ..kit.composites import Rows
from ..kit.controls import Choice, Nickname, Number
from ..kit.picks import Picks
from ..table import adventure_page, panel, town, usual
from ..table.host import Activity, FightForm, Host, Maker, Newcomer, Share, Signs, team
from ..table.starters import Starter, at_their_best
from ..table.usual import giving, marked
from . import table_tests
from .cards import printed
from .catching import catching
from .parts import GAME, NAME, STEPS, Sheet

_FOE = Sheet("foe", "Against", "Vex", character="")
_OWN_FOES = Rows(
    "foes", "foe", [], [replace(_FOE, label="Start from")], limits=Limits(0, MOST_FIGHTERS)
)
_GOOD_AT = {
    "combat_score": "An all-round fighter",
    "agility": "Quick, and hard to hit",
    "reflexes": "Lands its blows",
    "strength": "Hits hard",
    "health": "Takes a lot of hits",
    "willpower": "Never gives up",
    "perception": "Notices everything",
}
_HELPS = {
    "combat_score": "helps nearly every roll",
    "agility": "go first, and dodge",
    "reflexes": "hit more often",
    "strength": "hit harder",
    "health": "stay up, and wake sooner",
    "willpower": "stay up, and win Facedowns",
    "perception": "trip sooner",
}
_OPTIONS = {
    "wild_die": ("the Wild Die", "1 to 5 and 96 to 100 roll more dice"),
    "flubs": ("flubs", "a very low die fails with style"),
}


def _duel(party: Party) -> Activity:
    def deeds(asked: Inputs) -> Iterator[Deed]:
        foe, ours = fighter_from(asked["foe"]), party.member(asked["who"])

        def catch() -> Party:
            return party.with_catch(Member(new_id(), foe), ours)

        yield Deed("Face them", giving(party.fight, [foe], who=[ours]), primary=True)
        if foe.level:
            yield Deed("Catch it", giving(catch), "if the Narrator says so")
        for each in party.members:
            if each is not ours and not each.benched and party.can_fight(each):
                duel = giving(party.fight, [each], who=[ours])
                yield Deed(party.name(each), duel, group="Or duel one of your own", id=each.id)

    note = marked(GROWING.evidence, "You can also catch a Pokémon here.")
    asks = table_tests.one_of_us(party, "who", "Who fights"), _FOE
    return Activity("Duel", deeds, asks, join("One against one, with a Facedown.", BR, note))


def _street_fight(party: Party) -> FightForm:
    def foes(asked: Inputs) -> list[Fighter]:
        known = [READY_MADE[name] for name in asked["known"]]
        return known + [fighter_from(row["foe"]) for row in asked["foes"]]

    def start(foes: Sequence[Fighter], asked: Inputs) -> Battle:
        return party.fight(foes, who=asked["who"], street_fight=True)

    strangers = {name: name for name in READY_MADE if name not in party.names.values()}
    known = Picks("known", "Against", [], strangers)
    asks = usual.who_takes_part(party, "On your side"), known, _OWN_FOES
    about = "Any number a side, with no Facedown."
    return FightForm("Street fight", asks, about, foes, start, "Pile in")


def _levels(party: Party) -> Activity:
    pokemon = [each for each in party.members if each.sheet.level]

    def deeds(asked: Inputs) -> Iterator[Deed]:
        if not asked["who"]:
            raise RulesError("a Pokémon", "must be ticked, as only they have levels.")
        yield Deed("Level up", giving(party.levelled, asked["levels"], *asked["who"]), primary=True)

    asks = Number("levels", "Levels each", 1, GAIN), usual.who_takes_part(party, "For", pokemon)
    about = marked(GROWING.evidence, "There is no experience. The Narrator gives out levels.")
    return Activity("Levels", deeds, asks, about)


def _options(party: Party) -> Activity:
    def switch(option: str, label: str, detail: str) -> Deed:
        on = not getattr(party, option)
        how, changes = f"{'with' if on else 'without'} {label}", dict[str, Any]({option: on})
        change = giving(lambda: replace(party, **changes).told(f"We now play {how}."))
        return Deed(f"Play {how}", change, detail)

    deeds = [switch(option, *words) for option, words in _OPTIONS.items()]
    about = "The author's two optional rules. They hold for every test, and from the next fight."
    return Activity("Options", lambda _: deeds, about=about)


def _waking(party: Party, member: Member[Fighter]) -> Activity:
    def tries(label: str, minutes: int) -> Deed:
        def stir(roll: Roller) -> Party:
            return party.stirred(member, minutes=minutes, roll=roll)

        wakes = party.as_played(waking(member, minutes, wild_die=party.wild_die)).chance()
        return Deed(label, stir, Detail(chance("wakes", wakes)), primary=minutes == 1)

    def wait(minutes: int) -> Party:
        after = party.marked(member, MINUTES_OUT, minutes)
        return after.told(f"{party.name(member)} is still out, after {count(minutes, 'minute')}.")

    def deeds(_asked: Inputs) -> Iterator[Deed]:
        yield from (tries("Try to wake", 1), tries("Try for ten minutes", 10))
        rule = waking(member, 1, wild_die=party.wild_die)
        if (first := rule.first_chance()) > rule.out_for + 1:
            why = "no plain roll can work sooner"
            yield Deed(f"Wait for minute {first}", giving(wait, first - 1), why)

    about = "Roll Health once a minute, and stop on waking. Each minute makes it 1 easier."
    return Activity("Wake", deeds, about=marked(WAKING.evidence, about), share=Share.ALL)


def _growth(party: Party, member: Member[Fighter]) -> Activity:
    sheet = member.sheet
    attributes = {label: getattr(sheet, name) for name, label in EVERY_ATTRIBUTE.items()}
    skills = dict.fromkeys(FIGHTING_SKILLS.values(), 0) | skills_of(sheet)

    def deeds(asked: Inputs) -> Iterator[Deed]:
        def deed(what: str, now: int, group: str) -> Deed:
            raised = giving(party.trained, member, what, by=asked["by"])
            return Deed(what, raised, f"{now} → {now + asked['by']}", group)

        if new := asked["new"]:
            yield Deed(
                "Learn it", giving(party.trained, member, new, by=asked["by"]), new, "", True
            )
        if sheet.level:
            detail = f"{sheet.level} → {sheet.level + asked['by']}"
            yield Deed("Level up", giving(party.levelled, asked["by"], member), detail)
        yield from (deed(*each, "Raise a skill") for each in skills.items())
        yield from (deed(*each, "Raise an attribute") for each in attributes.items())

    asks = Number("by", "By how much", 1, GAIN), Nickname("new", "A new skill's name", "")
    about = marked(GROWING.evidence, "The Narrator says what you have earned.")
    return Activity("Grow", deeds, asks, about)


def _training(party: Party, member: Member[Fighter]) -> Activity:
    points = training.points_of(member)

    def deeds(_asked: Inputs) -> Iterator[Deed]:
        for name in training.ready_for(member):
            evolve = giving(training.evolved, party, member, name)
            yield Deed(name, evolve, f"+{EVOLVING_GAIN} to every attribute", "Evolve into")
        for name, label in ATTRIBUTES.items() if points else ():
            spend, now = giving(training.spent, party, member, name), getattr(member.sheet, name)
            yield Deed(label, spend, f"{now} → {now + points}: {_HELPS[name]}", "Raise one")

    about = marked(TRAINING.evidence, "Training makes everyone stronger, and a lead most of all.")
    return Activity("Train", deeds, about=about, share=Share.ALL)


def _items(party: Party, member: Member[Fighter]) -> Activity:
    potions = (*things.POTIONS, *map(str, party.in_bag_like(*things.POTIONS)))
    doses = [usual.dose(party, p, giving(party.given_potion, member, p)) for p in potions]
    about = marked(POTIONS.evidence, "The party shares one bag. A Potion also wakes you.")
    return Activity("Items", lambda _: doses, about=about, share=Share.ALL)


def _newcomer(asked: Inputs, _rulings: Rulings) -> tuple[str, Fighter]:
    return asked["foe"]["name"], fighter_from(asked["foe"])


class _Host(Host[Party]):
    card = staticmethod(printed)
    leads = LEADS
    mighty = (
        "In this game {name} is only as strong as the numbers that you give it. Keep them to "
        "about 40, or your friends will have nothing to do. Ask the Narrator if it suits the story."
    )
    catching = staticmethod(catching)
    signs = Signs(town="Visit town", in_town="Buy balls and Potions", tools="Narrator's tools")
    harm = "damage"
    makers: ClassVar[Mapping[str, Maker]] = {
        "fighter": Maker(
            "Your own",
            [NAME, Choice("level", "It is", 0, {0: "A person", 1: "A Pokémon"})],
            lambda asked, _: Fighter(**asked),
            STEPS,
            lambda _: "Pick your own numbers. A weak attribute is about 12, and a strong one 40.",
        )
    }
    newcomer = Newcomer([replace(_FOE, label="Who", default="Moss")], _newcomer)

    def ready_made(self, rulings: Rulings) -> Mapping[str, Sequence[Member[object]]]:
        return {f"{each[0].name} and {each[1].name}": team(*each) for each in TEAMS}

    def starters(self, rulings: Rulings) -> Sequence[Starter]:
        return at_their_best(STARTERS, vars, _GOOD_AT)

    def gaps(self, sheet: Fighter) -> Sequence[str]:
        empty = (label for name, label in EVERY_ATTRIBUTE.items() if not getattr(sheet, name))
        return [f"{each} is 0, and even a weak attribute is about 12." for each in empty]

    def fight_form(self, party: Party) -> FightForm | None:
        return _street_fight(party) if party.members else None

    def activities(self, party: Party) -> Iterator[Activity]:
        if party.members:
            yield _duel(party)
            yield from (table_tests.everyone(party), table_tests.contest(party), _levels(party))
        yield usual.bag(party)
        yield usual.money(party)
        yield _options(party)

    def town(self, party: Party, player: Player) -> Iterator[Activity]:
        yield town.shop(party, player)
        yield town.centre(party, marked(HEALING.evidence, "A rest clears all damage."))

    def own_activities(self, party: Party, member: Member[Fighter]) -> Iterator[Activity]:
        if GUIDE.can_grow(party, member):
            yield _training(party, member)
        yield table_tests.rolls(party, member)
        if PASSED_OUT in member.statuses:
            yield _waking(party, member)
        yield from (
            _growth(party, member),
            _items(party, member),
            table_tests.breaking(party, member),
        )

    def about(self, party: Party, member: Member[Fighter]) -> str:
        return f"Level {member.sheet.level}" if member.sheet.level else "Trainer"

    def holdings(self, party: Party) -> Mapping[str, object]:
        options = [label for option, (label, _) in _OPTIONS.items() if getattr(party, option)]
        return {**super().holdings(party), "Playing with": when(options, " and ".join(options))}


HOST = _Host()


class TablePanel(panel.TablePanel):
    """An OPKRPG campaign: the party, the scene in play, and the journal."""

    _game, _host = GAME, HOST
    _switches = (*Rulings.switches(), *Rulings.house_values())


class AdventurePanel(adventure_page.AdventurePanel, TablePanel):
    """The journey, played at the table."""
