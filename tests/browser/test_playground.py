"""Python that a reader edits and runs in the page."""

import json
import re

import nbformat
import pytest
from nbclient import NotebookClient
from playwright.sync_api import expect

from rules_lib.publishing.build import kernel_environment
from rules_lib.publishing.project import SOURCE, pages
from tests.browser.access import faults
from tests.browser.cells import (
    PLAYGROUND,
    begin,
    button,
    cell,
    drawn,
    editing,
    finish,
    run,
    sources,
)
from tests.browser.harness import SITE, reading
from tests.browser.storage import STORED
from tests.browser.test_offline import host_of
from tests.browser.test_pages import TOO_WIDE

EDITABLE = [
    page.relative_to(SOURCE).with_suffix("").as_posix()
    for page in pages()
    if json.loads(page.read_text("utf-8"))["metadata"].get("playground")
]
MISTAKES = {
    'pritn("hi")': ("does not know this name", "Did you mean: 'print'?", "Cell 1, line 1: pritn"),
    'x = 1\nprint("hi)': ("cannot read this line", "Cell 1, line 2"),
    "if 1:\nprint(2)": ("starts in the wrong place",),
    "print(“hi”)": ("straight quotes",),
    "def again():\n    again()\nagain()": ("keeps calling itself", "Cell 1, line 2: again()"),
    "import numpy": ("The page has no “numpy”",),
    "%pip install numpy": ("needs Jupyter",),
    "input()": ("Put the answer in your code",),
    "exit()": ("asked to stop",),
    "bytearray(600_000_000)": ("ran out of room",),
    "from rules_lib import poketopia\npoketopia.Capture(ball='grate')": ("great", "line 2"),
}


@pytest.fixture
def page(reader):
    return editing(reader.open(PLAYGROUND))


def stored_words(code):
    """What nbval holds a cell to, or None if it shows anything richer."""
    if any(set(each.get("data", ())) - {"text/plain"} for each in code.outputs):
        return None
    words = "".join(each.get("text") or each.data["text/plain"] for each in code.outputs).strip()
    return None if words.startswith("VBox(") else words  # a widget is stored only as its repr


@pytest.mark.parametrize("name", EDITABLE)
def test_every_cell_runs_and_shows_what_it_does_in_jupyter(reader, name):
    page = editing(reader.open(f"{name}.html"))
    button(page, "Run all").click()
    finish(page)
    assert page.locator(".playground-error").all_inner_texts() == []
    notebook = nbformat.read(SOURCE / f"{name}.ipynb", 4)
    for number, code in enumerate((c for c in notebook.cells if c.cell_type == "code"), 1):
        expect(cell(page, number).get_by_role("status")).to_have_text("Done")
        output = cell(page, number).get_by_role("log")
        if (words := stored_words(code)) is None:
            output.scroll_into_view_if_needed()
            expect(drawn(output).locator("main > *").first).to_be_visible()
        else:
            assert output.inner_text().strip() == words


def test_nothing_is_fetched_until_it_is_needed_and_no_code_comes_from_a_link(browser):
    def fetched():
        return set(re.findall(r"playground[\w-]*\.js|sympy\.zip", " ".join(host.asked)))

    with host_of(SITE) as host, reading(browser, host.url) as reader:
        reader.open("book/index.html")
        assert not any("playground" in path for path in host.asked)
        page = reader.open(f"{PLAYGROUND}?code=print(666)#code=print(666)")
        assert fetched() == set()
        assert "666" not in "".join(sources(editing(page)))
        assert fetched() == {"playground.js"}


def test_a_mistake_gets_a_plain_sentence_and_the_readers_own_line(page):
    for source, parts in MISTAKES.items():
        said = run(page, source).inner_text()
        assert all(part in said for part in parts), said
        assert "rules_lib/" not in said
    assert run(page, "6 * 7").inner_text().strip() == "42"


def test_the_keyboard_is_enough_and_cells_above_run_first(page):
    keys = page.keyboard
    keys.press("Control+a")
    keys.type("def twice(n):\nreturn 2 * n")  # it indents by itself
    for key in ("Tab", "Tab", "Enter"):  # past Run, to Add a cell
        keys.press(key)
    keys.type("twice(21)")
    keys.press("Shift+Enter")
    expect(cell(page, 2).get_by_role("log")).to_have_text("42", timeout=60_000)
    cell(page).get_by_role("textbox").fill("1 / 0")
    button(cell(page, 2), "Run").click()
    expect(cell(page, 2).get_by_role("status")).to_have_text("Not run: mend cell 1 first.")


def test_an_endless_loop_that_floods_the_page_can_be_stopped(page):
    with page.expect_worker() as started:
        output = begin(page, "n = 0\nwhile True: print(n := n + 1)")
    expect(output).to_contain_text("The rest is left out", timeout=60_000)
    assert output.locator("pre").inner_text().split() == [str(n) for n in range(1, 1001)]
    with started.value.expect_event("close"):
        button(page, "Stop").click()
    expect(output).to_contain_text("Stopped.")
    assert "NameError" in run(page, "n").inner_text()
    tables = run(page, "from IPython.display import HTML\nfor _ in range(999): display(HTML('Hi'))")
    assert tables.locator("iframe").count() == 20
    # It goes round the limits that Python keeps to.
    output = begin(page, "while True: display.__self__.post('text', text='spam' * 10_000)")
    expect(output).to_contain_text("more than the page can show")
    assert len(output.inner_text()) < 101_000


def test_work_is_kept_shared_between_tabs_and_comes_back_after_a_reset(reader, page):
    books = sources(page)
    cell(page).get_by_role("textbox").fill("first = 1")
    button(cell(page), "Add a cell").press("Enter")
    page.keyboard.type("second = 2")
    other = reader.open(PLAYGROUND)
    expect(other.locator(".cm-content")).to_have_text(["first = 1", "second = 2"])
    button(cell(other, 2), "Remove").press("Enter")
    expect(page.locator(".cm-content")).to_have_text(["first = 1"])
    expect(other.locator(".cell_output")).to_be_hidden()  # it is the answer to other code
    button(other, "Undo").press("Enter")
    expect(page.locator(".cm-content")).to_have_count(2)

    button(page, "Reset").dblclick()
    assert sources(page) == books
    cell(page).get_by_role("textbox").fill("third = 3")
    button(page, "Reset").press("Enter")
    page.reload()
    for _ in range(2):
        button(page, "Undo reset").press("Enter")
    assert sources(page) == ["first = 1", "second = 2", "third = 3"]
    expect(button(page, "Undo reset")).to_be_hidden()


def test_full_storage_is_owned_up_to(page):
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    cell(page).get_by_role("textbox").fill("mine = 1")
    expect(page.locator("#notice")).to_contain_text("not being kept")


def test_the_download_has_the_readers_cells_and_runs(page, tmp_path, monkeypatch):
    cell(page).get_by_role("textbox").fill("from rules_lib import core_roll\nname = 'Nïa \\\\ $&'")
    button(cell(page), "Add a cell").press("Enter")
    page.keyboard.insert_text("print(name, core_roll.Roll(pool=2).chance('critical'))")
    with page.expect_download() as saving:
        button(page, "Download").click()
    assert saving.value.suggested_filename == "reference-playground.ipynb"
    notebook = nbformat.read(saving.value.path(), 4)
    nbformat.validate(notebook)
    for name, value in kernel_environment().items():
        monkeypatch.setenv(name, value)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    install, _, last = (each for each in notebook.cells if each.cell_type == "code")
    assert f"{page.evaluate('origin')}/notebooks/" in install.source
    assert last.outputs[0].text == "Nïa \\ $& 1/36\n"


def test_code_and_its_output_reach_neither_the_book_nor_a_host(reader, page, tmp_path):
    tries = {
        "indexedDB": "js.indexedDB.open('tall-grass')",
        "caches": "js.caches.keys()",
        "a request": "(r := js.XMLHttpRequest.new()).open('GET', HOST, False); r.send()",
    }
    with host_of(tmp_path) as host:
        assert (
            run(page, f"import js\nHOST = {host.url!r}\njs.origin").inner_text().strip() == "'null'"
        )
        for name, source in tries.items():
            expect(run(page, source).locator(".playground-error"), name).to_be_visible()
        markup = f"""<p>Mine</p><script>document.body.append('RAN')</script>
            <img src="{host.url}img" onerror="document.body.append('RAN')">
            <style>p {{ background: url({host.url}css) }}</style><iframe src="{host.url}"></iframe>
            <meta http-equiv="refresh" content="0;url={host.url}"><a href="{host.url}">Out</a>
            <a href="saves.html#share=x">In</a><a href="api.html">API</a>"""
        frame = drawn(run(page, f"from IPython.display import HTML\nHTML({markup!r})"))
        for words in ("Out", "In"):
            frame.get_by_text(words, exact=True).click()
        with reader.context.expect_page() as opened:
            frame.get_by_text("API").click()
        opened.value.wait_for_url("**/reference/api.html")
        assert len(reader.context.pages) == 3  # with the tab that keeps Python warm
        assert "RAN" not in frame.locator("body").inner_text()
        assert frame.locator("body").evaluate("() => origin") == "null"
        printed = run(page, "print('<b>bold</b>')")
        assert printed.inner_text().strip() == "<b>bold</b>"
        assert host.asked == []
    assert all("Content Security Policy" in each for each in reader.problems())


def test_a_table_made_in_a_cell_is_apart_from_the_readers_own(reader, page):
    own = reader.open("book/poketopia/table.html")
    button(own, "Quick start").click()
    expect(button(own, "Quick start")).to_be_hidden()
    before = own.evaluate(STORED)
    own.close()
    table = drawn(run(page, "from rules_lib.widgets.poketopia import TablePanel\nTablePanel()"))
    button(table, "Quick start").click()
    expect(table.locator(".rules-member").first).to_be_attached()
    assert page.evaluate(STORED) == before


def test_panels_and_charts_work_by_touch_on_a_dark_phone(browser, site):
    phone = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "color_scheme": "dark"}
    with reading(browser, site, **phone) as reader:
        page = reader.open(PLAYGROUND)
        button(page, "Edit cell 1").tap()
        cell(page).get_by_role("textbox").fill(
            "import ipywidgets as w\nfrom rules_lib import core_roll\n"
            "from rules_lib.widgets.core_roll import RollPanel\n"
            "go = w.Button(description='Go')\ngo.on_click(lambda _: print('Pressed'))\n"
            "display(RollPanel(pool=3), core_roll.Roll(pool=1).odds().plot(), go)"
        )
        button(cell(page), "Run").tap()
        finish(page)
        output = cell(page).get_by_role("log")
        panel, chart, stock = (output.frame_locator("iframe").nth(n) for n in range(3))
        button(panel, "More: Dice in your pool").tap()
        expect(panel.locator(".rules-answer")).to_contain_text("With 4 dice")
        expect(panel.locator(".rules-answer")).to_contain_text("94%")  # 1 - (1/2)⁴
        expect(panel.locator("html")).to_have_attribute("data-theme", "dark")
        output.locator("iframe").nth(1).scroll_into_view_if_needed()
        expect(chart.locator(".barlayer .point")).to_have_count(3)
        output.locator("iframe").last.scroll_into_view_if_needed()
        button(stock, "Go").tap()
        expect(output).to_contain_text("Pressed")
        assert not any(frame.evaluate(TOO_WIDE) for frame in page.frames)
        run(page, "print(1)\noops")
        assert faults(page) == []
        assert reader.problems() == []
