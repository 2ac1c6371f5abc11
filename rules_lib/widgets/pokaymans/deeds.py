"""What a trainer or a Pokémon can do from its own sheet at the table."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, cast

from rules_lib.engine.parties.members import Member
from rules_lib.engine.rules.cards import Suit
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.details import Detail, chance
from rules_lib.engine.text.words import count, when
from rules_lib.play.activities import Deed, Roller
from rules_lib.play.form import Inputs
from rules_lib.pokaymans import Attack, Check, NatureDraw, Party, Pokemon, StatusFlip, Trainer
from rules_lib.pokaymans.fight.actions import CARE_AFFECTION, CARE_HP
from rules_lib.pokaymans.fight.lineup import is_trainer, keeper_of
from rules_lib.pokaymans.prep.growing import next_form
from rules_lib.pokaymans.rules.attack import ATTACK_CARD, BLIND, Landing
from rules_lib.pokaymans.rules.checks import CARD_VALUE, SKILL, WinningCard
from rules_lib.pokaymans.rules.moves import (
    SHIFTS,
    described,
    does_damage,
    is_own,
    natural_moves,
    shift_of,
    suited,
)
from rules_lib.pokaymans.rulings import ATTACKS, DIFFICULTY, LONE_CHECKS, READINESS, WHO_SULKS
from rules_lib.pokaymans.sheets.fighter import MOD, STATS
from rules_lib.pokaymans.sheets.trainer import AREAS, TrainerClass
from rules_lib.pokaymans.solve.figures import attack_with

from ..kit.controls import Choice, Group, Layout, Number, Select
from ..table.host import Activity, Share
from ..table.usual import giving, marked, rolling
from .cards import spare_points

_CARDS = {0: "Draw one"} | {n: f"Worth {n}" for n in range(1, CARD_VALUE.high + 1)}


def _check_asks(party: Party) -> Layout:
    return (
        Number("difficulty", "Difficulty", party.rulings.difficulty, DIFFICULTY),
        Select("card", "Your card", 0, _CARDS),
    )


def _check(party: Party, skill: int, asked: Inputs) -> Check:
    return Check(
        skill=min(skill, SKILL.high),
        card=asked["card"] or None,
        difficulty=asked["difficulty"],
        rulings=party.rulings,
    )


def _check_deed(party: Party, label: str, skill: int, asked: Inputs, group: str) -> Deed:
    check = _check(party, skill, asked)
    wins = chance("wins", party.as_played(check).chance())
    return Deed(label, rolling(check), Detail(f"+{skill}", wins), group)


def _team(party: Party, trainer: Member[Any]) -> list[Member[Any]]:
    pokemon = (each for each in party.members if not is_trainer(each))
    return [each for each in pokemon if keeper_of(party.members, each) == trainer]


def trainer_activities(party: Party, member: Member[Trainer]) -> Iterator[Activity]:
    trainer, who = member.sheet, member.id

    def checks(asked: Inputs) -> Iterator[Deed]:
        for area, skills in reversed(AREAS.items()):
            for skill in skills:
                level = trainer.level(skill)
                yield _check_deed(party, skill.title(), level, asked, f"{area} skills")

    def care(asked: Inputs) -> Iterator[Deed]:
        def tend(id: str) -> Any:
            check = WinningCard(_check(party, trainer.care, asked))
            return lambda roll: party.cared_for(id, roll(check).outcome)

        if not (team := _team(party, member)):
            raise RulesError(party.name(who), "has no Pokémon to care for.")
        for each in team:
            meter = party.meter(each)
            yield Deed(
                party.name(each), tend(each.id), meter.text if meter else "", "Care for", id=each.id
            )
            if each.wounds and trainer.class_ is TrainerClass.BREEDER:
                heal = giving(party.healed, each, each.wounds)
                yield Deed(
                    party.name(each), heal, "to full HP", "TLC, when a scene ends", id=each.id
                )

    def growth(_asked: Inputs) -> Iterator[Deed]:
        for skill in (skill for skills in AREAS.values() for skill in skills):
            level = trainer.level(skill)
            raised: dict[str, Any] = {skill: level + 1}
            with suppress(RulesError):  # it is at its cap, or costs too much
                replace(trainer, **raised)
                train = giving(party.trained, who, skill)
                yield Deed(f"{skill.title()} {level + 1}", train, count(level, "point"), "Raise")

    about = marked(LONE_CHECKS.evidence, "Tap a skill to check it against a GM card.")
    yield Activity("Check", checks, _check_asks(party), about, share=Share.ALL)
    prize = f"Win: +{CARE_AFFECTION} affection, and card × {CARE_HP} HP. Lose: −1 affection."
    yield Activity("Care", care, _check_asks(party), prize)
    yield Activity("Grow", growth, about=spare_points(trainer), share=Share.ALL)


def _rolls(party: Party, member: Member[Pokemon]) -> Activity:
    rulings, keeper = party.rulings, keeper_of(party.members, member)
    fighter = member.sheet.fighter(rulings=rulings)

    def deeds(asked: Inputs) -> Iterator[Deed]:
        card = asked["card"]
        can_attack = not card or ATTACK_CARD.low <= card <= ATTACK_CARD.high
        for suit, move in fighter.moves.items() if can_attack else ():
            hurts = does_damage(move)
            if not hurts and is_own(shift_of(move.usual_name)):
                continue  # nobody resists a move that it uses on itself
            attack = Attack(
                attack=attack_with(fighter, move) if hurts else fighter.affect,
                trainer=keeper.sheet.level("attack" if hurts else "affect") if keeper else 0,
                defense=asked["defence"],
                foe_trainer=asked["defend"],
                card=card or BLIND,
                rulings=rulings,
            )
            label = f"{suit.sign}\ufe0e {move.name}"
            roll = rolling(attack if hurts else Landing(attack))
            yield Deed(label, roll, described(move), "Use a move, before types")
        for stat, label in list(STATS.items())[1:]:
            yield _check_deed(party, label, getattr(fighter, stat), asked, "Check a stat")
        if member.statuses:
            yield Deed("Flip two coins", rolling(StatusFlip(rulings=rulings)), group="Its status")

    foe = [
        Number("defence", "Its defence or Resist", 3, MOD),
        Number("defend", "Its trainer's skill", 0, SKILL),
    ]
    asks = (*_check_asks(party), Group("The foe", foe, folded=True))
    about = marked(LONE_CHECKS.evidence, "Tap a move or a stat. Only cards from 2 to 10 attack.")
    return Activity("Check", deeds, asks, about, share=Share.ALL)


def drawing_a_nature(party: Party, id: str, roll: Roller) -> Party:
    sheet, nature = cast(Pokemon, party.member(id).sheet), roll(NatureDraw()).outcome
    after = party.changed(id, sheet=replace(sheet, nature=nature))
    return after.told(f"{party.name(id)} draws a {nature} nature.")


def _growth(party: Party, member: Member[Pokemon]) -> Activity:
    sheet, who = member.sheet, member.id

    def deeds(_asked: Inputs) -> Iterator[Deed]:
        for into, badges in sheet.ready_at(rulings=party.rulings).items():
            state = "it is ready" if sheet.badges >= badges else f"at {count(badges, 'badge')}"
            player = when(sheet.badges >= badges and next_form(party, member), member.player)
            yield Deed(into, giving(party.evolved, who, into), state, "Evolve", player=player)
        draw = partial(drawing_a_nature, party, who)
        yield Deed("Draw a nature", draw, f"it is {sheet.nature} now", "Nature")

    seen = f"It has seen {count(sheet.badges, 'badge')}. The GM says when it evolves."
    return Activity("Grow", deeds, about=marked(READINESS.evidence, seen), share=Share.MARKED)


def _moves(party: Party, member: Member[Pokemon]) -> Activity:
    sheet, who = member.sheet, member.id

    def teach(suit: Suit, name: str, own: bool) -> Party:
        change: dict[str, Any] = {suit.value: None if own else name}
        after = party.changed(who, sheet=replace(sheet, **change))
        return after.told(f"{party.name(who)} now uses {name} for {suit.title()}.")

    def deeds(asked: Inputs) -> Iterator[Deed]:
        suit = Suit(asked["suit"])
        now, own = sheet.fighter().moves[suit], natural_moves(sheet.entry)[suit]
        known = [move.name for move in sheet.entry.moves]
        moves = {own.name: suited(suit, own)}
        for name in SHIFTS if suit is Suit.SPADES else known:
            with suppress(RulesError):  # this suit cannot hold it
                moves.setdefault(name, suited(suit, name))
        for name, move in moves.items():
            if name != now.name:
                change = giving(teach, suit, name, name == own.name)
                yield Deed(name, change, described(move), f"In place of {now.name}")

    suits = Choice("suit", "Suit", Suit.CLUBS.value, {s.value: s.title() for s in Suit})
    return Activity(
        "Moves",
        deeds,
        [suits],
        marked(ATTACKS.evidence, "Each suit has one move."),
        share=Share.ALL,
    )


def _bond(party: Party, member: Member[Pokemon]) -> Activity:
    who = member.id

    def deeds(_asked: Inputs) -> Iterator[Deed]:
        yield Deed("+1 affection", giving(party.cheered, who, 1))
        yield Deed("−1 affection", giving(party.cheered, who, -1), "bored or let down")

    now = f"Its affection is {party.affection(who)} of {party.rulings.most_affection}."
    return Activity("Bond", deeds, about=marked(WHO_SULKS.evidence, now))


def pokemon_activities(party: Party, member: Member[Pokemon]) -> Iterator[Activity]:
    return (each(party, member) for each in (_rolls, _growth, _moves, _bond))
