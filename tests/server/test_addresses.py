"""The listener and the interfaces are stand-ins here, and making a socket fails the test."""

from types import SimpleNamespace

import ifaddr
import pytest

from sagetable.cli.serve import serve
from sagetable.server import addresses

INTERFACES = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "eth1": "169.254.7.7",
    "wlan0": "192.168.1.20",
    "wlan0 v6": ("fe80::1", 0, 2),
}


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in INTERFACES.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    for name in ("socket.__init__", "getaddrinfo", "gethostbyname"):
        monkeypatch.setattr(f"socket.{name}", lambda *_, **__: pytest.fail("It used the network."))


def listener(address):
    return SimpleNamespace(getsockname=lambda: (address, 7243))


@pytest.mark.parametrize(
    ("address", "origins"),
    [
        ("0.0.0.0", ["http://192.168.1.20:7243", "http://172.17.0.1:7243"]),
        ("192.168.1.20", ["http://192.168.1.20:7243"]),
        ("127.0.0.1", []),
        ("::1", []),
    ],
)
def test_the_local_network_comes_before_virtual_ones(address, origins):
    assert addresses.network_origins(listener(address)) == origins


def test_serving_the_network_prints_its_address_and_a_qr_code(monkeypatch, capsys, tmp_path):
    sites = []
    monkeypatch.setattr("sagetable.server.listening.listen", lambda host, _: listener(host))
    monkeypatch.setattr("sagetable.server.listening.serve", lambda *given: sites.append(given[2]))
    serve(host="0.0.0.0", db=str(tmp_path / "tables.sqlite3"), no_browser=True)
    printed = capsys.readouterr().out
    assert "Friends can join at http://192.168.1.20:7243/" in printed
    assert sum("▀" in line or "▄" in line for line in printed.splitlines()) > 10
    assert sites[0].shared_origin == "http://192.168.1.20:7243"


@pytest.mark.parametrize(
    ("address", "host", "answers"),
    [
        ("127.0.0.1", "localhost:7243", True),
        ("127.0.0.1", "192.168.1.20:7243", False),
        ("127.0.0.1", "localhost.elsewhere.example", False),
        ("127.0.0.1", "", False),
        ("::1", "[::1]:7243", True),
        ("0.0.0.0", "192.168.1.20:7243", True),
        ("0.0.0.0", "elsewhere.example:7243", False),
    ],
)
def test_the_server_answers_only_to_its_own_names(address, host, answers):
    assert addresses.site_of(listener(address), None).answers_to(host) == answers


def test_a_public_url_is_read_as_a_browser_would_send_it():
    assert addresses.read_public_url("HTTPS://Zoë.example:443/") == "https://xn--zo-ija.example"


@pytest.mark.parametrize("url", ["games.example.org", "ftp://a.example", "https://a.example/games"])
def test_a_public_url_is_an_origin(url):
    with pytest.raises(ValueError, match="Write it like"):
        addresses.read_public_url(url)
