"""The `rulebook` command."""

import argparse
import sys
import threading
import webbrowser
from collections.abc import Sequence
from pathlib import Path

from .build import build, check_destination, export
from .lab import open_lab
from .project import PublishingError, work_folder
from .server import open_server


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"must be a number from 0 to 65535, not {text!r}")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="rulebook", description="Tall Grass, a live rulebook.")
    parser.set_defaults(port=None, no_browser=False)
    commands = parser.add_subparsers(dest="command")
    serve = commands.add_parser("serve", help="build if need be, and open the book (the default)")
    site = commands.add_parser("build", help="build the static site")
    site.add_argument("--out", type=Path, metavar="DIR", help="copy it here, ready for any host")
    lab = commands.add_parser("lab", help="open the pages in JupyterLab")
    for command in (serve, lab):
        command.add_argument("--port", type=_port, metavar="N", help="the port to listen on")
        command.add_argument("--no-browser", action="store_true", help="only print the address")
    return parser


def _build(out: Path | None) -> None:
    if out:
        check_destination(out)
    site = build()
    if out:
        export(site, out)
    print(f"The site is in {out or site}")


def _serve(port: int | None, *, browser: bool) -> None:
    with open_server(work_folder() / "_build" / "html", port) as server:
        build()
        print(f"The book is at {server.url} (Ctrl+C stops it)", flush=True)
        if browser:
            # A terminal browser would not return, and nothing would serve it.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            print("\nStopped.")


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        if options.command == "build":
            _build(options.out)
        elif options.command == "lab":
            if options.port:
                open_server(work_folder(), options.port).server_close()  # the same one-line refusal
            open_lab(port=options.port, browser=not options.no_browser)
        else:
            _serve(options.port, browser=not options.no_browser)
    except (PublishingError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nInterrupted. Run the same command again to finish.", file=sys.stderr)
        return 130
    return 0
