"""The `rulebook` command."""

import argparse
import sys
import threading
import time
import webbrowser
from collections.abc import Sequence
from contextlib import closing
from ipaddress import IPv4Address
from pathlib import Path

from rules_lib.play.addresses import relay_address

from .books import TALL_GRASS, Book
from .build import build, check_destination, export
from .lab import open_lab
from .own.gathering import gather
from .own.loading import read_book
from .own.new import new_book, update_book
from .project import PublishingError
from .server import HOST, open_server

_NETWORK_CHECK_SECONDS = 2


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"must be a number from 0 to 65535, not {text!r}")
    return int(text)


def _address(text: str) -> str:
    try:
        return str(IPv4Address(text))
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"must be an IPv4 address of this computer, such as 192.168.1.5, not {text!r}"
        ) from None


def _relay(text: str) -> str:
    try:
        return relay_address(text)
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"must be an address such as wss://relay.example.org/mqtt, not {text!r}"
        ) from None


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="rulebook", description="Tall Grass, a live rulebook.")
    parser.set_defaults(folder=None, port=None, no_browser=False)
    commands = parser.add_subparsers(dest="command")
    serve = commands.add_parser("serve", help="build if need be, and open the book (the default)")
    host = commands.add_parser("host", help="serve, with a relay, for the phones on this network")
    host.add_argument(
        "--bind", type=_address, metavar="ADDRESS", help="open this, and not each local address"
    )
    site = commands.add_parser("build", help="build the static site")
    site.add_argument("--out", type=Path, metavar="OUT", help="copy it here, ready for any host")
    site.add_argument("--relay", type=_relay, metavar="URL", help="name a wss:// relay in the copy")
    lab = commands.add_parser("lab", help="open the pages in JupyterLab")
    new = commands.add_parser("new", help="start a book of your own, with a small working game")
    new.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    update = commands.add_parser("update", help="have your own book published by this version")
    update.add_argument("folder", type=Path, metavar="DIR", help="your own book")
    for command in (serve, host, site, lab):
        command.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="your own book")
    for command in (serve, host, lab):
        command.add_argument("--port", type=_port, metavar="N", help="the port to listen on")
        command.add_argument("--no-browser", action="store_true", help="only print the address")
    return parser


def _book_in(folder: Path | None) -> Book:
    if not folder:
        return TALL_GRASS
    gather(book := read_book(folder))
    return book


def _build(book: Book, out: Path | None, relay: str | None) -> None:
    if relay and not out:
        raise PublishingError("A relay is named in a copy of the site, so give --out too.")
    if out:
        check_destination(out, book)
    site = build(book)
    if out:
        export(site, out, relay=relay)
    print(f"The site is in {out or site}")


def _show(url: str, *, browser: bool) -> None:
    print(f"The book is at {url} (Ctrl+C stops it)", flush=True)
    if browser:
        # A terminal browser would not return, and nothing would serve it.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _serve(book: Book, port: int | None, *, browser: bool) -> None:
    with open_server(book.site, port) as server:
        build(book)
        _show(server.url, browser=browser)
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            print("\nStopped.")


def _host(book: Book, port: int | None, bind: str | None, *, browser: bool) -> None:
    # Only this command loads the relay.
    from .hosting.addresses import interfaces
    from .hosting.announcing import follow_networks
    from .hosting.host import Host

    with closing(Host(book.site, port, bind=bind or HOST)) as host:
        build(book)
        host.start()
        said = follow_networks(host, bind, interfaces())
        try:
            _show(host.url, browser=browser)
            print(said, flush=True)
            while True:
                time.sleep(_NETWORK_CHECK_SECONDS)
                if (news := follow_networks(host, bind, interfaces())) != said:
                    said = news
                    print(f"\nThe network has changed. Reload the table.\n{said}", flush=True)
        except KeyboardInterrupt:
            print("\nStopped.")


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        if options.command == "new":
            new_book(options.folder)
            print(f"Your book is in {options.folder}. To see it, put “serve” in place of “new”.")
            return 0
        if options.command == "update":
            update_book(options.folder)
            print(f"{options.folder} now carries this version. Commit it, to publish with it.")
            return 0
        book = _book_in(options.folder)
        if options.command == "build":
            _build(book, options.out, options.relay)
        elif options.command == "host":
            _host(book, options.port, options.bind, browser=not options.no_browser)
        elif options.command == "lab":
            if options.port:
                open_server(book.site, options.port).server_close()  # the same one-line refusal
            open_lab(book, port=options.port, browser=not options.no_browser)
        else:
            _serve(book, options.port, browser=not options.no_browser)
    except (PublishingError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nInterrupted. Run the same command again to finish.", file=sys.stderr)
        return 130
    return 0
