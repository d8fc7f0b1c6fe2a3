"""The listener and the interfaces are stand-ins here, and making a socket fails the test."""

from contextlib import ExitStack
from types import SimpleNamespace

import ifaddr
import pytest

from sagetable.cli.commands.serve import serve
from sagetable.cli.errors import BadInput
from sagetable.server.network import addresses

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
    assert list(addresses.network_origins(listener(address))) == origins


def windows(description, friendly_name, address, prefix=24):
    """As ifaddr builds it there: a GUID, the driver's description, and the name on the address."""
    return ifaddr.Adapter("{5C1D0E7A}", description, [ifaddr.IP(address, prefix, friendly_name)])


def unix(name, address, prefix=24):
    return ifaddr.Adapter(name, name, [ifaddr.IP(address, prefix, name)])


@pytest.mark.parametrize(
    "other",
    [
        windows("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)", "172.17.80.2", 20),
        windows("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2", "192.168.56.2"),
        windows("TAP-Windows Adapter V9", "Local Area Connection", "10.8.0.6"),
        windows("Ethernet Adapter", "Office VPN", "10.0.0.6"),
        windows("Wintun Userspace Tunnel", "home", "10.6.0.2"),
        windows("Work", "Work", "10.1.1.9", 32),
        unix("utun4", "10.2.0.2"),
        unix("wg0", "10.6.0.2"),
        unix("tailscale0", "100.101.102.103", 32),
        unix("unheard-of0", "192.168.64.1"),
    ],
    ids=lambda adapter: adapter.nice_name,
)
def test_a_real_network_comes_before_a_vpn_or_a_virtual_one(monkeypatch, other):
    real = windows("Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi", "172.20.10.4", 28)
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [other, real])
    site = addresses.site_of(listener("0.0.0.0"), None)
    assert site.shared_origin == "http://172.20.10.4:7243"
    assert list(site.networks.values()) == ["Wi-Fi", other.ips[0].nice_name]


@pytest.mark.parametrize("vpn", ["Zscaler Network Adapter", "SonicWall NetExtender Adapter"])
@pytest.mark.parametrize(
    "real",
    [
        windows("Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi", "10.50.0.23"),
        windows("Unheard-of Dongle", "Wi-Fi 2", "10.50.0.23"),
        windows("Realtek PCIe GbE Family Controller", "Ethernet", "10.50.0.23"),
        unix("wlp3s0", "10.50.0.23"),
        unix("en0", "10.50.0.23"),
    ],
    ids=lambda adapter: adapter.nice_name,
)
def test_an_adapter_known_to_be_real_comes_before_an_unknown_one(monkeypatch, real, vpn):
    unknown = windows(vpn, "Ethernet 2", "10.1.1.5")
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [unknown, real])
    origins = addresses.network_origins(listener("0.0.0.0"))
    assert list(origins) == ["http://10.50.0.23:7243", "http://10.1.1.5:7243"]


def test_guests_share_the_address_that_they_came_by_and_are_told_no_other():
    site = addresses.site_of(listener("0.0.0.0"), None)
    assert site.origin_to_share("http://localhost:7243") == "http://192.168.1.20:7243"
    assert site.origin_to_share("http://172.17.0.1:7243") == "http://172.17.0.1:7243"
    assert site.networks_to_offer("192.168.1.2") == {}
    assert len(site.networks_to_offer("192.168.1.20")) == 2


@pytest.fixture
def context():
    """The part of the command's context that `serve` uses."""
    with ExitStack() as resources:
        yield SimpleNamespace(with_resource=resources.enter_context)


def test_the_host_can_name_the_address_to_invite_at(context, monkeypatch, capsys, tmp_path):
    monkeypatch.setattr("sagetable.server.listening.listen", lambda host, _: listener(host))
    monkeypatch.setattr("sagetable.server.listening.serve", lambda *_: None)
    settings = {"host": "0.0.0.0", "db": str(tmp_path / "tables.sqlite3"), "no_browser": True}
    serve(context, **settings, invite_address="172.17.0.1")
    printed = capsys.readouterr().out
    assert "Friends can join at http://172.17.0.1:7243/" in printed
    assert "192.168.1.20     wlan0" in printed
    with pytest.raises(BadInput, match=r"Choose 192\.168\.1\.20 or 172\.17\.0\.1"):
        serve(context, **settings, invite_address="192.168.1.21")


def test_serving_the_network_prints_its_address_and_a_qr_code(
    context, monkeypatch, capsys, tmp_path
):
    sites = []
    monkeypatch.setattr("sagetable.server.listening.listen", lambda host, _: listener(host))
    monkeypatch.setattr("sagetable.server.listening.serve", lambda *given: sites.append(given[2]))
    serve(context, host="0.0.0.0", db=str(tmp_path / "tables.sqlite3"), no_browser=True)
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


@pytest.mark.parametrize(
    "hosts",
    [
        "a.example.org,b.example.org",
        "a.example.org b.example.org",
        "a.example.org, https://b.example.org",
        "a.example.org:8443,b.example.org",
        "a.example.org\N{FULLWIDTH COMMA}b.example.org",
    ],
)
def test_a_public_url_has_one_host(hosts):
    with pytest.raises(ValueError, match="one host name, with no comma or space"):
        addresses.read_public_url(f"https://{hosts}")
