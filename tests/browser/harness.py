"""Chromium, a static host, and a reader who notices whatever goes wrong."""

import os
import shutil
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from functools import partial
from http.server import BaseHTTPRequestHandler
from pathlib import Path

from rules_lib.publishing.hosting.host import Host
from rules_lib.publishing.project import SOURCE, pages
from rules_lib.publishing.server import HOST, Handler, Server

SITE = SOURCE / "_build" / "html"
PAGES = [page.relative_to(SOURCE).with_suffix(".html").as_posix() for page in pages()]
# One function draws every chapter's page, so a visit to each would add nothing.
TO_VISIT = [page for page in PAGES if "/chapter-" not in page or "core-roll/chapter-6" in page]
SNAPSHOTS = """async () => {
  const names = (await caches.keys()).filter((name) => name.startsWith("tall-grass-python"));
  return names.length && (await (await caches.open(names[0])).keys()).map(({ url }) => url)[0];
}"""
_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


def find_chromium(playwright):
    """The browser named by CHROMIUM, or one on PATH, or Playwright's own. None if there is none."""
    if named := os.environ.get("CHROMIUM"):
        return shutil.which(named)
    if found := next(filter(None, map(shutil.which, _NAMES)), None):
        return found
    own = Path(playwright.chromium.executable_path)
    if not own.exists():
        fetch = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        subprocess.run(fetch, capture_output=True, check=False)
    return str(own) if own.exists() else None


_TURNED_OFF = (
    "AutofillServerCommunication",  # it asks a server about every form
    # The flag replaces Playwright's own, which turns these off.
    *("PaintHolding", "MediaRouter", "OptimizationHints", "LensOverlay", "AimEnabled"),
    # Each new profile would load the pages of an address bar that nobody sees.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    *("InitialWebUI", "PreloadTopChromeWebUI"),
)
QUIET = [f"--disable-features={','.join(_TURNED_OFF)}"]


# Like a laptop's address on a wifi, this name is no secure context. It leads to loopback.
LAPTOP = "laptop.test"


def launch(playwright, path):
    names = f"--host-resolver-rules=MAP {LAPTOP} {HOST}"
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, names])


def wait_for_snapshot(page):
    for _ in range(480):
        if page.evaluate(SNAPSHOTS):
            return
        page.wait_for_timeout(250)
    raise AssertionError("No snapshot was made.")


@contextmanager
def serving(handler):
    with Server((HOST, 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:  # or after a failed test its thread would spin, and slow all the rest
            server.shutdown()


def hosting(folder=SITE, handler=Handler):
    return serving(partial(handler, directory=str(folder)))


@contextmanager
def hosting_a_table(folder=SITE, *, insecure=False, limits=None):
    """As `rulebook host` does, on loopback only. It has `stop_relay` and `start_relay`.

    Chromium also finds it at `insecure_url`, which invitations use if `insecure` is set.
    """
    with closing(Host(folder, 0, limits=limits)) as host:
        host.insecure_url = f"http://{LAPTOP}:{host.port}/"
        host.books = [host.insecure_url if insecure else host.url]
        host.start()
        yield host


class _RefusingProxy(BaseHTTPRequestHandler):
    """Playwright cannot see a shared worker's requests, but a proxy can. It forwards nothing."""

    def refuse(self):
        self.server.asked.append(self.path)
        self.send_error(403)

    do_GET = do_POST = do_HEAD = do_OPTIONS = do_CONNECT = refuse  # noqa: N815

    def log_message(self, *_):
        pass


class Reader:
    """One browser profile. `problems` lists its console errors and its requests to other hosts."""

    def __init__(self, context, url, outside):
        self.context, self.url = context, url
        self._errors, self._outside = [], outside
        context.on("console", lambda said: said.type == "error" and self._errors.append(said.text))
        context.on("weberror", lambda thrown: self._errors.append(str(thrown.error)))

    def open(self, address, state="ready"):
        page = self.context.new_page()
        page.goto(self.url + address)
        return self.arrived(page, state)

    def arrived(self, page, state="ready"):
        if page.locator(".live-slot").count():
            page.wait_for_selector("body:not([data-live=starting])", timeout=90_000)
            assert page.get_attribute("body", "data-live") == state, self._errors
        return page

    def remember(self, address=PAGES[0]):
        """Wait until the browser has its snapshot of Python, and leave the plain one behind."""
        wait_for_snapshot(page := self.open(address))
        page.close()
        self.end_worker()

    def workers(self):
        """The ids of its shared workers."""
        session = self.context.browser.new_browser_cdp_session()
        targets = session.send("Target.getTargets")["targetInfos"]
        page = self.context.new_page()
        own = self.context.new_cdp_session(page).send("Target.getTargetInfo")["targetInfo"]
        page.close()
        session.detach()
        ours = "shared_worker", own["browserContextId"]
        return [e["targetId"] for e in targets if (e["type"], e["browserContextId"]) == ours]

    def end_worker(self):
        """As Android does, with no word to any page."""
        session = self.context.browser.new_browser_cdp_session()
        for worker in self.workers():
            session.send("Target.closeTarget", {"targetId": worker})
        session.detach()

    def problems(self):
        """Everything since the last call."""
        found = [f"console error: {text}" for text in self._errors]
        found += [f"outside request: {address}" for address in self._outside]
        self._errors.clear()
        self._outside.clear()
        return found


@contextmanager
def reading(browser, url, *, snapshots=False, **options):
    with serving(_RefusingProxy) as proxy:
        proxy.asked = []
        direct = f"{HOST},{LAPTOP}"
        settings = {"proxy": {"server": proxy.url, "bypass": direct}, "reduced_motion": "reduce"}
        settings["service_workers"] = "block"  # or each new profile would fetch the whole book
        with browser.new_context(**settings | options) as context:
            context.set_default_timeout(20_000)
            if not snapshots:  # each takes a few seconds to make
                context.add_init_script(
                    "if (navigator.storage) navigator.storage.estimate = async () => ({ quota: 0 })"
                )
            yield Reader(context, url, proxy.asked)
