"""How the book spends experience, for a player who lets it choose."""

from rules_lib.engine.parties.members import Member
from rules_lib.pokedex import Stat

from ..party import Party
from ..rules.ranks import RANK_DICE
from ..sheets.experience import EVOLUTION_COST, Character, rank_cost, worth
from ..sheets.pokemon import Pokemon
from .foes import best_aim

# The XP that a Pokémon puts into ranks before it saves up to evolve, if it is young and if not
_YOUNG_SPENDS, _OLDER_SPENDS = 6, 28
_YOUNG = 350  # the most that a young species' base stats add up to
_HP_WEIGHT, _AIM_WEIGHT = 3, 4  # against 1 for a defence. Battles drag if they favour defence
_FRAIL = 2  # HP, which one split attack can take


def _is_saving(sheet: Pokemon) -> bool:
    enough = _YOUNG_SPENDS if sum(sheet.entry.base_stats) <= _YOUNG else _OLDER_SPENDS
    return bool(sheet.entry.all_evolutions) and worth(sheet.first_ranks, sheet.ranks) >= enough


def next_buy(sheet: Character) -> Stat | str | None:
    """A stat to raise, or the species to evolve into. None while it must save.

    >>> next_buy(Pokemon(species="Eevee", xp=4)), next_buy(Pokemon(species="Eevee", xp=3))
    (<Stat.HP: 'hp'>, None)
    """
    if isinstance(sheet, Pokemon) and _is_saving(sheet):
        return sheet.entry.all_evolutions[0].into if sheet.xp >= EVOLUTION_COST else None
    weights = {Stat.HP: _HP_WEIGHT, best_aim(sheet.fighter): _AIM_WEIGHT}
    weights |= {Stat.DEFENSE: 1, Stat.SPECIAL_DEFENSE: 1}
    costs = {s: rank_cost(sheet.ranks[s] + 1) for s in weights if sheet.ranks[s] < max(RANK_DICE)}
    within_reach = [stat for stat, cost in costs.items() if cost <= sheet.xp]
    if Stat.HP in within_reach and sheet.ranks.hp <= _FRAIL:
        return Stat.HP
    return min(within_reach, key=lambda stat: costs[stat] / weights[stat], default=None)


def grown(party: Party, member: Member[Character]) -> Party:
    while buy := next_buy(party.member(member).sheet):
        party = party.trained(member, buy) if isinstance(buy, Stat) else party.evolved(member, buy)
    return party
