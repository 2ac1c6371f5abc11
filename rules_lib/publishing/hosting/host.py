"""Listens for the game master on loopback, and for phones on the same port of other addresses."""

import errno
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from ..project import PublishingError
from ..server import HOST, Server, take_port
from .handler import HostHandler
from .limits import Limits, Pace, Places
from .relay import Relay

EVERY_ADDRESS = "0.0.0.0"
_OPEN_FILES = 2048
_POLL_SECONDS = 0.1


def _allow_more_files() -> None:
    """A Mac allows 256 by default, and each connection is one."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= now < _OPEN_FILES:
            with suppress(ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (_OPEN_FILES, most))


class _Listener(Server):
    """Refuses a connection past the limit before it costs a thread."""

    def __init__(self, host: "Host", address: str, port: int) -> None:
        self._places = host.places
        self._thread: threading.Thread | None = None
        super().__init__((address, port), partial(HostHandler, host=host))

    def verify_request(self, request: Any, client_address: Any) -> bool:
        return self._places.take(client_address[0])

    def finish_request(self, request: Any, client_address: Any) -> None:
        try:
            with suppress(ConnectionError):
                super().finish_request(request, client_address)
        finally:
            self._places.give_back(client_address[0])

    def start(self) -> None:
        self._thread = threading.Thread(
            target=self.serve_forever, args=[_POLL_SECONDS], daemon=True
        )
        self._thread.start()

    def stop(self) -> None:
        if self._thread:
            self.shutdown()
        self.server_close()


class Host:
    """Takes its port at once, and answers from `start` until `close`."""

    def __init__(
        self, site: Path, port: int | None, *, bind: str = HOST, limits: Limits | None = None
    ) -> None:
        self.site, self.limits = site.resolve(), limits or Limits()
        self.places = Places(self.limits.connections)
        self.relay_places = Places(self.limits.relay_connections)
        self.pace = Pace(self.limits)
        self.relay: Relay | None = None
        self.books: list[str] = []
        first = bind if bind == EVERY_ADDRESS else HOST
        own = take_port(partial(_Listener, self, first), port)
        self.url, self.port = own.url, own.server_port
        self._fixed = [own]
        self._following: dict[str, _Listener] = {}
        if bind != first:
            try:
                self._fixed.append(self._listen(bind))
            except PublishingError:
                self.close()
                raise

    def start(self) -> None:
        _allow_more_files()
        self.start_relay()
        for listener in self._fixed:
            listener.start()

    def start_relay(self) -> None:
        self.relay = self.relay or Relay(self.limits)

    def stop_relay(self) -> None:
        relay, self.relay = self.relay, None
        if relay:
            relay.stop()

    def listen_at(self, addresses: Sequence[str]) -> dict[str, PublishingError]:
        """Open these too, and close those opened by an earlier call. Returns any that failed."""
        for address in self._following.keys() - addresses:
            self._following.pop(address).stop()
        failed = {}
        for address in addresses:
            if address not in self._following:
                try:
                    self._following[address] = self._listen(address)
                except PublishingError as error:
                    failed[address] = error
                else:
                    self._following[address].start()
        return failed

    def close(self) -> None:
        self.listen_at([])
        for listener in self._fixed:
            listener.stop()
        self.stop_relay()

    def _listen(self, address: str) -> _Listener:
        try:
            return _Listener(self, address, self.port)
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise PublishingError(f"{address} is not an address of this computer.") from error
            raise PublishingError(
                f"Port {self.port} cannot be used at {address}: {error.strerror}."
            ) from error
