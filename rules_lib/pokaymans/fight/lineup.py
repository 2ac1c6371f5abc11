"""Sorting members into teams: who goes with which trainer."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rules_lib.engine.parties.members import Member
from rules_lib.engine.text.checks import RulesError

from ..rulings import Rulings
from ..sheets.trainer import Trainer
from .team import MOST_POKEMON, MOST_TEAMS, Team, sheet_of


class Lineup(NamedTuple):
    """A team, as members."""

    trainer: Member[Trainer] | None
    pokemon: list[Member[Any]]

    def team(self, names: Mapping[str, str], rulings: Rulings) -> Team:
        """Those with an id among `names` go by that name."""

        def named(member: Member[object], sheet: Any) -> Any:
            return replace(sheet, name=names.get(member.id, sheet.name))

        return Team(
            trainer=named(self.trainer, self.trainer.sheet) if self.trainer else None,
            pokemon=[named(each, sheet_of(each.sheet, rulings)) for each in self.pokemon],
        )


def is_trainer(member: Member[object]) -> bool:
    return isinstance(member.sheet, Trainer)


def keeper_of(members: Sequence[Member[Any]], pokemon: Member[object]) -> Member[Trainer] | None:
    """Its player's trainer, or else its owner.

    With neither, it is the last trainer before it who is not benched, or else the first.
    """
    teammates = (m for m in members if pokemon.player and m.player == pokemon.player)
    if own := list(filter(is_trainer, teammates)):
        return min(own, key=lambda each: (each.benched, each.id != pokemon.owner))
    keeper = None
    before = True
    for each in members:
        before = before and each.id != pokemon.id
        if is_trainer(each) and each.id == pokemon.owner:
            return each
        if is_trainer(each) and not each.benched and (before or not keeper):
            keeper = each
    return keeper


def our_side(
    members: Sequence[Member[Any]], named: Sequence[Member[Any]] | None, able: set[str]
) -> list[Lineup]:
    """Each trainer's first six of those who are `able`. `named` is None for all but the benched.

    A trainer who is named alone brings their own Pokémon, and a Pokémon its own trainer.
    """
    along = [each for each in members if not each.benched]
    called = list({each.id: each for each in (along if named is None else named)}.values())
    teams = {each.id: Lineup(each, []) for each in called if is_trainer(each)}
    guides = [each for each in called if is_trainer(each)]
    for pokemon in (each for each in called if not is_trainer(each)):
        keeper = keeper_of(members, pokemon)
        if keeper and keeper.id not in teams:
            if named is None:
                continue  # it stays with its benched trainer
            keeper = guides[0] if guides else keeper
        teams.setdefault(keeper.id if keeper else "", Lineup(keeper, [])).pokemon.append(pokemon)
    for trainer, team in teams.values():
        if not team:
            spare = (each for each in along if not is_trainer(each) and each not in called)
            team.extend(each for each in spare if keeper_of(members, each) == trainer)
        team[:] = [each for each in team if each.id in able][:MOST_POKEMON]
    if len(found := [each for each in teams.values() if each.pokemon]) > MOST_TEAMS:
        raise RulesError("party", f"can send at most {MOST_TEAMS} trainers. Say who goes.")
    return found


def their_side(foes: Sequence[Member[Any]]) -> list[Lineup]:
    """Pokémon follow their trainer. Those before any trainer are wild, and each fights alone."""
    teams: list[Lineup] = []
    for each in foes:
        if is_trainer(each):
            teams.append(Lineup(each, []))
        elif teams and teams[-1].trainer:
            teams[-1].pokemon.append(each)
        else:
            teams.append(Lineup(None, [each]))
    for trainer, team in teams:
        if trainer and not 0 < len(team) <= MOST_POKEMON:
            raise RulesError(
                "foes",
                f"must have 1 to {MOST_POKEMON} Pokémon after each trainer, and "
                f"{trainer.sheet.name} has {len(team)}.",
            )
    if len(teams) > MOST_TEAMS:
        raise RulesError("foes", f"must be at most {MOST_TEAMS} trainers and wild Pokémon.")
    return teams
