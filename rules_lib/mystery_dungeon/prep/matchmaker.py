"""Foes for a scene. Their HP sets how long the fight lasts, and their blows how risky it is."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from statistics import fmean
from typing import ClassVar

from rules_lib import pokedex
from rules_lib.engine.adventures.adventure import Challenge, Hardness
from rules_lib.engine.adventures.sizing import Matchmaker
from rules_lib.engine.text.checks import Limits
from rules_lib.lazy import packaged
from rules_lib.pokedex import Category, Species

from ..fight.combatant import Combatant
from ..fight.encounter import Encounter
from ..fight.matchups import matchup
from ..party import Party, Sheet
from ..rules.effects import Keyword
from ..rules.items import Bag, Item
from ..rules.moves import MOST_MOVES, Move
from ..rulings import GROUP_ROUNDS, SCENE_ROUNDS, SCENE_XP, Rulings
from ..sheets.explorer import Explorer
from ..sheets.fighter import FIGURE, HP, Fighter
from .foes import foe

PACK, RUN_UP, LINKED, CLOCKWORK = "pack", "run-up", "linked", "clockwork"
_LENT = {
    RUN_UP: Move.converted("Take Down"),
    CLOCKWORK: Move(name="Cog Smasher", damage_dice=2, effects="Contact, Deadly"),
}
_TIN_SHIELD = Bag(hands=[Item(name="Tin Shield", armour=1)])
# A foe's place on this ladder stands in for its level, which is the party's.
_STEPS = Limits(1, 90)
_FULL_HP, _FIRST_BONUS, _EVEN_AIM = 8, 16, 20  # the steps at which it has each
_LEVELS_A_DIE = 18
_SLY, _CLUMSY = 4, 6  # its lead over a Save, and how much worse a special attacker is at hitting
_BOSS_HP, _HELPER_HP, _STALLER_HP = 1.1, 0.7, 0.7
# These cost an explorer its turns, so a foe that has one needs less HP to last as long.
_STALLS = (Keyword.PROTECTS, Keyword.CONFUSION, Keyword.BLUNT, Keyword.SLEEP, Keyword.FREEZE)


@cache
def _signatures() -> dict[str, str]:
    lines = packaged(__package__, "signatures.txt").decode().splitlines()
    return dict(line.split(" | ") for line in lines if not line.startswith("#"))


def _signature(written: str, rulings: Rulings) -> Move:
    name, _, added = written.removesuffix(")").partition(" (")
    move = Move.converted(name, rulings=rulings)
    return replace(move, effects=[*move.effects, *filter(None, added.split(", "))])


def _fighter(sheet: Sheet) -> Fighter:
    return sheet.fighter if isinstance(sheet, Explorer) else sheet


def _equipped(sheet: Sheet, style: str) -> Sheet:
    """With what that kind of fight lends it, in place of its weakest move if it has four."""
    moves = sorted(sheet.moves, key=lambda each: -each.damage_dice)
    if style == LINKED and not sheet.links and moves[1:]:
        return replace(sheet, links=[[each.name for each in moves[:2]]])
    if not (lent := _LENT.get(style)) or any(each.name == lent.name for each in moves):
        return sheet
    return replace(sheet, moves=[lent, *moves[: MOST_MOVES - 1]], links=())


@lru_cache(256)
def _unsized(species: Species, level: int, style: str, rulings: Rulings) -> Fighter:
    made = foe(species, level=level, tier="weak", rulings=rulings)
    # One that could use Hypnosis every turn would never let a lone explorer play.
    moves = [each for each in made.moves if not each.amount(Keyword.SLEEP)]
    if written := _signatures().get(made.name):
        moves = [_signature(each, rulings) for each in written.split("; ")]
    most_dice = 1 + level // _LEVELS_A_DIE
    made = replace(
        made, moves=[replace(m, damage_dice=min(m.damage_dice, most_dice)) for m in moves]
    )
    if style == CLOCKWORK:
        return replace(made, name=f"Clockwork {made.name}", bag=_TIN_SHIELD, defense=0)
    if style == RUN_UP:
        sledge = replace(_LENT[style], damage_dice=most_dice)
        return replace(made, moves=[sledge, *made.moves[: MOST_MOVES - 1]])
    return made


@lru_cache(256)
def _pace(team: tuple[Sheet, ...], target: Fighter, style: str, rulings: Rulings) -> float:
    """The damage that the whole team does to that foe in a round."""
    tough = Combatant.fresh(replace(target, hp=HP.high))
    ours = (Combatant.fresh(_fighter(_equipped(each, style))) for each in team)
    return sum(matchup(each, tough, rulings).pace for each in ours)


@lru_cache(64)
def _guards(team: tuple[Sheet, ...]) -> tuple[int, ...]:
    """The team's average Defense, Special Defense and Save."""
    figures = ((f.defense, f.special_defense, f.save) for f in map(_fighter, team))
    return tuple(round(fmean(each)) for each in zip(*figures, strict=True))


def _within(limits: Limits, number: float) -> int:
    return max(limits.low, min(round(number), limits.high))


class SceneFoes(Matchmaker[Party]):
    styles: ClassVar[Mapping[str, str]] = {
        PACK: "A pack: one more foe, and each is weaker",
        RUN_UP: "A run-up: everyone starts away, and is lent Take Down",
        LINKED: "Linked: each explorer's two best moves are linked for this fight",
        CLOCKWORK: "Clockwork foes with shields: each explorer is lent a Deadly move",
    }

    def number(self, party: Party, challenge: Challenge) -> int:
        number = max(len(party.going()), 1) + (challenge.style in (PACK, CLOCKWORK))
        return min(number, self.bestiary.most)

    def numbers(self, party: Party, challenge: Challenge) -> Limits:
        return Limits(number := self.number(party, challenge), number)

    def levels(self, challenge: Challenge) -> Limits:
        return _STEPS

    def _share(self, party: Party, challenge: Challenge, species: str) -> float:
        """Of the side's HP. A leader has what its helpers lack."""
        number, is_a_boss = self.number(party, challenge), challenge.hardness is Hardness.BOSS
        share = (_BOSS_HP if is_a_boss else 1) / number
        if not (challenge.species[1:] and (challenge.trainer or is_a_boss)):
            return share
        leads = species == challenge.species[0]
        return share * (1 + (number - 1) * (1 - _HELPER_HP) if leads else _HELPER_HP)

    def foe(self, party: Party, challenge: Challenge, species: str, level: int) -> Fighter:
        team, rulings = tuple(each.sheet for each in party.going()), party.rulings
        par = round(fmean([s.level for s in team if isinstance(s, Explorer)] or [1]))
        made = _unsized(pokedex.species(species), par, challenge.style, rulings)
        if not team:  # the fight will say that nobody is fit
            return made
        rounds = GROUP_ROUNDS if team[1:] else SCENE_ROUNDS  # a group slows as its members fall
        hp = rounds * _pace(team, made, challenge.style, rulings)
        hp *= self._share(party, challenge, species) * min(1, level / _FULL_HP)
        stalls = any(move.amount(each) for move in made.moves for each in _STALLS)
        # The pace of a link allows for lost turns already.
        hp *= _STALLER_HP if stalls and challenge.style != LINKED else 1
        (defense, special_defense, save), edge = _guards(team), (level - _EVEN_AIM) // 2
        kinds, bonus = {each.category for each in made.moves}, max(0, (level - _FIRST_BONUS) // 3)
        attack = defense + edge - _CLUMSY * (Category.PHYSICAL not in kinds)
        special = special_defense + edge if Category.SPECIAL in kinds else save + _SLY
        return replace(
            made,
            hp=_within(HP, hp),
            attack=_within(FIGURE, attack),
            special_attack=_within(FIGURE, special),
            strength=bonus,
            intelligence=bonus,
        )

    def side(self, party: Party, challenge: Challenge, foes: Sequence[Fighter]) -> list[Fighter]:
        """They are worth the same to each explorer, however many of either there are."""
        sharing = len(party.going()) if party.rulings.awards == "split" else 1
        each, more = divmod(SCENE_XP[challenge.hardness] * sharing, len(foes))
        return [replace(f, xp=each + more * (n == 0)) for n, f in enumerate(foes)]

    def meet(
        self, party: Party, challenge: Challenge, foes: Sequence[Fighter], seed: int | None
    ) -> Encounter:
        """What is lent is only on the fight's copy of a sheet, so it is gone afterwards."""
        for each in party.going() if challenge.style else ():
            party = party.changed(each, sheet=_equipped(each.sheet, challenge.style))
        fight = party.fight(foes, seed=seed)
        if challenge.style != RUN_UP:
            return fight
        apart = tuple(each.but(away=True) for each in fight.board.fighters)
        return fight.at(replace(fight.position, board=replace(fight.board, fighters=apart)))
