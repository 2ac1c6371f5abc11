"""How much a device may ask of the laptop. docs/limits.md states these."""

import threading
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from ..server import HOST

MB = 1024 * 1024


@dataclass(frozen=True, kw_only=True)
class Share:
    """An allowance for one address, and one for all of them together."""

    each: int
    in_all: int


@dataclass(frozen=True, kw_only=True)
class Limits:
    connections: Share = Share(each=48, in_all=300)
    relay_connections: Share = Share(each=16, in_all=100)
    messages_a_second: Share = Share(each=200, in_all=1000)
    bytes_a_second: Share = Share(each=4 * MB, in_all=20 * MB)
    request_bytes: int = 32 * 1024
    message_bytes: int = MB
    unread_bytes: int = 2 * MB
    subscriptions: int = 64
    # For a request, a CONNECT, or a piece of a download. A silent device is pinged after this long.
    patience_seconds: float = 15


class Places:
    """Counts connections. The game master's own address is counted apart, so it always has room."""

    def __init__(self, share: Share) -> None:
        self._share = share
        self._taken: Counter[str] = Counter()
        self._lock = threading.Lock()

    def take(self, address: str) -> bool:
        with self._lock:
            held, others = self._taken[address], self._taken.total() - self._taken[HOST]
            if address == HOST:
                free = held < self._share.in_all
            else:
                free = held < self._share.each and others < self._share.in_all
            if free:
                self._taken[address] += 1
            return free

    def give_back(self, address: str) -> None:
        with self._lock:
            self._taken -= Counter([address])


class Pace:
    """Says how long a sender must wait. A second's allowance may be spent at once."""

    def __init__(self, limits: Limits, clock: Callable[[], float] = time.monotonic) -> None:
        self._messages, self._bytes = limits.messages_a_second, limits.bytes_a_second
        self._clock = clock
        self._lock = threading.Lock()
        # It outlasts a connection, or reconnecting would clear a debt.
        self._account = lru_cache(1024)(lambda _name: _Account())

    def delay(self, address: str, size: int = 0) -> float:
        """Count one message of this size."""
        own = max(1 / self._messages.each, size / self._bytes.each)
        shared = max(1 / self._messages.in_all, size / self._bytes.in_all)
        costs = {HOST: shared} if address == HOST else {address: own, "the network": shared}
        with self._lock:
            now = self._clock()
            return max(self._account(name).spend(cost, now) for name, cost in costs.items())


class _Account:
    _paid_off_at = float("-inf")

    def spend(self, seconds: float, now: float) -> float:
        self._paid_off_at = max(self._paid_off_at, now) + seconds
        return max(0, self._paid_off_at - now - 1)
