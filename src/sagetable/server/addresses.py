"""Where the server is: the names that it answers to, and the address that friends should use."""

import ipaddress
import socket
from collections.abc import Collection
from dataclasses import dataclass
from urllib.parse import urlsplit

import ifaddr

from sagetable.core.errors import quoted

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vethernet")


@dataclass(frozen=True, kw_only=True)
class Site:
    host_names: Collection[str]
    any_ip: bool = False  # another site can point a name at us, but never an IP address
    public_origin: str | None = None
    shared_origin: str | None = None  # for invitations; None if only this machine can reach us

    def answers_to(self, host: str) -> bool:
        name = host if host.endswith("]") else host.rsplit(":", 1)[0]
        return name in self.host_names or (self.any_ip and _is_ip(name.strip("[]")))

    def is_own_origin(self, origin: str, host: str) -> bool:
        return origin == self.public_origin or origin.partition("://")[2] == host


def site_of(listener: socket.socket, public_origin: str | None) -> Site:
    address = _address(listener)
    names = {"localhost", _url_host(address)}
    if public_origin:
        name = str(urlsplit(public_origin).hostname)
        names.add(f"[{name}]" if ":" in name else name)
    if not address.is_loopback:
        machine = socket.gethostname().lower()
        names |= {machine, f"{machine}.local"}
    return Site(
        host_names=names,
        any_ip=not address.is_loopback,
        public_origin=public_origin,
        shared_origin=public_origin or next(iter(network_origins(listener)), None),
    )


def own_origin(listener: socket.socket) -> str:
    return f"http://{_url_host(_address(listener))}:{listener.getsockname()[1]}"


def network_origins(listener: socket.socket) -> list[str]:
    """Where the local network can reach it, likeliest first. Nothing is sent to find out."""
    address, port = _address(listener), listener.getsockname()[1]
    if not address.is_unspecified:
        return [] if address.is_loopback else [own_origin(listener)]
    found = sorted(
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), not each.is_private, str(each))
        for adapter in ifaddr.get_adapters()
        for each in (ipaddress.ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str))
        if not (each.is_loopback or each.is_link_local)
    )
    return [f"http://{host}:{port}" for *_, host in found]


def read_public_url(url: str) -> str:
    """Its origin, as a browser would send it. Raises `ValueError`."""
    parts = urlsplit(url.strip().lower())
    extras = parts.path.strip("/") or parts.query or parts.fragment or parts.username
    if parts.scheme not in ("http", "https") or not parts.hostname or extras:
        raise ValueError(
            f"Write it like https://games.example.org, with no path, not {quoted(url)}."
        )
    usual_port = 443 if parts.scheme == "https" else 80
    host = parts.netloc.rpartition(":")[0] if parts.port == usual_port else parts.netloc
    return f"{parts.scheme}://{host.encode('idna').decode()}"


def _address(listener: socket.socket) -> ipaddress.IPv4Address | ipaddress.IPv6Address:
    return ipaddress.ip_address(listener.getsockname()[0])


def _url_host(address: ipaddress.IPv4Address | ipaddress.IPv6Address) -> str:
    if address.is_unspecified:
        return "localhost"
    return f"[{address}]" if address.version == 6 else str(address)


def _is_ip(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
