"""Works a page's editable cells as a reader would."""

from playwright.sync_api import expect

PLAYGROUND = "book/reference/playground.html"


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def cell(page, number=1):
    return page.get_by_role("group", name=f"Cell {number}", exact=True)


def editing(page):
    button(page, "Edit and run").click()
    expect(cell(page).get_by_role("textbox")).to_be_focused()
    return page


def sources(page):
    return [box.inner_text().strip() for box in page.locator(".cm-content").all()]


def finish(page):
    expect(page.locator(".playground-busy")).to_have_count(0, timeout=120_000)


def begin(page, source, number=1):
    """Gives the cell's output, which may be yet to come."""
    cell(page, number).get_by_role("textbox").fill(source)
    button(cell(page, number), "Run").click()
    return cell(page, number).get_by_role("log")


def run(page, source, number=1):
    output = begin(page, source, number)
    finish(page)
    return output


def drawn(output):
    return output.frame_locator("iframe").first
