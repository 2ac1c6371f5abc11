"""The hosted relay: a real nats-server, with the configuration that the book ships."""

import os
import socket

import psutil
import pytest

from tests.hosting.mqtt import SECONDS, hello, message
from tests.hosting.nats import MISSING, find_nats, nats
from tests.hosting.tables import play_tables

TOPIC = "tallgrass/room/seat"


@pytest.fixture(scope="module")
def node(tmp_path_factory):
    if not find_nats():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(MISSING)
    with nats(tmp_path_factory.mktemp("nats")) as (only,):
        yield only


def test_it_carries_the_books_topics_and_no_others(node):
    with node.client() as table, node.client() as phone:
        others = ["#", "lights/hall/on", "$SYS/#", "$MQTT/#", "$JS/API/#"]
        assert [table.subscribe(each) for each in others] == [128] * len(others)
        granted = [table.subscribe(f"tallgrass/room{n or ''}/+") for n in range(65)]
        assert granted == [0] * 64 + [128]
        phone.send(message("lights/hall/on", b"no") + message(TOPIC, b"hello"))
        assert table.next() == message(TOPIC, b"hello")
    assert 'Publish Violation - User "device", Subject "lights.hall.on"' in node.log.read_text()


def test_its_other_ports_are_on_loopback_and_admit_nobody(node):
    sockets = psutil.Process(node.process.pid).net_connections()
    listening = [each.laddr for each in sockets if each.status == psutil.CONN_LISTEN]
    assert [each.ip for each in listening] == ["127.0.0.1"] * 3
    log = node.log.read_text()
    (own,) = (each for each in listening if f"client connections on 127.0.0.1:{each.port}" in log)
    (plain,) = (each for each in listening if f"mqtt://127.0.0.1:{each.port}" in log)
    with socket.create_connection(plain, SECONDS) as line:
        line.sendall(hello())
        assert line.recv(4) == b"\x20\x02\x00\x05"  # not authorised
    with socket.create_connection(own, SECONDS) as line, line.makefile() as answers:
        line.sendall(b'CONNECT {"user": "device"}\r\nPING\r\n')
        assert answers.readline().startswith("INFO")
        assert answers.readline().startswith("-ERR 'Authorization Violation'")


def test_two_rooms_play_through_it_with_the_books_own_protocol(node):
    seen = play_tables([node], tables=2, seconds=1.5, press_every_ms=50)
    assert seen["commands"]
    assert {(each["times"], each["delay"] is None) for each in seen["commands"]} == {(1, False)}
    assert (seen["behind"], seen["adrift"]) == (0, 0)
