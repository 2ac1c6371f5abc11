"""A static server for one reader: loopback only, with compression."""

import errno
import gzip
import io
import mimetypes
import os
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any, BinaryIO, TypeVar

from .project import PublishingError

HOST = "127.0.0.1"
# Browsers keep a reader's rulings by address, so the port stays the same when it can.
DEFAULT_PORT = 8151
# Windows takes types from its registry, where they are often wrong.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}
_COMPRESSED_ALREADY = {".bin", ".png", ".woff2", ".zip"}


@lru_cache(512)
def _contents(path: Path, _version: str, *, gzipped: bool) -> bytes:
    """Shared, so that many slow downloads of one file hold one copy of it."""
    return gzip.compress(path.read_bytes(), 6) if gzipped else path.read_bytes()


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def send_head(self) -> BinaryIO | None:
        path = Path(self.translate_path(self.path))
        if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on an overlong name)
            return super().send_head()
        stat = path.stat()
        version = f'W/"{stat.st_mtime_ns}-{stat.st_size}"'
        unchanged = self.headers["If-None-Match"] == version
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("ETag", version)
        # The runtime's folder is named by its contents. All else is checked, to show a rebuild.
        lasting = "/_static/live/" in self.path
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        self.send_header("Vary", "Accept-Encoding")
        if unchanged:
            self.end_headers()
            return None
        accepted = "gzip" in self.headers.get("Accept-Encoding", "")
        gzipped = accepted and path.suffix not in _COMPRESSED_ALREADY
        body = _contents(path, version, gzipped=gzipped)
        if gzipped:
            self.send_header("Content-Encoding", "gzip")
        kind = _TYPES.get(path.suffix) or mimetypes.guess_type(path.name)[0]
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return io.BytesIO(body)

    def handle(self) -> None:
        with suppress(ConnectionError):  # a reader who turns the page drops its downloads
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """A line for every request would bury the address that the reader needs."""


class Server(ThreadingHTTPServer):
    # On Windows this option would let a second server share a busy port.
    allow_reuse_address = os.name != "nt"
    request_queue_size = 64

    def server_bind(self) -> None:
        """HTTPServer would ask DNS for the address's name, which is slow with no internet."""
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}/"


_S = TypeVar("_S", bound=Server)


def open_server(site: Path, port: int | None) -> Server:
    handler = partial(Handler, directory=str(site))
    return take_port(lambda number: Server((HOST, number), handler), port)


def take_port(listen: Callable[[int], _S], port: int | None) -> _S:
    """Take the port now, so that a busy one is reported before a build and not after."""
    try:
        return listen(DEFAULT_PORT if port is None else port)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise PublishingError(f"Port {port} cannot be used: {error.strerror}.") from error
        if port is not None:
            raise PublishingError(
                f"Port {port} is in use. Stop what is using it, or choose another with --port."
            ) from error
    server = listen(0)
    print(
        f"Port {DEFAULT_PORT} is in use, so the book is on port {server.server_port}. Saved games"
        " stay with their port: if the book is running elsewhere too, stop both and try again.",
        flush=True,
    )
    return server
