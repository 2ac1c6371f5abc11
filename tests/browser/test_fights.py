"""Whole fights, played by pressing what a reader would press."""

from playwright.sync_api import expect

from tests.browser.controls import answer, press, settle


def choose(panel, label):
    settle(panel).locator("[data-option]", has_text=label).first.click()
    return settle(panel)


def roll(panel, *faces):
    for face in faces:
        press(panel, str(face))


def with_real_dice(panel):
    panel.get_by_text("Players and dice").click()
    panel.get_by_label("We roll real dice").check()
    return settle(panel)


def test_a_poketopia_battle_from_a_typed_name_to_a_capture(reader):
    page = reader.open("book/poketopia/first-encounter.html")
    page.set_viewport_size({"width": 360, "height": 740})
    panel = with_real_dice(page.locator(".rules-panel").first)
    panel.get_by_text("Change the sides").click()
    picker = panel.get_by_role("group", name="The second side").get_by_role("searchbox")
    picker.click()
    page.keyboard.type("zigz")
    expect(panel.get_by_role("button", name="Galarian Zigzagoon")).to_be_visible()
    page.keyboard.press("Enter")
    assert answer(panel) == "Nia and Budew against Zigzagoon."

    roll(choose(panel, "Start the battle"), 3, 5, 2)
    assert answer(panel) == "Round 1. What will Budew do?"
    panel.get_by_text("Tricks").click()
    roll(choose(panel, "Cause paralysis"), 7, 2)
    expect(panel.locator(".rules-side-1 .rules-note")).to_have_text("paralysed")
    roll(choose(panel, "Poké Ball"), 1)
    roll(press(panel, "Undo"), 3, 2, 5)
    assert answer(panel) == "Zigzagoon is caught!"
    expect(panel.get_by_text("Bag: 5 Poké Balls")).to_be_visible()


def test_an_opkrpg_duel_from_the_facedown_to_the_knockout(reader):
    page = reader.open("book/opkrpg/duel.html")
    panel = with_real_dice(page.locator(".rules-panel").first)
    roll(choose(panel, "Start the duel"), 6, 6, 6, 1, 1, 1)
    expect(panel.locator(".rules-side-0 .rules-note")).to_have_text("Facedown +18")
    choose(panel, "Overwhelm")
    expect(panel.get_by_label("What does it show?")).to_be_focused()
    page.keyboard.type("00\n")
    expect(panel.locator(".rules-news")).to_contain_text("Geodude's initiative: die 100")
    panel.get_by_label("We roll real dice").uncheck()
    for _ in range(100):
        if settle(panel).locator(".rules-ending").count():
            break
        choose(panel, "Normal attack")
    assert answer(panel).endswith(("won!", "draw."))
    panel.get_by_text("The whole log").click()
    expect(panel.locator(".rules-log")).to_contain_text("passes out!")


def test_a_mystery_dungeon_explorer_is_built_and_wins_a_fight(reader):
    page = reader.open("book/mystery-dungeon/fights.html")
    panel = with_real_dice(page.locator(".rules-panel").first)
    panel.get_by_text("Change the sides").click()
    for row in ("member 2", "foe 3", "foe 2"):
        press(panel, f"Remove {row}")
    sheet = panel.get_by_role("group", name="member 1")
    sheet.get_by_text("Change its sheet").click()
    sheet.get_by_role("searchbox").fill("piplup")
    press(panel, "Choose points, moves and skills for me")
    sheet.get_by_text("Who are you?").click()
    sheet.get_by_label("Name", exact=True).fill("Admiral")
    assert answer(panel) == "Admiral against Geodude."

    choose(panel, "Start the fight")
    roll(choose(panel, "Water Gun"), 14, 6, 3)
    assert answer(panel) == "The party won!"
    expect(panel.locator(".rules-news")).to_contain_text("Admiral gains 20 experience")


def test_a_po_kay_mans_track_ends_in_a_capture(reader):
    page = reader.open("book/pokaymans/trip.html")
    page.set_viewport_size({"width": 360, "height": 740})
    panel = page.locator(".rules-panel").first
    panel.get_by_text("Players and cards").click()
    panel.get_by_label("We use real cards and coins").check()

    def deal(cards):
        expect(settle(panel).get_by_label("Which card is it?")).to_be_focused()
        page.keyboard.type(f"{cards}\n")

    def card(name):
        settle(panel).get_by_role("button", name=name).click()
        return settle(panel)

    choose(panel, "Set out")
    deal("king of spades, 2h 3h 4h 5h"), deal("6d Q♦")
    choose(panel, "Track a Pokémon")
    card("king of spades")
    roll(settle(panel), "Heads", "Tails")
    choose(panel, "Eevee")
    deal("8c 10d 2s 3s"), deal("Js Qs Ks Kd")
    choose(card("eight of clubs"), "Tackle")
    assert answer(panel) == "Round 2. Which card will Eevee play?"
    panel.get_by_role("button", name="ten of diamonds").focus()
    page.keyboard.press("Enter")
    choose(panel, "Catch it")
    expect(panel.locator(".rules-news")).to_contain_text("Weedle is caught!")
    assert answer(panel) == "Day 1. What will Juno do?"
    expect(panel.get_by_role("button", name="Care for Weedle")).to_be_visible()


def test_a_big_estimate_shows_its_progress_and_leaves_the_page_usable(reader):
    page = reader.open("book/pokaymans/fair.html")
    panel = page.locator(".rules-panel").first
    expect(panel.get_by_role("progressbar")).to_have_count(0, timeout=60_000)
    press(panel, "Try more fights")
    expect(panel.get_by_role("progressbar")).not_to_have_attribute("value", "0.00")
    panel.get_by_label("It is wild, with no trainer").check()
    expect(panel.get_by_role("progressbar")).to_have_count(0, timeout=60_000)
    expect(panel.locator(".rules-lead")).to_contain_text("Estimated from 1,100 fights")


def test_a_formula_is_typeset_when_its_fold_opens(reader):
    panel = reader.open("book/core-roll/roll.html").locator(".rules-panel").first
    assert panel.locator("math").count() == 0
    panel.get_by_text("Why?").click()
    expect(panel.locator("math mfrac").first).to_be_visible()
