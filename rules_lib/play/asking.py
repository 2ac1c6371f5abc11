"""What a fight asks of one viewer, and what comes of their reply."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rules_lib.engine.fights.decisions import Decision, Option
from rules_lib.engine.fights.fight import Fight
from rules_lib.engine.fights.tricks import without_tricks
from rules_lib.engine.parties.fighting import FightingParty
from rules_lib.engine.parties.members import id_from
from rules_lib.engine.parties.party import Party
from rules_lib.engine.rules.rulings import Switches
from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.words import listed
from rules_lib.store.aside import NOTHING_SAID, Aside
from rules_lib.store.campaign import Campaign, FightScene

from .fight import offers_in
from .rounds import (
    Held,
    Turn,
    given,
    is_made_openly,
    option_called,
    rounds_begun,
    turned_over,
    turns_in,
    with_step,
)
from .scenes import answered
from .viewers import GAME_MASTER, Viewer, may_answer, offers_for

CHOOSE_AGAIN = "choose-again"  # the key that takes back what a viewer holds


class Question(NamedTuple):
    """`decision` is as its viewer may see it, and `fight` is a moment that puts it.

    Its `id` stays the same until the question changes, and is made of nothing secret. In a round
    that is chosen at once, `held` has the viewer's own choices, and `turn` the one being made.
    The game master may choose early for the fighters `ahead`.
    """

    id: str
    decision: Decision | None
    fight: Fight[Any, Switches]
    is_theirs: bool
    turn: Turn | None = None
    held: tuple[Option, ...] = ()
    ahead: tuple[str, ...] = ()


def _round_id(party: Party[Any] | None, fight: Fight[Any, Switches]) -> str:
    """It leaves out the fight's random key, so that a page is the same in every build."""
    earlier = len(party.settled) if isinstance(party, FightingParty) else 0
    return id_from(earlier, rounds_begun(fight))


def _question_id(round: str, fight: Fight[Any, Switches], decision: Decision | None) -> str:
    """One that is asked of everyone at once is the same whatever the others have done."""
    settings = [each.key for each in decision.options if each.chosen] if decision else []
    asked = decision and (decision.question, decision.fighter, settings)
    if decision and decision.stand_in:
        return id_from(round, asked, len(decision.hand))
    latest = [(each.title, [step.text for step in each.steps]) for each in fight.log[-1:]]
    return id_from(round, asked, len(fight.log), latest, len(fight.position.answers))


def _held_in(round: str, aside: Aside) -> Held:
    return aside.held if aside.round == round else {}


def _waiting_for(names: Sequence[str]) -> Decision:
    return Decision(None, f"Waiting for {listed(names)}.", (), "")


def _in_turn(viewer: Viewer, party: Party[Any] | None, scene: FightScene, round: str) -> Question:
    """Someone else's has no options, hand or advice, and only says who is deciding."""
    fight, decision = scene.fight, scene.fight.pending
    is_theirs = may_answer(viewer, party, scene, decision)
    if decision and is_theirs:
        decision = without_tricks(decision, scene.hidden)
    elif decision:
        side = None if decision.side is None else fight.view().sides[decision.side].name
        decision = _waiting_for([decision.fighter or side or "the game master"])
    return Question(_question_id(round, fight, decision), decision, fight, is_theirs)


def _own(viewer: Viewer, party: Party[Any] | None, scene: FightScene, fighter: str) -> bool:
    """The game master may choose for anyone, but their own are those whom no player plays."""
    stakes = scene.fight.position.stakes
    member = stakes and stakes.cast.get(fighter)
    player = party.player_of(member) if party and member and member.id in party.names else None
    return player.id == viewer.player if player else viewer.is_game_master


def question_for(
    viewer: Viewer,
    party: Party[Any] | None,
    scene: FightScene,
    aside: Aside = NOTHING_SAID,
    ahead: str = "",
) -> Question:
    """`ahead` is a fighter for whom the game master has asked to choose early."""
    round, pending = _round_id(party, scene.fight), scene.fight.pending
    held, has_a_side = _held_in(round, aside), bool(party and party.players and not scene.computer)
    needs_the_round = pending and pending.stand_in and (held or has_a_side or viewer != GAME_MASTER)
    turns = turns_in(scene, held) if needs_the_round else {}
    if not (choosing := [fighter for fighter, turn in turns.items() if not turn.is_done]):
        return _in_turn(viewer, party, scene, round)
    own = [fighter for fighter in turns if _own(viewer, party, scene, fighter)]
    steps = tuple(step for fighter in own for step in turns[fighter].steps if step.chosen is None)
    theirs = [fighter for fighter in choosing if viewer.is_game_master or fighter in own]
    if not theirs:
        return Question(round, _waiting_for(choosing), turns[choosing[0]].fight, False, held=steps)
    turn = turns[fighter := ahead if ahead in theirs else theirs[0]]
    early = tuple(each for each in theirs if each in own and fighter not in own)
    decision = without_tricks(turn.decision, scene.hidden)
    id = _question_id(round, turn.fight, decision)
    return Question(id, decision, turn.fight, True, turn, steps, early)


def has_a_say(viewer: Viewer, campaign: Campaign) -> bool:
    """Whether the fight's question is theirs, or one that is being asked along with it."""
    if not (scene := campaign.scene):
        return False
    asked = [scene.fight.pending, *(each.decision for each in turns_in(scene, {}).values())]
    return any(may_answer(viewer, campaign.party, scene, each) for each in asked)


def _stepping(
    viewer: Viewer, campaign: Campaign, turn: Turn, key: object, began_at: int | None
) -> tuple[Campaign, tuple[str, ...]]:
    """The keys to hold. When its turn has come, the game master's go straight in."""
    if not (option := option_called(turn.decision, key)):
        raise RulesError("choice", "cannot be made now.")
    fighter, keys = turn.decision.fighter, with_step(turn, option)
    if viewer.is_game_master or is_made_openly(turn, option):
        return given(campaign, fighter, keys, began_at)
    return campaign, keys


def replied(
    viewer: Viewer,
    campaign: Campaign,
    aside: Aside,
    question: Question,
    answers: Sequence[str | int],
    began_at: int | None = None,
) -> tuple[Campaign, Aside]:
    """After their answers to that question. With none, it only turns over a round that is ready."""
    if not (scene := campaign.scene):
        raise RulesError("fight", "is over, so nothing was changed.")
    party = campaign.party
    held = dict(_held_in(round := _round_id(party, scene.fight), aside))
    if answers and answers[0] == CHOOSE_AGAIN:
        held = {f: keys for f, keys in held.items() if not _own(viewer, party, scene, f)}
    elif answers:
        is_an_offer = answers[0] in offers_in(scene)
        if not (
            answers[0] in offers_for(viewer, party, scene) if is_an_offer else question.is_theirs
        ):
            raise RulesError("choice", "is for someone else to make.")
        if turn := question.turn:
            fighter = turn.decision.fighter
            campaign, held[fighter] = _stepping(viewer, campaign, turn, answers[0], began_at)
        else:
            campaign = answered(campaign, answers, began_at)

    def is_the_same_round(now: Campaign) -> bool:
        return bool(now.fight and _round_id(party, now.fight) == round)

    left: Held = {fighter: keys for fighter, keys in held.items() if keys}
    if is_the_same_round(campaign):
        campaign, left = turned_over(campaign, left, began_at)
    left = left if is_the_same_round(campaign) else {}
    return campaign, replace(aside, round=round if left else "", held=left)
