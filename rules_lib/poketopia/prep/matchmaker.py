"""Who turns up for a story's fight, and how it begins."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from rules_lib.engine.adventures.adventure import Challenge, Hardness
from rules_lib.engine.adventures.sizing import Matchmaker, Wording
from rules_lib.pokedex import Stat, Stats

from ..fight.battle import Battle
from ..party import Party
from ..rules.capture import HP_LIMIT
from ..rules.statuses import Status
from ..sheets.experience import Character
from ..sheets.pokemon import Pokemon
from ..sheets.trainer import Trainer
from .foes import fierce_foe, foe

_STATUSES = {
    "asleep": Status.SLEEP,
    "dizzy": Status.CONFUSION,
    "numb": Status.PARALYSIS,
    "singed": Status.BURN,
}
_A_GROUP = 2  # players
_HP_A_FOE = 5  # of a group's, for each foe that it meets
_RANKS_A_STEP = 5  # that a trainer's first Pokémon buys, for each step that the trainer grows


def _styles(challenge: Challenge) -> list[str]:
    return challenge.style.split(" and ")


def _is_shy(challenge: Challenge) -> bool:
    return "shy" in _styles(challenge) and not challenge.trainer


def _is_rare(challenge: Challenge) -> bool:
    return bool({"shy", "huge"} & {*_styles(challenge)})


def _trainer(name: str, first: Pokemon) -> Trainer:
    """They leave most of the fighting to their Pokémon, and with no Speed they go last."""
    steps = sum(first.bought) // _RANKS_A_STEP
    half = steps // 2
    bought = Stats(hp=steps - half, attack=half, defense=half, special_defense=half)
    return Trainer(name=name, hp=1, attack=1, defense=1, special_defense=1, bought=bought)


class BattleMaker(Matchmaker[Party]):
    styles: ClassVar[Mapping[str, str]] = {
        "dark": "In the dark, where a Dusk Ball is best",
        "shy": "The first species runs off if it faints",
        "dark and shy": "In the dark, and the first species runs off if it faints",
        "asleep": "They begin asleep",
        "dizzy": "They begin confused",
        "numb": "They begin paralysed",
        "singed": "They begin burned",
        "huge": "The first is too big to catch until it is hurt",
        "asleep and huge": "They begin asleep, and the first is too big to catch until it is hurt",
    }

    def number(self, party: Party, challenge: Challenge) -> int:
        """A tougher party meets more foes, since tougher ones would make the battle drag.

        The wild has one more, so that a lone player meets more than its first species.
        """
        players = super().number(party, challenge)
        hp = sum(each.sheet.fighter.hp for each in party.going())
        is_a_crowd = not (challenge.trainer or _is_rare(challenge))
        return max(players + is_a_crowd, hp // _HP_A_FOE * (players >= _A_GROUP))

    def line_up(self, party: Party, challenge: Challenge, seed: int) -> list[str]:
        """A rare one with company comes only once, as a boss does."""
        hardness = Hardness.BOSS if _is_rare(challenge) else challenge.hardness
        return super().line_up(party, replace(challenge, hardness=hardness), seed)

    def wording(self, challenge: Challenge) -> Wording:
        if _is_shy(challenge):
            return Wording("Creep closer", "catch it before it faints")
        return Wording()

    def foe(self, party: Party, challenge: Challenge, species: str, level: int) -> Pokemon:
        is_a_group = len(party.present) >= _A_GROUP
        sheet = fierce_foe(species, level) if is_a_group else foe(species, ranks=level)
        if "huge" in _styles(challenge) and species == challenge.species[0]:
            more = max(0, HP_LIMIT + 1 - sheet.ranks.hp)
            return replace(sheet, bought=sheet.bought.plus(Stat.HP, more))
        return sheet

    def side(
        self, party: Party, challenge: Challenge, foes: Sequence[Pokemon]
    ) -> Sequence[Character]:
        return [*foes, _trainer(challenge.trainer, foes[0])] if challenge.trainer else foes

    def meet(
        self, party: Party, challenge: Challenge, foes: Sequence[Character], seed: int | None
    ) -> Battle:
        styles = _styles(challenge)
        battle = party.fight(foes, seed=seed, dark="dark" in styles)
        board, status = battle.board, _STATUSES.get(styles[0])
        for each in board.standing(1):
            shy = _is_shy(challenge) and each.sheet.name == challenge.species[0]
            board = board.changed(each.name, status=status, shy=shy)
        return battle.at(replace(battle.position, board=board))
