"""join.html, with the real host's script and relay. The test stands in for the table's Python."""

import json
import re

import pytest
from playwright.sync_api import expect

from rules_lib.engine.text.html import Html
from rules_lib.play.viewers import BIG_SCREEN
from rules_lib.widgets.kit.frame import Frame
from tests.browser.access import faults
from tests.browser.harness import SITE, hosting_a_table, reading
from tests.browser.test_pages import TOO_WIDE
from tests.driver import html
from tests.table.test_viewers import players_of
from tests.tables import TABLES, WITH_FIGHTS, start_a_fight, started

PHONE = {"viewport": {"width": 360, "height": 640}}
HOST = """async (site) => {
  const { hostTable } = await import(`${site}_static/room/host.js`);
  window.told = [];
  window.table = hostTable(site, (report) => told.push(report));
  await table.connect();
  table.hear({ open: { secret: "5e".repeat(32), invitation: "17".repeat(16) }, devices: {} });
}"""
# Each element and attribute, but for where links lead
SHAPE = """(form) => [form, ...form.querySelectorAll("*")].map((each) => [each.localName,
  ...[...each.attributes].filter(({ name }) => !["href", "target", "rel"].includes(name))
    .map(({ name, value }) => `${name}=${value.trim()}`).sort()].join(" "))"""
PARSED = "(html) => new DOMParser().parseFromString(html, 'text/html').forms[0]"
FILE = {"name": "wren.json", "text": "{}"}
TEAM = {"name": "Wren's team", "game": "poketopia", "code": "abc", "file": FILE}


def view(body, lead="Hello"):
    frame = Frame("poketopia.table", "game-poketopia rules-tabletop", "", "Club", ())
    return str(frame.around(Html(lead), (), Html(body), stale=False, live=True))


class Room:
    def __init__(self, host, master, phones):
        self.host, self.phones, self.page = host, phones, master.open("search.html")
        self.page.evaluate(HOST, host.url)
        self.link = self.told("status", state="connected")["link"]

    def told(self, kind, **parts):
        found = """(parts) => told.findLast((each) =>
          Object.entries(parts).every(([name, value]) => each[name] === value))"""
        return self.page.wait_for_function(found, arg={"kind": kind, **parts}).json_value()

    def scan(self):
        (page := self.phones.context.new_page()).goto(self.link)
        return page

    def say(self, **news):
        self.page.evaluate("(news) => table.hear(news)", news)

    def seat(self, state, done=0):
        self.say(devices={self.told("knock")["device"]: {"state": state, "done": done}})

    def show(self, html, done=0, **more):
        self.say(views={self.told("knock")["device"]: {"html": html, "done": done, **more}})

    def seated(self, body):
        (phone := self.scan()).get_by_label("Your name").fill("Wren")
        phone.keyboard.press("Enter")
        self.seat("in")
        self.show(view(body))
        phone.locator(".rules-tabletop").wait_for()
        return phone


@pytest.fixture
def room(browser):
    with (
        hosting_a_table(insecure=True) as host,
        reading(browser, host.url) as master,
        reading(browser, host.insecure_url, **PHONE) as phones,
    ):
        yield Room(host, master, phones)
        problems = master.problems() + phones.problems()
        assert [each for each in problems if "WebSocket connection" not in each] == []


def test_a_child_joins_keeps_the_seat_and_leaves_with_the_team(room):
    phone = room.scan()
    assert not phone.evaluate("isSecureContext")
    phone.get_by_role("button", name="Join").click()
    expect(phone.get_by_role("alert").first).to_contain_text("Type your name")
    assert (faults(phone), phone.evaluate(TOO_WIDE)) == ([], False)
    phone.get_by_label("Your name").fill("<b>Wren")
    phone.get_by_role("button", name="Join").click()
    assert room.told("knock", name="<b>Wren", role="player")
    room.seat("waiting")
    expect(phone.get_by_text("waiting to be let in")).to_be_visible()
    expect(phone.get_by_role("heading")).to_have_text("Hello, <b>Wren!")
    room.seat("in")
    room.show(view("<p data-your-turn>Go</p>"), team=TEAM)
    expect(phone).to_have_title("Your turn! · Club")
    phone.reload()
    expect(phone).to_have_title("Your turn! · Club")
    room.show(view("Wait"))
    expect(phone).to_have_title("Club")
    assert faults(phone) == []

    room.say(open=None)
    expect(phone.get_by_role("heading", name="The room has closed")).to_be_visible()
    phone.reload()
    expect(phone.get_by_text("page is closed or asleep")).to_be_visible(timeout=10_000)
    with phone.expect_download() as saving:
        phone.get_by_role("button", name="Save my team").click()
    assert (saving.value.suggested_filename, saving.value.path().read_text()) == ("wren.json", "{}")
    link = phone.get_by_role("link", name="Open it in the book").get_attribute("href")
    assert link == f"{room.host.insecure_url}book/poketopia/table.html#share=abc"


def test_presses_wait_for_the_relay_in_two_tabs_and_a_removed_phone_may_ask_again(room):
    buttons = '<button data-press="a">A</button><button data-press="b">B</button>'
    phone, other = room.seated(buttons), room.scan()
    other.locator(".rules-tabletop").wait_for()
    room.host.stop_relay()
    for tab, label in ((phone, "A"), (other, "B")):
        tab.get_by_role("button", name=label, exact=True).click()
    expect(phone.get_by_text("out of reach. 2 presses are kept")).to_be_visible()
    room.host.start_relay()
    for number, press in enumerate("ab", 1):
        assert room.told("event", number=number)["event"] == {"press": press}
        room.show(view(buttons), done=number)
    expect(phone.locator("#join-behind")).to_be_empty()
    expect(other.locator("[aria-busy]")).to_have_count(0)
    room.seat("out", 2)
    expect(phone.locator(".rules-tabletop")).to_have_count(0)
    phone.get_by_role("button", name="Ask again").click()
    for tab in (phone, other):
        expect(tab.get_by_label("Your name")).to_have_value("Wren")


def test_a_link_that_is_cut_short_or_has_no_code_says_so(room):
    phone = room.phones.context.new_page()
    for link, heading in ((room.link[:-3], "not whole"), (room.link.split("#")[0], "Scan")):
        phone.goto(link)
        expect(phone.get_by_role("heading")).to_contain_text(heading)
        expect(phone.get_by_label("Your name")).to_be_hidden()


def test_a_hostile_view_is_made_harmless(room):
    phone, elsewhere = room.seated(""), room.host.url
    asked = []
    phone.on("request", lambda request: asked.append(request.url))
    room.show(
        view(f"""<script>window.ran = 1</script><img src="spy.png" onerror="window.ran = 1">
        <img src="data:image/svg+xml,<svg/>"><iframe srcdoc="x"></iframe><base href="{elsewhere}">
        <style>body {{ display: none }}</style><link rel="stylesheet" href="spy.css">
        <meta http-equiv="refresh" content="0; url=spy.html">
        <svg><use href="spy.svg#a"/><image href="spy.png"/><a xlink:href="javascript:1"></a>
        <foreignObject></foreignObject><animate attributeName="href"/></svg>
        <a href="javascript:window.ran = 1">a</a><a href="{elsewhere}book/index.html">b</a>
        <a href="../../join.html#other">c</a><a href="../poketopia/rulings.html#ties">Rule</a>
        <p style="position: fixed; inset: 0">d</p><p style="--picture: url(spy.png)">e</p>
        <input type="password" name="querySelector" autocomplete="cc-number">
        <p id="rulesPictures">f</p><p id="join-behind">g</p>
        <p data-room data-book="{elsewhere}"></p>
        <div class="rules-projector" data-picture-of-table="<img>"></div>
        <button formaction="spy.html" type="submit">h</button>""")
    )
    rule = phone.get_by_role("link", name="Rule")
    expect(rule).to_have_attribute("target", "_blank")
    page = f"{room.host.insecure_url}book/poketopia/rulings.html#ties"
    links = "(all) => all.map((each) => each.href)"
    assert phone.locator(".rules-body [href]").evaluate_all(links) == [page]
    left = phone.locator(".rules-body").evaluate(SHAPE)[1:]
    assert {each for each in left if " " in each} == {"button type=submit"}
    assert {each.split()[0] for each in left} == {"a", "button", "div", "img", "input", "p", "svg"}
    assert (phone.evaluate("window.ran"), asked) == (None, [])
    # The policy speaks as the view is parsed, before anything has been taken out.
    assert all("Content Security Policy" in each for each in room.phones.problems())


def test_a_file_comes_only_in_answer_to_a_tap(room):
    body = '<details open><p data-on-open="unasked"></p></details><button data-press="a">A</button>'
    phone, saved = room.seated(body), []
    phone.on("download", lambda file: saved.append(file.suggested_filename))
    assert room.told("event", number=1)["event"] == {"press": "unasked"}
    room.show(view(body), done=1, messages=[{"file": {"name": "unasked.json", "text": ""}}])
    phone.get_by_role("button", name="A", exact=True).click()
    room.told("event", number=2)
    with phone.expect_download():
        room.show(view(body), done=2, messages=[{"file": {"name": "run.html", "text": "<p>"}}])
    assert saved == ["tall-grass.txt"]


def test_real_views_lose_nothing_to_the_sanitiser(room):
    phone = room.seated("")
    for kind in TABLES:
        master = started(kind)
        if kind in WITH_FIGHTS:
            start_a_fight(master)
        for viewer in (players_of(master.party)[0], BIG_SCREEN):
            drawn = re.sub("<form", f'<form title="{viewer}"', html(kind(viewer=viewer)), count=1)
            wanted = phone.evaluate_handle(PARSED, drawn)
            room.show(drawn)
            form = phone.locator(f'form[data-panel="{master.id}"][title="{viewer}"]')
            assert form.evaluate(SHAPE) == wanted.evaluate(SHAPE)


def test_no_reader_downloads_it_unasked_and_its_libraries_are_credited():
    kept = json.loads(re.search("const FILES = (.*);", (SITE / "sw.js").read_text("utf-8"))[1])
    assert [name for name in kept if name == "join.html" or "/room/" in name] == []
    licences = next(SITE.glob("_static/live/*/licences.txt")).read_text("utf-8")
    for name in ("mqtt", "@noble/ciphers", "@noble/curves", "@noble/hashes", "dompurify", "fflate"):
        assert f"==== {name} " in licences
