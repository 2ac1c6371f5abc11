"""Our house rule for catching a wild Pokémon that the party has beaten."""

from dataclasses import replace

from rules_lib.engine.adventures.guide import Roll
from rules_lib.engine.parties.members import Member
from rules_lib.engine.parties.players import Player
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.words import some

from ..party import Party
from ..rules.attempts import Attempt, attempt
from ..sheets.fighter import Fighter
from ..sheets.growth import caught_up
from ..sheets.things import BALL


def balls_in_bag(party: Party) -> list[str]:
    """The best comes first."""
    balls = [each for each in party.bag if party.like(each) == BALL]
    return sorted(balls, key=lambda each: -party.numbers(each)["bonus"])


def catch_test(party: Party, player: Player, *, ball: str) -> Attempt:
    """`ball` is its name, or "" for none."""
    return attempt(
        party.player_names[player.id],
        party.face_of(player).sheet,
        "empathy",
        difficulty=party.rulings.hard,
        modifier=party.numbers(ball)["bonus"] if ball else 0,
        wild_die=party.wild_die,
        flubs=party.flubs,
    )


def after_trying(
    party: Party, player: Player, wild: Member[Fighter], roll: Roll, *, ball: str
) -> Party:
    """A ball is used up either way. It can be thrown for a trainer who has passed out."""
    catcher, name = party.face_of(player), party.called(wild.sheet)
    if ball and not party.bag.get(ball):
        raise RulesError("the bag", f"has no {ball}. The shop in town sells them.")
    if not (ball or party.can_fight(catcher)):
        raise RulesError(party.name(catcher), "has passed out. Let someone else try.")
    party = party.stocked(ball, -1) if ball else party
    if roll(catch_test(party, player, ball=ball)).succeeded:
        level = max((each.sheet.level for each in party.along(player)), default=0)
        return party.with_catch(replace(wild, sheet=caught_up(wild.sheet, level)), catcher)
    how = f"throws {some(ball)}" if ball else "holds out a hand"
    return party.told(f"{party.player_names[player.id]} {how}, but {name} runs off.")
