"""What `rulebook host` serves, and where. The interfaces are made up, and only loopback opens."""

import json
import signal
import socket
import subprocess
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection
from ipaddress import IPv4Address
from types import SimpleNamespace

import psutil
import pytest

from rules_lib.publishing.build import export
from rules_lib.publishing.cli import main
from rules_lib.publishing.hosting.addresses import Interface, interfaces
from rules_lib.publishing.hosting.announcing import follow_networks
from rules_lib.publishing.hosting.host import Host
from rules_lib.publishing.hosting.limits import Limits, Share
from rules_lib.publishing.offline import add_offline_files
from rules_lib.publishing.project import SOURCE, PublishingError
from tests.browser.harness import hosting_a_table
from tests.hosting import mqtt

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs more loopback addresses")


def ask(port, path, method="GET", *, at="127.0.0.1", source="127.0.0.1", **headers):
    with closing(HTTPConnection(at, port, 20, (source, 0))) as connection:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        response.body = response.read()
        return response


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    for name in ("index.html", "book/page.html", "_static/room/host.js", ".git/config", ".env"):
        (path := home / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(name)
    (home / "diary.txt").write_text("private")
    (home / "site" / "link.txt").symlink_to(home / "diary.txt")
    with hosting_a_table(home / "site") as running:
        yield running


def test_it_serves_the_book_and_nothing_else(host, capfd):
    assert ask(host.port, "/").body == b"index.html"
    assert ask(host.port, "/book/page.html?v=1").body == b"book/page.html"
    hidden = ["/book/", "/book", "/.env", "/%2eenv", "/.git/config", "/link.txt", "/../diary.txt"]
    hidden += ["/%2e%2e/diary.txt", "/..%5cdiary.txt", "/a%00b", "/%ff%ed%a0%80", "/" + "x" * 5000]
    assert {path: ask(host.port, path).status for path in hidden} == dict.fromkeys(hidden, 404)
    methods = ("POST", "PUT", "DELETE", "CONNECT", "OPTIONS")
    assert {ask(host.port, "/index.html", method).status for method in methods} == {501}
    assert ask(host.port, "/relay").status == 426
    assert capfd.readouterr().err == ""


def test_relay_json_says_where_things_are(host):
    response = ask(host.port, "/relay.json")
    assert response.headers["Cache-Control"] == "no-store"
    wanted = {"relay": "relay", "books": [host.url]}
    assert json.loads(response.body) == wanted


@pytest.mark.parametrize(
    ("path", "origin", "allowed"),
    [
        ("/relay.json", "http://localhost:8888", True),
        ("/_static/room/host.js", "http://127.0.0.1:8888", True),
        ("/relay.json", "https://localhost.example.org:8888", False),
        ("/book/page.html", "http://127.0.0.1:8888", False),
    ],
)
def test_only_this_machines_pages_may_read_across_origins(host, path, origin, allowed):
    headers = ask(host.port, path, Origin=origin).headers
    assert headers["Access-Control-Allow-Origin"] == (origin if allowed else None)


@pytest.mark.parametrize(
    "sent", [b"", b"GET / HT", b"GET / HTTP/1.1\r\nA: " + b"a" * 40_000 + b"\r\n\r\n"], ids=len
)
def test_a_request_that_is_unfinished_or_huge_is_dropped(host, sent):
    with (
        hosting_a_table(host.site, limits=Limits(patience_seconds=0.3)) as hasty,
        socket.create_connection(("127.0.0.1", hasty.port), 20) as line,
    ):
        line.sendall(sent)
        with suppress(ConnectionResetError):
            assert line.recv(100) == b""


@on_linux
def test_one_device_cannot_take_every_connection(host):
    with (
        hosting_a_table(host.site, limits=Limits(connections=Share(each=1, in_all=5))) as small,
        socket.create_connection(("127.0.0.1", small.port), 20, ("127.0.0.2", 0)),
    ):
        with pytest.raises(ConnectionError):
            ask(small.port, "/", source="127.0.0.2")
        assert ask(small.port, "/", source="127.0.0.3").status == 200


@on_linux
def test_it_opens_and_closes_other_addresses_on_the_same_port(host):
    assert host.listen_at(["127.0.0.2"]) == {}
    assert ask(host.port, "/", at="127.0.0.2").status == 200
    with socket.create_server(("127.0.0.3", host.port)):
        assert "cannot be used at 127.0.0.3" in str(host.listen_at(["127.0.0.3"])["127.0.0.3"])
    with pytest.raises(ConnectionRefusedError):
        ask(host.port, "/", at="127.0.0.2")


@on_linux
def test_the_game_master_keeps_loopback_whatever_is_bound(host):
    with closing(Host(host.site, 0, bind="127.0.0.2")) as bound:
        bound.start()
        assert [ask(bound.port, "/", at=f"127.0.0.{n}").status for n in (1, 2)] == [200, 200]


def following(table, bind=None, failing=()):
    """What a host would open, offer and print on a machine with these interfaces."""
    opened = []

    def listen_at(addresses):
        opened.extend(addresses)
        return {each: PublishingError(f"{each} is busy.") for each in failing}

    host = SimpleNamespace(port=8151, listen_at=listen_at)
    found = [Interface(name, IPv4Address(address)) for name, address in table.items()]
    said = follow_networks(host, bind, found)
    return opened, host.books, said


MACHINES = {
    "Linux": (
        {"docker0": "172.17.0.1", "tun0": "10.8.0.2", "eno1": "10.1.1.4", "wlp2s0": "192.168.1.5"},
        ["192.168.1.5", "10.1.1.4", "172.17.0.1", "10.8.0.2"],
    ),
    "a Mac on a phone's hotspot": (
        {"utun3": "10.2.0.2", "en5": "169.254.3.3", "bridge100": "192.168.64.1"}
        | {"en0": "172.20.10.2"},
        ["172.20.10.2", "192.168.64.1", "169.254.3.3", "10.2.0.2"],
    ),
    "Windows": (
        {"vEthernet (WSL)": "172.28.0.1", "Ethernet 2": "192.168.56.1", "Wi-Fi": "10.0.0.7"},
        ["10.0.0.7", "192.168.56.1", "172.28.0.1"],
    ),
    "public addresses": (
        {"eth0": "203.0.113.5", "eth1": "172.32.0.1", "wwan0": "100.64.0.9", "wlan0": "10.0.0.7"},
        ["10.0.0.7"],
    ),
}


@pytest.mark.parametrize(("table", "wanted"), MACHINES.values(), ids=MACHINES)
def test_it_opens_local_addresses_only_and_offers_the_likeliest_first(table, wanted):
    opened, books, said = following(table)
    assert (opened, books) == (wanted, [f"http://{each}:8151/" for each in wanted])
    assert said.startswith(f"Phones find it at {books[0]}")
    assert "Join a wifi" not in said


@pytest.mark.parametrize("table", [{}, {"docker0": "172.17.0.1"}, {"eth0": "203.0.113.5"}])
def test_with_no_network_it_says_what_to_do(table):
    *_, said = following(table)
    assert "Join a wifi, or a phone's hotspot" in said
    assert ("add --bind 203.0.113.5" in said) == ("eth0" in table)


def test_a_bound_address_is_the_only_one_and_a_busy_one_is_not_offered():
    table = {"eth0": "203.0.113.5", "wlan0": "10.0.0.7"}
    assert following(table, "203.0.113.5")[:2] == ([], ["http://203.0.113.5:8151/"])
    assert following(table, "0.0.0.0")[1] == ["http://10.0.0.7:8151/", "http://203.0.113.5:8151/"]
    _, books, said = following(table, failing=["10.0.0.7"])
    assert (books, said.splitlines()[0]) == ([], "10.0.0.7 is busy.")


def test_it_reads_the_ipv4_interfaces_that_are_up(monkeypatch):
    table = {"lo": ["127.0.0.1"], "eth0": ["10.0.0.2"], "wlan0": ["fe80::1", "10.0.0.7"]}
    addresses = {
        name: [
            SimpleNamespace(address=each, family=socket.AF_INET6 if ":" in each else socket.AF_INET)
            for each in listed
        ]
        for name, listed in table.items()
    }
    states = {name: SimpleNamespace(isup=name != "eth0") for name in table}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert interfaces() == [("wlan0", IPv4Address("10.0.0.7"))]


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl+C as a signal")
def test_the_command_listens_at_one_port_and_ctrl_c_stops_it_in_mid_game():
    script = (
        "import signal, sys; from rules_lib.publishing import cli; cli.build = lambda _: None\n"
        "assert 'amqtt' not in sys.modules\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "sys.exit(cli.main('host --bind 127.0.0.1 --port 0 --no-browser'.split()))"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], cwd=SOURCE, **pipes) as command:
        try:
            url = command.stdout.readline().split()[4]
            assert command.stdout.readline().startswith("Only this computer can join")
            sockets = psutil.Process(command.pid).net_connections()
            assert [f"http://{each.laddr.ip}:{each.laddr.port}/" for each in sockets] == [url]
            with mqtt.client(f"{url.replace('http', 'ws')}relay") as phone:
                phone.subscribe("tallgrass/room/seat")
                command.send_signal(signal.SIGINT)
                assert (command.wait(20), command.stdout.read()) == (0, "\nStopped.\n")
        finally:
            command.kill()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["host", "--bind", "laptop"], "must be an IPv4 address"),
        (["build", "--relay", "ws://relay.example.org"], "such as wss://"),
        (["build", "--relay", "wss://relay.example.org:many"], "such as wss://"),
        (["build", "--relay", "wss://relay.example.org"], "give --out too"),
    ],
)
def test_a_bad_option_is_named(arguments, said, capsys):
    with pytest.raises(SystemExit):
        sys.exit(main(arguments))
    assert said in capsys.readouterr().err


def test_a_publishers_relay_lasts_and_is_not_among_the_offline_hashes(tmp_path):
    (site := tmp_path / "site").mkdir()
    for _ in range(2):  # the second build finds the first one's file
        add_offline_files(site, "abc", title="Tall Grass", front_page="index.html")
    assert "relay.json" not in (site / "sw.js").read_text("utf-8").splitlines()[1]
    named = []
    for relay in (None, "wss://one.example.org", None, "wss://two.example.org"):
        export(site, tmp_path / "out", relay=relay)
        named.append(json.loads((tmp_path / "out" / "relay.json").read_bytes()).get("relay"))
    assert named == [None, *["wss://one.example.org"] * 2, "wss://two.example.org"]
