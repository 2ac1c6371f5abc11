"""The web addresses that links and a live table use."""

import os
from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import SplitResult, urlsplit

from rules_lib.engine.text.checks import RulesError
from rules_lib.engine.text.notebook import BOOK_VARIABLE as BOOK_VARIABLE
from rules_lib.store.codes import MARK, write_code
from rules_lib.store.links import SharedPanel

OPENER = "open.html"  # the page that sends a link on to the page with its panel
LONGEST_ADDRESS = 200  # it has to fit in a QR code
_THIS_DEVICE = (None, "localhost", "127.0.0.1", "::1")


def is_on_this_device(address: str) -> bool:
    return urlsplit(address).hostname in _THIS_DEVICE


def _parts(text: str) -> SplitResult:
    if len(text) > LONGEST_ADDRESS:
        raise RulesError("address", f"must be at most {LONGEST_ADDRESS} characters long.")
    if " " in text or not (text.isascii() and text.isprintable()):
        raise RulesError("address", "must have no spaces, and only plain letters and signs.")
    try:
        parts = urlsplit(text)
        if parts.port == 0:
            raise ValueError
    except ValueError:
        raise RulesError("address", "has a bad name or port number in it.") from None
    if parts.username is not None:
        raise RulesError("address", "must not have a user name or a password in it.")
    return parts


def published_book() -> str:
    """The site that a notebook's links lead to, if it has been told. A downloaded page tells it."""
    if not (text := os.environ.get(BOOK_VARIABLE, "").strip()):
        return ""
    with suppress(ValueError):
        if (parts := urlsplit(text)).scheme in ("http", "https") and parts.hostname:
            return _folder(parts)
    raise RulesError(BOOK_VARIABLE, "must look like https://example.org/tall-grass/.")


def opening(panel: str, inputs: Mapping[str, str]) -> str:
    """What follows a page's address, to open one of its panels on those inputs."""
    return MARK + write_code(SharedPanel(panel, dict(inputs), {})._asdict(), packed=False)


def pages_at(site: str) -> str:
    """The folder that holds each game's pages. It is empty if the site is."""
    return site and f"{site}book/"


def _folder(parts: SplitResult) -> str:
    """Without any password or token."""
    folder = parts.path.rpartition("/")[0] if parts.path.endswith(".html") else parts.path
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{folder.rstrip('/')}/"


def relay_address(text: str) -> str:
    """Raises RulesError unless a page on any site could use it."""
    parts = _parts(text)
    if parts.scheme == "ws":
        raise RulesError("address", "must begin with wss://, as a website cannot use plain ws://.")
    if parts.scheme != "wss" or not parts.hostname or "#" in text:
        raise RulesError("address", "must look like wss://relay.example.org/mqtt.")
    return parts.geturl()


def book_address(text: str) -> str:
    """The folder that a built book is in. A notebook runs its script, so that must come safely.

    >>> book_address("https://a.example/grass/index.html"), book_address("http://127.0.0.1:8151")
    ('https://a.example/grass/', 'http://127.0.0.1:8151/')
    """
    parts = _parts(text)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise RulesError("address", "must look like http://127.0.0.1:8151/.")
    if parts.scheme == "http" and not is_on_this_device(text):
        raise RulesError("address", "must begin with https://, or else be 127.0.0.1's.")
    return _folder(parts)
