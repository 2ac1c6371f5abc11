"""What a designer tries in a notebook: showing, plotting, names, formulas and saved files."""

import json
from fractions import Fraction
from importlib import import_module
from pathlib import Path

import pytest

import rules_lib
from rules_lib import (
    RulesError,
    core_roll,
    dice,
    formulas,
    mystery_dungeon,
    opkrpg,
    plot,
    pokaymans,
    pokedex,
    poketopia,
)
from rules_lib.widgets.saves import SavedFile

FIGHTING = opkrpg, poketopia, mystery_dungeon, pokaymans
D4 = dice.parse("1d4")


def test_odds_plot_as_floats():
    (bars,) = json.loads(D4.odds().plot().to_json())["data"]
    assert (bars["x"], bars["y"]) == ([1, 2, 3, 4], [0.25] * 4)
    assert core_roll.Roll(pool=1).odds().records()[0] == {"outcome": "failure", "chance": 0.5}


def test_several_odds_or_sweeps_plot_together():
    chart = plot({"<b>d4": D4, "d2": dice.parse("1d2").odds()})
    assert [(each.name, each.y[0]) for each in chart.data] == [("&lt;b&gt;d4", 0.25), ("d2", 0.5)]
    sweep = core_roll.Roll(pool=1).sweep("pool", range(1, 4))
    assert sweep == {n: 1 - Fraction(1, 2**n) for n in (1, 2, 3)}
    assert sweep.records()[1] == {"pool": 2, "chance": 0.75}
    assert plot({"Pools": sweep}).data[0].y == sweep.plot().data[0].y == (0.5, 0.75, 0.875)
    with pytest.raises(RulesError, match="all odds, or all sweeps"):
        plot({"Pools": sweep, "d4": D4})


def test_a_sweep_can_follow_the_mean():
    attack = pokaymans.Attack(attack=4, defense=1)
    assert attack.sweep("defense", [4], mean=True)[4] == Fraction(200, 27)


def test_very_many_outcomes_are_shown_in_bands():
    odds = dice.parse("1d3000").odds()
    shown = odds._repr_html_()
    assert shown.count("1/30<") == 30
    assert "101 to 200" in shown
    assert repr(odds) == "<Odds of 3,000 outcomes, from 1 to 3000>"


@pytest.mark.parametrize("game", [*FIGHTING, core_roll])
def test_a_party_of_names_shows_itself_and_its_sheets(game):
    party = game.Party(["eevee", "MR MIME"])
    assert list(party.names.values()) == ["Eevee", "Mr. Mime"]
    assert "Mr. Mime" in party._repr_html_()
    assert "<caption>Eevee</caption>" in party.members[0].sheet._repr_html_()


@pytest.mark.parametrize("game", FIGHTING)
def test_a_fight_against_a_name_shows_its_question_and_its_end(game):
    fight = game.Party(["Eevee"]).fight(["Zubat"], seed=1)
    assert "Zubat" in fight._repr_html_()
    assert repr(fight.pending.advice) in fight._repr_html_()
    assert (end := fight.play_out()).ending.text in end._repr_html_()
    assert 0 < game.Party(["Eevee"]).fight(["Eevee"]).forecast(runs=40).floats()["win"] < 1


def test_a_name_on_a_sheet_stays_text():
    sheet = poketopia.Pokemon(species="Eevee", name="<i>Vee")
    party = poketopia.Party([sheet])
    for shown in sheet, party, party.fight(["Zubat"], seed=1).play_out():
        assert "&lt;i&gt;Vee" in shown._repr_html_()
        assert "<i>" not in shown._repr_html_()


def test_a_capture_takes_a_species():
    ranks = poketopia.Pokemon(species="Onix").ranks
    throw = poketopia.Capture(ball="great", species="onix")
    assert (throw.hp, throw.defense) == (ranks.hp, ranks.defense)
    hurt = poketopia.Capture(ball="great", species="Onix", hp=1)
    for rule, more in (throw, {}), (hurt, {"hp": 1}):
        other = poketopia.Capture(ball="great", species="Lapras", **more)
        assert rule.sweep("species", ["Lapras"]) == {"Lapras": other.chance()}
    with pytest.raises(RulesError, match="defense must be given, or else a species"):
        poketopia.Capture(ball="great", hp=2)


def test_a_move_is_filled_in_from_its_name():
    ember = pokedex.Move(name="Ember")
    assert (ember.type, ember.category, ember.power) == ("fire", "special", 40)
    assert mystery_dungeon.Move(name="Ember") == mystery_dungeon.Move.converted("Ember")
    stronger = mystery_dungeon.Move(name="Ember", damage_dice=5)
    assert (stronger.type, stronger.category, stronger.damage_dice) == ("fire", "special", 5)
    assert pokedex.Move(name="Ember", type=None).type is pokedex.Move(name="Bonk").type is None
    assert poketopia.Pokemon(species="Charmander").fighter.attack_of("ember") == ember
    assert pokedex.effectiveness("Thunder Shock", "Gyarados") == 4


def test_a_formulas_symbols_go_by_their_names():
    assert formulas.core_roll()["failure"].subs("n", 3) == Fraction(1, 8)
    for name in formulas.__all__:
        made = getattr(formulas, name)()
        parts = made.values() if isinstance(made, dict) else made if type(made) is tuple else [made]
        for part in parts:
            for symbol in part.free_symbols:
                assert f"`{symbol}`" in getattr(formulas, name).__doc__
                assert symbol not in part.subs(symbol.name, 2).free_symbols


@pytest.mark.parametrize("package", ["dice", "pokedex", "formulas", *rules_lib.__all__[2:]])
def test_every_public_name_has_words_for_the_reference(package):
    if callable(getattr(rules_lib, package)):
        things = [getattr(rules_lib, package)]
    else:
        module = import_module(f"rules_lib.{package}")
        things = [getattr(module, name) for name in module.__all__]
    made_up = [t for t in things if (t.__doc__ or ">").lstrip().startswith((">", f"{t.__name__}("))]
    assert made_up == []


@pytest.fixture
def saved():
    return SavedFile.open(Path(__file__).parent / "store" / "v2" / "file.json")


def test_a_saved_campaign_is_changed_and_goes_back(saved, tmp_path):
    before = json.loads(saved.text())
    name = next(name for name, game in saved.campaigns if game == "poketopia")
    party = saved.party(name, game="poketopia")
    saved.keep(party.joined("Snorlax"), name, game="poketopia")
    saved.keep(party.joined("Snorlax").joined("Ditto"), name, game="poketopia")
    saved.save(tmp_path / "changed.json")
    again = SavedFile.open(tmp_path / "changed.json")
    after = again.party(name, game="poketopia")
    assert list(after.names.values()) == [*party.names.values(), "Snorlax", "Ditto"]
    assert after.journal[: len(party.journal)] == party.journal
    others = [c for c in before["campaigns"] if (c["name"], c["game"]) != (name, "poketopia")]
    assert others
    assert all(each in json.loads(again.text())["campaigns"] for each in others)


def test_a_saved_file_says_which_campaigns_it_has(saved):
    with pytest.raises(RulesError, match=r"must say which\. It holds .*game='poketopia'"):
        saved.party()
    with pytest.raises(RulesError, match="is not in this file"):
        saved.party("Nobody's")
    name = next(name for name, game in saved.campaigns if game == "poketopia")
    with pytest.raises(RulesError, match=r"must be a poketopia\.Party"):
        saved.keep(opkrpg.Party(), name, game="poketopia")
