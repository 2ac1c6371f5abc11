import gzip
from http.client import HTTPConnection

import pytest

from rules_lib.publishing import server
from rules_lib.publishing.cli import main
from tests.browser.harness import hosting


def get(host, path, **headers):
    connection = HTTPConnection(*host.server_address)
    connection.request("GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    response = connection.getresponse()
    body = response.read()
    connection.close()
    return response, body


def test_it_compresses_for_those_who_ask_and_shows_a_rebuild_at_once(tmp_path):
    (page := tmp_path / "page.html").write_text("old " * 100)
    with hosting(tmp_path) as host:
        first, body = get(host, "/page.html", Accept_Encoding="gzip")
        assert gzip.decompress(body) == get(host, "/page.html")[1] == page.read_bytes()
        assert get(host, "/page.html", If_None_Match=first.headers["ETag"])[0].status == 304
        page.write_text("new")
        assert get(host, "/page.html", If_None_Match=first.headers["ETag"])[1] == b"new"


def test_it_serves_only_the_site_and_only_this_machine(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "diary.txt").write_text("private")
    with hosting(tmp_path / "site") as host:
        assert get(host, "/../diary.txt")[0].status == 404
    with server.open_server(tmp_path, 0) as own:
        assert own.server_address[0] == "127.0.0.1"


@pytest.mark.parametrize("command", ["serve", "lab"])
def test_a_port_in_use_gets_one_line(command, tmp_path, capsys):
    with server.open_server(tmp_path, 0) as busy:
        assert main([command, "--port", str(busy.server_port), "--no-browser"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith(f"Port {busy.server_port} is in use.")


def test_a_busy_default_port_moves_the_book(tmp_path, monkeypatch, capsys):
    with server.open_server(tmp_path, 0) as busy:
        monkeypatch.setattr(server, "DEFAULT_PORT", busy.server_port)
        with server.open_server(tmp_path, None) as other:
            assert f"the book is on port {other.server_port}" in capsys.readouterr().out


@pytest.mark.parametrize("port", ["-1", "65536", "http"])
def test_a_port_that_cannot_exist(port, capsys):
    with pytest.raises(SystemExit):
        main(["serve", f"--port={port}"])
    assert "must be a number from 0 to 65535" in capsys.readouterr().err
