"""What is in a pack works wherever a built-in thing does, and outlives its pack."""

import pickle
import re
from dataclasses import replace

import pytest

from rules_lib import Pack, RulesError, core_roll, mystery_dungeon, opkrpg, pokaymans, pokedex
from rules_lib import poketopia as topia
from rules_lib.engine.parties.items import Item
from rules_lib.engine.parties.members import Member
from rules_lib.games import GAMES
from rules_lib.mystery_dungeon.sheets import growth
from rules_lib.opkrpg.prep import training
from rules_lib.play.workspace import Workspace, use_workspace
from rules_lib.store.lasting import FileStorage
from rules_lib.widgets.kit.opening import open_link
from rules_lib.widgets.learn import CardsPanel
from rules_lib.widgets.pokedex import SpeciesPanel
from rules_lib.widgets.saves import ShowdownPanel
from tests.backstage import campaigns_of
from tests.driver import (
    choose,
    fill,
    finished,
    labels,
    open_tab,
    press,
    press_enter,
    said,
    select,
    shows,
    step_to,
    text,
    unfold,
    value,
    within,
)
from tests.homebrew.sparks import (
    SPARKEON,
    SPARKS,
    VOLTMOUSE,
    VOLTRAT,
    ZAP,
    added,
    device,
    reload,
    remove_the_pack,
    stored,
    updated,
)
from tests.table.phones import HostingPage
from tests.tables import (
    TABLES,
    WITH_FIGHTS,
    at_home,
    back_to_the_party,
    campaign,
    do,
    game_of,
    go_home,
    meet_them,
    open_the_tools,
    play_on,
    show,
    started,
    table_of,
    wait_for_the_deed,
)
from tests.test_made_up_items import MOON, ONE_EACH, has

FIGHTING = [game_of(each) for each in WITH_FIGHTS]
NO_MOVES = "opkrpg", "poketopia"  # on a new sheet
STORY = """# Sparks
## The shed
foes: Voltmouse
joins: Sparkeon
"""


def prepare(slug, tab):
    open_tab(panel := GAMES[slug].panels.PreparePanel(), tab)
    return panel


def build(panel, name):
    back_to_the_party(panel), press(panel, "Build by hand")
    party = within(panel, "Party")
    if game_of(type(panel)) == "opkrpg":  # whose sheets know a species by their name
        do(panel, "add", re.compile("Pokémon"), "Make it")
        fill(step_to(party, "Name"), "Name", name)
    else:
        open_tab(party, re.compile("^(A Pokémon|An explorer)$"))
        fill(party, "Species", name[:6].lower()), press_enter(party, "Species")
        press(party, "Make it")
    return panel.party.members[-1]


@pytest.mark.parametrize("kind", TABLES, ids=game_of)
def test_a_member_is_picked_from_a_pack_and_is_the_same_whatever_becomes_of_it(kind):
    added()
    member = build(panel := at_home(kind), "Voltmouse")
    assert panel.party.name(member) == "Voltmouse"
    assert getattr(member.sheet, "entry", VOLTMOUSE) == VOLTMOUSE
    weaker = SPARKS.replacing(ZAP, ZAP.changed(power=10))
    updated(weaker.replacing(weaker.species[0], weaker.species[0].changed(speed=5)))
    for then in (reload, remove_the_pack, reload):
        then()
        panel = kind()
        assert panel.party.member(member).sheet == member.sheet
        show(panel, "Voltmouse")
        assert not said(panel, "error")


@pytest.mark.parametrize("rules", [core_roll, pokaymans, mystery_dungeon])
def test_a_made_up_move_stays_as_it_was_when_its_sheet_is_edited(rules):
    sheet = {
        core_roll: lambda: core_roll.Pokemon(species="Eevee", moves=[ZAP]),
        pokaymans: lambda: pokaymans.Pokemon(species="Eevee", diamonds=ZAP),
        mystery_dungeon: lambda: growth.learn(mystery_dungeon.Explorer.quick("Ditto"), ZAP),
    }[rules]()
    added()
    panel = at_home(table_of(rules))
    with SPARKS.in_use():
        campaigns_of(panel).change_party(lambda party: party.joined(Member("new", sheet)))
    updated(SPARKS.replacing(ZAP, ZAP.changed(power=10, type="fire")))
    for name, then in (("Fluff", remove_the_pack), ("Puff", reload)):
        show(panel := type(panel)(), panel.party.name("new"))
        press(panel, re.compile("^(Edit|Change)"), nth=0)
        fill(step_to(within(panel, "Party"), box := re.compile("^(Nickname|Name)$")), box, name)
        assert panel.party.member("new").sheet == replace(sheet, name=name)
        then()


def evolved(slug, young):
    """What it becomes, by its party's own rules."""
    if slug == "mystery-dungeon":
        return growth.evolve(mystery_dungeon.Explorer.quick(young, level=9), "strength").entry
    if slug == "opkrpg":
        party = opkrpg.Party([opkrpg.foe(young, level=60)])
        (into,) = training.ready_for(party.members[0])
        return training.evolved(party, party.members[0], into).members[0].sheet.species
    sheet = {
        "core-roll": lambda: core_roll.Pokemon(species=young),
        "poketopia": lambda: topia.Pokemon(species=young, xp=50),
        "pokaymans": lambda: pokaymans.Pokemon(species=young, badges=3),
    }[slug]()
    party = GAMES[slug].party([sheet])
    return party.evolved(party.members[0]).members[0].sheet.entry


@pytest.mark.parametrize("slug", GAMES)
def test_evolving_from_one_needs_no_pack_and_into_one_needs_its_pack(slug):
    assert evolved(slug, VOLTMOUSE) == VOLTRAT
    with SPARKS.in_use():
        assert evolved(slug, "Tauros") == SPARKEON
    with pytest.raises(ValueError, match=r"evolve|evolution is not open|unpack"):
        evolved(slug, "Tauros")


def test_a_built_in_member_evolves_into_one_at_the_table_even_after_the_pack_has_gone():
    added()
    member = build(panel := started(table_of(topia)), "Tauros")
    back_to_the_party(panel), remove_the_pack(), reload()
    panel = type(panel)()

    rich = replace(member.sheet, xp=50)
    campaigns_of(panel).change_party(lambda party: party.changed(member, sheet=rich))
    show(panel, "Tauros"), do(panel, "sheet", re.compile("Grow|XP|Spend"), re.compile("Sparkeon"))
    assert panel.party.member(member).sheet.entry == SPARKEON


@pytest.mark.parametrize("slug", FIGHTING)
def test_a_foe_is_prepared_forecast_sent_and_fought_with_no_pack(slug):
    added(), at_home(kind := GAMES[slug].panels.TablePanel)
    press(panel := prepare(slug, "Encounters"), "+ A new encounter")
    choose(panel, "From", "A meadow"), choose(panel, "Type", "Electric")
    press(panel, "Voltmouse"), press(panel, "Add this foe")
    (group,) = campaign(panel).encounters
    assert campaign(panel).party.called(group.foes[0]) == "Voltmouse"
    unfold(panel, "Hand it over")
    (link,) = (each["data-text"] for each in select(panel, "[data-copy=text]"))
    device()
    table = at_home(kind)
    assert open_link(link.partition("#share=")[2], [table])[1] == ""
    press(table, "Add it")
    assert campaign(table).encounters[0].foes == group.foes
    do(table, "scene", "Prepared", re.compile(f"^{group.name}"))
    reload()
    table = kind()
    assert "Voltmouse" in text(table)
    assert campaign(table).fight.play_out().ending


@pytest.mark.parametrize("slug", FIGHTING)
def test_a_twin_has_its_originals_forecast(slug):
    game, twin = GAMES[slug], pokedex.species("Tauros").changed(name="Twin")
    party = game.party(game.cards.ready_sheets()[:2], packs=[Pack("Twins", species=[twin])])
    level = game.bestiary.par(party)

    def odds(species):
        foes = [game.bestiary.foe(species, level, party.rulings)]
        found = pickle.loads(pickle.dumps(party)).fight(foes).forecast(runs=25)
        return found.win, found.lengths

    assert odds(twin) == odds("Tauros") != odds(twin.changed(hp=1, attack=1, defense=1, speed=1))


@pytest.mark.parametrize("kind", TABLES, ids=game_of)
def test_a_walk_meets_them_in_the_wild(kind):
    herd = [pokedex.species("Rattata").changed(name=f"Voltmouse {n}x") for n in range(200)]
    added(Pack("Herd", species=herd))
    press(panel := at_home(kind), re.compile("^(A meadow|Clover Maze)$"))
    press(panel, re.compile("^(Walk into the grass|Explore a dungeon)$"))
    wait_for_the_deed(finished(panel))
    assert "Voltmouse" in "".join(t for k, t in stored().items() if k.startswith("v3/parts/"))


@pytest.mark.parametrize("slug", FIGHTING)
def test_a_story_that_only_names_them_is_played_after_the_pack_has_gone(slug):
    added(), at_home(kind := GAMES[slug].panels.TablePanel)
    fill(panel := prepare(slug, "Adventures"), re.compile("^Paste"), STORY)
    press(panel, "Open the story")
    unfold(panel, "Hand it over"), open_tab(panel, "For a game master")
    link = select(panel, "[data-copy=text]")[0]["data-text"]
    device()
    open_link(link.partition("#share=")[2], [table := at_home(kind)]), press(table, "Add it")
    reload()
    do(table := kind(), "scene", "Prepared", re.compile("^Sparks"))
    press(finished(table), re.compile("^Fight"))
    wait_for_the_deed(finished(table))
    assert "Voltmouse" in text(table) and campaign(table).fight


def what_it_does(party, name):
    if isinstance(party, mystery_dungeon.Party):  # whose explorers each carry their own copy
        return next(e for m in party.members for e in m.sheet.bag.everything if e.name == name)
    return party.does(name)


def shop(place):
    press(place, re.compile("^(Visit town|Go to town|Visit the City)$"))
    if way := next((e for e in labels(place, "tab") if re.search("Shop|Market|Kecleon", e)), None):
        open_tab(place, way)


@pytest.mark.parametrize("mine", ONE_EACH, ids=lambda each: each.name)
def test_an_item_is_bought_in_town_and_outlives_its_pack(mine):

    added()
    panel = at_home(kind := GAMES[Item.of(mine).game].panels.TablePanel)
    campaigns_of(panel).change_party(lambda party: party.paid(-900))
    shop(panel), press(panel, mine.name)
    before = what_it_does(panel.party, mine.name)
    remove_the_pack(), reload()
    assert has(party := kind().party, mine.name) == 1
    assert what_it_does(party, mine.name) == before


def test_an_item_follows_its_pack_except_while_some_are_in_the_bag():
    added()
    do(panel := started(table_of(topia)), "scene", "Bag", "Moon Ball")
    updated(SPARKS.replacing(MOON, MOON.changed(die=4)))
    shop(go_home(panel))
    assert "with a d12" in text(panel) and "with a d4, or a d20" not in text(panel)
    press(panel, "Undo")
    assert "with a d4, or a d20" in text(panel)
    remove_the_pack()
    assert "Moon Ball" not in labels(panel)


@pytest.mark.parametrize("slug", [each for each in GAMES if GAMES[each].has("team_importer")])
def test_a_paste_may_name_them(slug):
    added()
    panel = ShowdownPanel(game=slug, team="Zip (voltmouse)\n- Zap Dash\n\nEevee\n- zapdash")
    assert "Zip the Voltmouse" in text(panel) and "Did you mean" not in text(panel)
    press(panel, "Add them to my party")
    reload()
    party = GAMES[slug].panels.TablePanel().party
    assert VOLTMOUSE in [getattr(each.sheet, "species", None) for each in party.members]


@pytest.mark.parametrize("slug", GAMES)
def test_a_card_is_printed(slug):
    added()
    (card,) = select(CardsPanel(game=slug, pokemon=[{"species": "voltmouse"}]), ".rules-sheet")
    assert "Voltmouse" in card.text and ("Zap Dash" in card.text) == (slug not in NO_MOVES)


def test_a_panels_link_means_the_senders_species_and_saved_work_outlives_its_pack():
    added()
    kind = GAMES["poketopia"].panels.CardPanel
    fill(panel := kind(), "Species", "Voltmouse")
    remove_the_pack(), reload()
    assert said(kind(), "answer") == said(panel, "answer") and "Voltmouse" in said(panel, "answer")
    added()
    code = select(SpeciesPanel(species="Voltmouse"), "[data-copy=link]")[0]["data-code"]
    device(), added(Pack("Theirs", species=[VOLTMOUSE.changed(types=["fire"])]))
    assert open_link(code, [panel := SpeciesPanel()]) == (panel.id, "")
    assert said(panel, "answer") == "Voltmouse is your own species, an Electric type."


def test_a_link_keeps_the_parts_of_a_species_that_was_given_whole():
    plain = pokedex.species("Snorlax").changed(name="Plain", hp=50)  # a blank species has 50 too
    panel = SpeciesPanel(species=plain)
    assert value(panel, "Pokémon") == "Plain"
    open_link(select(panel, "[data-copy=link]")[0]["data-code"], [other := SpeciesPanel()])
    assert other.inputs == panel.inputs


def test_a_form_that_names_one_goes_on_when_another_tab_removes_its_pack():
    added()
    scene = within(panel := started(table_of(topia)), "Scene")
    press(scene, "+ Add a Pokémon"), fill(scene, "Species", "Voltmouse")
    lookup = SpeciesPanel(species="Voltmouse")
    remove_the_pack()
    assert "Voltmouse is your own" in said(lookup, "answer")
    fill(scene, "Species", "Zubat")
    assert meet_them(panel)


def test_a_phone_buys_a_made_up_ball_fights_a_made_up_foe_and_takes_its_team_home():

    added()
    build(panel := at_home(table_of(topia)), "Voltmouse"), back_to_the_party(panel)
    campaigns_of(panel).change_party(lambda party: party.paid(-900))
    shop(panel)
    owner = panel.party.player_names[panel.party.members[-1].player]
    phone = HostingPage(panel).seat(owner)
    press(panel, "Back to the game")
    shop(phone) if shows(phone, "Visit town") else None
    press(phone, "Moon Ball")
    assert panel.party.bag["Moon Ball"] == 1 and "Voltmouse" in str(phone.team)

    press(scene := within(open_the_tools(panel), "Scene"), "+ Add a Pokémon")
    fill(scene, "Species", "Voltrat"), meet_them(panel), play_on(panel, 1)
    assert "Voltrat" in text(phone)


def test_a_notebook_hears_of_a_pack_that_another_made(tmp_path):
    def notebook():
        use_workspace(Workspace(FileStorage(tmp_path / "table.json")))

    notebook()
    panel = SpeciesPanel()
    notebook(), added()
    fill(panel, "Pokémon", "Voltmouse")
    assert "Voltmouse is your own" in said(panel, "answer")
    with pytest.raises(RulesError):  # a cell's own code is not affected
        pokedex.species("Voltmouse")


def test_a_books_own_pack_is_in_every_panel_and_party():
    SPARKS.always_use()
    try:
        assert topia.Party(["Voltmouse"]).wares["Moon Ball"].price == 450
        assert "Voltrat" in text(SpeciesPanel(species="Voltmouse"))
    finally:
        SPARKS.stop_using()
    assert "Moon Ball" not in topia.Party().wares
