"""Lets only the MQTT that a table needs through to the broker.

amqtt trusts its clients. It keeps their retained messages, wills and sessions, shows every topic
to `#`, waits without end for acknowledgements, and reads a packet of any size.
"""

import re
from collections.abc import Iterator

from .limits import Limits

_CONNECT, _PUBLISH, _SUBSCRIBE, _UNSUBSCRIBE, _PING, _DISCONNECT = 1, 3, 8, 10, 12, 14
_VERSION = b"\x00\x04MQTT\x04"  # 3.1.1
# A clean session with no will. With no id either, the broker makes one up, so none is taken over.
_PLAIN_CONNECT = b"\x10\x0c" + _VERSION + b"\x02\x00\x00\x00\x00"
_TOPIC = re.compile(rb"tallgrass/[\w-]+(/[\w-]+)+")
_FILTER = re.compile(rb"tallgrass/[\w-]+(?=/)(/([\w-]+|\+))*(/#)?")
_TOPIC_BYTES = 200


class RefusedError(Exception):
    """The connection must close. The message is the reason, for the device."""


def _topic_at(packet: bytearray, start: int, pattern: re.Pattern[bytes]) -> tuple[bytes, int]:
    """The topic there, and where it ends."""
    size = int.from_bytes(packet[start : start + 2])
    end = start + 2 + size
    topic = bytes(packet[start + 2 : end])
    if end > len(packet) or size > _TOPIC_BYTES or not pattern.fullmatch(topic):
        raise RefusedError("A topic must be tallgrass/<room>/<name>.")
    return topic, end


class Sieve:
    """Takes one connection's bytes as they come, and gives whole, harmless packets."""

    def __init__(self, limits: Limits) -> None:
        self.connected = False
        self._limits = limits
        self._waiting = bytearray()
        self._filters: set[bytes] = set()

    def packets(self, data: bytes) -> Iterator[bytes]:
        self._waiting += data
        while header := self._header():
            start, end = header
            if len(self._waiting) < end:
                return
            packet = self._waiting[:end]
            del self._waiting[:end]
            yield self._harmless(packet, start)

    def _header(self) -> tuple[int, int] | None:
        """Where the next packet's body starts and ends, once its length has come."""
        size = 0
        for place, byte in enumerate(self._waiting[1:5]):
            size += (byte & 0x7F) << 7 * place
            if size > self._limits.message_bytes or (place == 3 and byte & 0x80):
                raise RefusedError(f"A message may be {self._limits.message_bytes} bytes at most.")
            if not byte & 0x80:
                return place + 2, place + 2 + size
        return None

    def _harmless(self, packet: bytearray, start: int) -> bytes:
        kind, flags = divmod(packet[0], 16)
        if not self.connected:
            if kind != _CONNECT or not packet.startswith(_VERSION, start):
                raise RefusedError("Begin with a CONNECT of MQTT 3.1.1.")
            self.connected = True
            return _PLAIN_CONNECT
        if kind == _PUBLISH and not flags & 0b100:
            quality = flags & 0b10
            _, end = _topic_at(packet, start, _TOPIC)
            if quality and end + 2 > len(packet):
                raise RefusedError("A message of QoS 1 needs a number.")
            packet[0] = _PUBLISH << 4 | quality  # never retained
        elif kind in (_SUBSCRIBE, _UNSUBSCRIBE) and flags == 0b10:
            self._check_filters(packet, start + 2, subscribing=kind == _SUBSCRIBE)
        elif kind not in (_PING, _DISCONNECT) or flags or len(packet) > start:
            raise RefusedError("This relay takes no such packet.")
        elif kind == _DISCONNECT:
            return b""  # the relay ends the session itself, when the socket closes
        return bytes(packet)

    def _check_filters(self, packet: bytearray, at: int, *, subscribing: bool) -> None:
        for _ in range(self._limits.subscriptions):
            topic, at = _topic_at(packet, at, _FILTER)
            self._filters.add(topic)
            if subscribing:
                if at == len(packet):
                    raise RefusedError("A subscription needs a QoS.")
                packet[at] = 0  # so that the broker keeps nothing for an acknowledgement
                at += 1
            if len(self._filters) > self._limits.subscriptions:
                break
            if at == len(packet):
                return
        raise RefusedError(f"A connection may name {self._limits.subscriptions} topics at most.")
