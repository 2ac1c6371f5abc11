"""A bare MQTT 3.1.1 client, written from the standard, that can also misbehave."""

import secrets
import socket
from contextlib import contextmanager
from urllib.parse import urlsplit

from websockets.sync.client import connect

PING, PONG = b"\xc0\x00", b"\xd0\x00"
SECONDS = 20


def text(words):
    return len(words.encode()).to_bytes(2) + words.encode()


def packet(first, body):
    size, length = len(body), b""
    while size > 127:
        size, low = divmod(size, 128)
        length += bytes([low | 128])
    return bytes([first]) + length + bytes([size]) + body


def hello(name=None, *, clean=True, will=None):
    flags = 2 * clean | (0x24 if will else 0)
    names = [name or secrets.token_hex(8), *(will or ())]
    return packet(0x10, text("MQTT") + bytes([4, flags, 0, 30]) + b"".join(map(text, names)))


def message(topic, body, *, retain=False):
    return packet(0x30 | retain, text(topic) + body)


def subscription(*topics, quality=0):
    return packet(0x82, b"\x00\x01" + b"".join(text(each) + bytes([quality]) for each in topics))


class Client:
    def __init__(self, connection):
        self.connection, self.send = connection, connection.send
        self._unread = b""

    def _take(self, count):
        while len(self._unread) < count:
            self._unread += self.connection.recv(SECONDS)
        taken, self._unread = self._unread[:count], self._unread[count:]
        return taken

    def next(self):
        first, size = self._take(1)[0], 0
        for place in range(4):
            size += ((byte := self._take(1)[0]) & 127) << 7 * place
            if byte < 128:
                break
        return packet(first, self._take(size))

    def ask(self, data):
        self.send(data)
        return self.next()

    def subscribe(self, topic, quality=0):
        """The QoS that is granted, or 128 for a refusal."""
        answer = self.ask(subscription(topic, quality=quality))
        assert answer[:4] == b"\x90\x03\x00\x01"
        return answer[4]


@contextmanager
def client(url, *, source="127.0.0.1", greeting=hello, **options):
    """Linux has all of 127.0.0.0/8 on loopback, so `source` can stand for another device."""
    place = "127.0.0.1", urlsplit(url).port
    with (
        socket.create_connection(place, SECONDS, (source, 0)) as plain,
        connect(url, sock=plain, subprotocols=["mqtt"], max_size=None, **options) as connection,
    ):
        made = Client(connection)
        if greeting:
            assert made.ask(greeting()) == b"\x20\x02\x00\x00"
        yield made
