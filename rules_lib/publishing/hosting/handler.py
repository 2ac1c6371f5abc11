"""What a device on the network is given: the book's files, relay.json and the relay."""

import io
import json
import os
import socket
import time
from http import HTTPStatus
from pathlib import Path
from typing import BinaryIO, Protocol

from ..offline import RELAY_FILE
from ..room import ROOM_FILES
from ..server import HOST, Handler, Server
from .limits import Limits, Pace, Places
from .relay import Relay

_RELAY = "relay"
_OWN_PAGES = (HOST, "localhost", "[::1]")


class _Host(Protocol):
    site: Path
    books: list[str]
    limits: Limits
    pace: Pace
    relay: Relay | None
    relay_places: Places


class _Request(io.RawIOBase):
    """A connection, read so that one request can take only so many bytes and so long."""

    def __init__(self, connection: socket.socket, most_bytes: int, seconds: float) -> None:
        self._connection, self._most_bytes, self._seconds = connection, most_bytes, seconds
        self.begin()

    def begin(self) -> None:
        self.so_far = b""
        self._deadline = time.monotonic() + self._seconds

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        room, left = self._most_bytes - len(self.so_far), self._deadline - time.monotonic()
        if room <= 0 or left <= 0:
            raise ConnectionAbortedError
        self._connection.settimeout(left)
        data = self._connection.recv(min(room, len(buffer)))
        self._connection.settimeout(self._seconds)
        self.so_far += data
        buffer[: len(data)] = data
        return len(data)


class HostHandler(Handler):
    def __init__(
        self, connection: socket.socket, peer: tuple[str, int], server: Server, *, host: _Host
    ) -> None:
        self._host, self._address = host, peer[0]
        limits = host.limits
        self._request = _Request(connection, limits.request_bytes, limits.patience_seconds)
        self._cross_origin = False
        super().__init__(connection, peer, server, directory=str(host.site))

    def setup(self) -> None:
        super().setup()
        self.rfile.close()
        self.rfile = io.BufferedReader(self._request)

    def handle_one_request(self) -> None:
        time.sleep(self._host.pace.delay(self._address))
        self._request.begin()
        self._cross_origin = False
        super().handle_one_request()

    def send_head(self) -> BinaryIO | None:
        name = self._name()
        if name == _RELAY:
            self._hand_to_relay()
            return None
        self._cross_origin = name == RELAY_FILE or name.startswith(f"{ROOM_FILES}/")
        if name == RELAY_FILE:
            return self._describe_relay()
        if self._is_in_the_book(name):
            return super().send_head()
        self.send_error(HTTPStatus.NOT_FOUND)
        return None

    def end_headers(self) -> None:
        if self._cross_origin:
            self.send_header("Vary", "Origin")
            # For JupyterLab, on another port. No other site may learn this machine's addresses.
            origin = self.headers.get("Origin", "")
            scheme, _, place = origin.partition("://")
            name, _, port = place.rpartition(":")
            if scheme in ("http", "https") and name in _OWN_PAGES and port.isdecimal():
                self.send_header("Access-Control-Allow-Origin", origin)
        super().end_headers()

    def _name(self) -> str:
        """The path that is asked for, within the site."""
        return Path(self.translate_path(self.path)).relative_to(self._host.site).as_posix()

    def _is_in_the_book(self, name: str) -> bool:
        path = self._host.site / name
        if os.path.isdir(path):  # noqa: PTH112 (Path's raise on an overlong name)
            path /= "index.html"
        if not os.path.isfile(path):  # noqa: PTH113
            return False
        real = path.resolve()
        return real.is_relative_to(self._host.site) and not any(
            part.startswith(".")
            for each in (path, real)
            for part in each.relative_to(self._host.site).parts
        )

    def _describe_relay(self) -> BinaryIO:
        body = json.dumps({"relay": _RELAY, "books": self._host.books}).encode()
        self.send_response(HTTPStatus.OK)
        self.send_header("Cache-Control", "no-store")
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return io.BytesIO(body)

    def _hand_to_relay(self) -> None:
        self.close_connection = True
        relay, places = self._host.relay, self._host.relay_places
        if relay is None or not places.take(self._address):
            self.send_error(HTTPStatus.SERVICE_UNAVAILABLE, explain="The relay has no room")
            return
        try:
            relay.attend(self.connection, self._address, self._request.so_far)
        finally:
            places.give_back(self._address)
