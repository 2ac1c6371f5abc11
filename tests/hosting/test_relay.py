"""The laptop's relay, with devices that behave and devices that do not."""

import socket
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from functools import partial

import pytest
from websockets import ConnectionClosed, InvalidStatus

from rules_lib.publishing.hosting.limits import MB, Limits, Pace, Places, Share
from tests.browser.harness import hosting_a_table
from tests.hosting import mqtt
from tests.hosting.mqtt import PING, PONG, hello, message, packet, subscription, text

TOPIC = "tallgrass/room/seat"
UPGRADE = (
    b"GET /relay HTTP/1.1\r\nHost: laptop\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Protocol: mqtt\r\n\r\n"
)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs more loopback addresses")


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with hosting_a_table(tmp_path_factory.mktemp("site")) as running:
        yield running


def client(host, **options):
    return mqtt.client(f"ws://127.0.0.1:{host.port}/relay", **options)


@contextmanager
def deaf(host, *packets):
    """A device that sends these, and then neither reads nor answers pings."""
    with socket.create_connection(("127.0.0.1", host.port), mqtt.SECONDS) as line:
        line.sendall(UPGRADE)
        assert line.recv(1000).startswith(b"HTTP/1.1 101")
        for each in packets:
            line.sendall(bytes([0x82, 128 + len(each), 0, 0, 0, 0]) + each)
            line.recv(1000)
        yield line


def bytes_until_closed(line):
    count = 0
    with suppress(ConnectionResetError):
        while data := line.recv(MB):
            count += len(data)
    return count


def test_messages_reach_their_own_room_in_order_however_they_are_cut(host):
    sent = [message(TOPIC, bytes([n]) * size) for n, size in enumerate([0, 5, 200, 20_000])]
    stream = message("tallgrass/other/seat", b"no") + b"".join(sent)
    with client(host) as table, client(host) as phone:
        table.subscribe("tallgrass/room/+")
        for start in range(0, 300, 7):
            phone.send(stream[start : start + 7])
        phone.send(stream[301:])
        assert [table.next() for _ in sent] == sent
        largest = message(TOPIC, bytes(MB - len(text(TOPIC))))
        assert table.ask(largest) == largest


def test_nothing_is_kept_for_later_and_no_device_takes_anothers_place(host):
    lasting = partial(hello, "nia", clean=False, will=(TOPIC, "gone"))
    with client(host, greeting=partial(hello, "nia")) as table:
        assert table.subscribe(TOPIC, quality=2) == 0
        with client(host, greeting=lasting) as first:
            first.subscribe(TOPIC)
            assert first.ask(message(TOPIC, b"old", retain=True)) == message(TOPIC, b"old")
        with client(host, greeting=lasting) as second:  # its CONNACK says that no session was kept
            second.subscribe(TOPIC)
            assert second.ask(message(TOPIC, b"new")) == message(TOPIC, b"new")
        assert [table.next(), table.next()] == [message(TOPIC, b"old"), message(TOPIC, b"new")]


REFUSED = {
    "every topic": (subscription("#"), "A topic must"),
    "every room": (subscription("tallgrass/+/seat"), "A topic must"),
    "another use": (message("lights/hall/on", b""), "A topic must"),
    "a wildcard to publish on": (message("tallgrass/room/#", b""), "A topic must"),
    "a long topic": (message(TOPIC + "x" * 200, b""), "A topic must"),
    "a topic past its packet": (packet(0x30, b"\x00\x40" + TOPIC.encode()), "A topic must"),
    "a promise of 256 MB": (b"\x30\xff\xff\xff\x7f", "1048576 bytes at most"),
    "a length with no end": (b"\x30\x80\x80\x80\x80", "1048576 bytes at most"),
    "one byte too many": (b"\x30\x81\x80\x40", "1048576 bytes at most"),
    "many topics": (subscription(*(f"{TOPIC}{n}" for n in range(65))), "64 topics at most"),
    "no QoS": (packet(0x82, b"\x00\x01" + text(TOPIC)), "needs a QoS"),
    "QoS 2": (packet(0x34, text(TOPIC) + b"\x00\x01"), "no such packet"),
    "a packet inside a ping": (packet(0xC0, subscription("#")), "no such packet"),
    "a second greeting": (hello("nia"), "no such packet"),
}


@pytest.mark.parametrize(("sent", "reason"), REFUSED.values(), ids=REFUSED)
def test_a_bad_packet_closes_only_its_own_connection_and_says_why(host, sent, reason):
    with client(host) as table, client(host) as phone:
        with pytest.raises(ConnectionClosed, match=reason):
            phone.ask(sent)
        assert table.ask(PING) == PONG


def test_a_device_that_leaves_in_mid_packet_harms_nothing(host):
    with client(host) as table:
        table.subscribe(TOPIC)
        with client(host) as phone:
            phone.send(message(TOPIC, bytes(1000))[:100])
        assert table.ask(message(TOPIC, b"next")) == message(TOPIC, b"next")


def test_a_device_that_greets_speaks_and_leaves_at_once_is_heard_and_forgotten(tmp_path):
    last_words = [message(TOPIC, bytes([n])) for n in range(30)]
    with hosting_a_table(tmp_path) as host:
        with client(host) as table:
            table.subscribe(TOPIC)
            for said in ([], last_words):
                with client(host, greeting=None) as phone:
                    phone.send(b"".join([hello(), *said, b"\xe0\x00"]))
            assert [table.next() for _ in last_words] == last_words
        free = 0
        for _ in range(100 * mqtt.SECONDS):
            while host.relay_places.take("127.0.0.1"):
                free += 1
            if free == host.limits.relay_connections.in_all:
                break
            time.sleep(0.01)
        assert free == host.limits.relay_connections.in_all


def test_a_device_that_reads_nothing_is_dropped_and_holds_up_nobody(host):
    view = message(TOPIC, bytes(MB // 2))
    with client(host) as table, deaf(host, hello(), subscription(TOPIC)) as stuck:
        table.subscribe(TOPIC)
        assert all(table.ask(view) == view for _ in range(32))
        assert bytes_until_closed(stuck) < 31 * len(view)


def test_a_dead_device_is_dropped_and_a_quiet_one_is_not(tmp_path):
    with (
        hosting_a_table(tmp_path, limits=Limits(patience_seconds=1)) as host,
        client(host) as quiet,
        client(host, greeting=None) as nameless,
        deaf(host, hello()) as dead,
    ):
        assert bytes_until_closed(dead) > 0  # it was pinged first
        with pytest.raises(ConnectionClosed):
            nameless.next()
        assert quiet.ask(PING) == PONG


@on_linux
def test_a_full_relay_refuses_phones_and_still_takes_the_game_master(tmp_path):
    limits = Limits(relay_connections=Share(each=2, in_all=3))
    with hosting_a_table(tmp_path, limits=limits) as host, ExitStack() as held:

        def joins(source):
            with suppress(InvalidStatus):
                return bool(held.enter_context(client(host, source=f"127.0.0.{source}")))
            return False

        assert [joins(n) for n in (2, 2, 2, 3, 4, 1)] == [True, True, False, True, False, True]


def test_a_place_that_is_given_back_can_be_taken():
    places = Places(Share(each=1, in_all=1))
    assert places.take("10.0.0.2")
    places.give_back("10.0.0.2")
    assert [places.take("10.0.0.3"), places.take("10.0.0.2")] == [True, False]


def test_a_flood_waits_and_others_do_not():
    now = 0
    pace = Pace(Limits(), clock=lambda: now)
    waits = [pace.delay("10.0.0.2") for _ in range(400)]
    assert (waits[198], waits[-1]) == (0, pytest.approx(1))
    assert pace.delay("10.0.0.3") == 0
    assert [pace.delay(f"10.0.1.{n}", 4 * MB) for n in range(8)][-1] == pytest.approx(1, abs=0.01)
    assert pace.delay("127.0.0.1", MB) == 0
    now = 3
    assert pace.delay("10.0.0.2") == 0


def test_every_packet_and_ping_is_counted_against_the_pace(host, monkeypatch):
    with client(host) as phone:
        counted = []
        monkeypatch.setattr(Pace, "delay", lambda _, address, size=0: counted.append(size) or 0)
        phone.connection.ping(b"abc")
        phone.send(PING * 3)
        assert [phone.next() for _ in range(3)] == [PONG] * 3
        assert counted == [3, 6, 0, 0]


def test_the_relay_stops_and_starts_again(tmp_path):
    with hosting_a_table(tmp_path) as host:
        with client(host) as phone:
            host.stop_relay()
            with pytest.raises(ConnectionClosed):
                phone.next()
        with pytest.raises(InvalidStatus, match="503"), client(host):
            pass
        host.start_relay()
        with client(host) as phone:
            assert phone.ask(PING) == PONG
