from random import Random

import pytest

from rules_lib.engine.fights.events import Event, Fact
from rules_lib.poketopia import Battle, Fighter, Rulings, Team
from rules_lib.poketopia.fight.combatant import Combatant
from tests.events import check_events, events_of, standings
from tests.fights import play, random_rulings, told

MOVES = ["Tackle", "Poison Powder", "Will-O-Wisp", "Hypnosis", "Confuse Ray", "Thunder Wave"]
RANKS = ["attack", "defense", "special_attack", "special_defense", "speed"]


def random_battle(seed):
    chance = Random(seed)

    def fighter():
        ranks = {stat: chance.randint(1, 4) for stat in RANKS}
        return Fighter(name=chance.choice("AB"), hp=chance.randint(1, 4), moves=MOVES, **ranks)

    mine, theirs = ([fighter() for _ in range(chance.randint(1, 2))] for _ in range(2))
    return Battle(
        Team(members=mine, balls={"poke": 1, "heal": 2}, antidotes=1),
        Team(members=theirs, wild=True),
        seed=seed,
        rulings=random_rulings(Rulings, chance),
    )


def duel(hp):
    """Ash goes first, and Bea is too weak to counter."""
    ash = Team(members=[Fighter(name="Ash", hp=3, attack=3, speed=3)], balls={"heal": 1})
    bea = Team(members=[Fighter(name="Bea", hp=hp, defense=1, speed=3)], wild=True)
    return play(Battle(ash, bea, real_dice=True), "start", 3, 2)


@pytest.mark.parametrize("seed", range(20))
def test_events_account_for_the_battle(seed):
    battle = check_events(random_battle(seed), seed)
    caught = {id for id, each in standings(battle).items() if "caught" in each.notes}
    assert caught == {event.target for event in events_of(battle) if event.kind is Fact.CATCH}


@pytest.mark.parametrize("seed", range(4))
def test_an_id_need_not_be_a_name(seed, monkeypatch):
    words = told(check_events(random_battle(seed), seed))
    monkeypatch.setattr(Combatant, "id", property(lambda each: f"#{each.name}"))
    assert told(check_events(random_battle(seed), seed)) == words


def test_overkill_is_told_but_the_meter_falls_only_so_far():
    entry = play(duel(hp=1), "split 2", 3, 4, 6, 2).log[-1]
    assert entry.events[1:] == (
        Event(Fact.DAMAGE, "Ash", "Bea", 1, rolled=3),
        Event(Fact.OUT, target="Bea", how="fainted"),
    )
    assert entry.steps[-1].text == "Bea loses 3 HP, and is out!"


def test_a_heal_ball_catches_and_then_heals():
    battle = play(duel(hp=2), "split 2", 3, 4, 6, 2, "throw heal Bea")
    assert battle.log[-2].events == (
        Event(Fact.THROW, "Ash", "Bea", what="heal", how="sidelines"),
        Event(Fact.CATCH, "Ash", "Bea", what="heal"),
        Event(Fact.HEAL, "Ash", "Bea", 2, "heal", "ball"),
    )
