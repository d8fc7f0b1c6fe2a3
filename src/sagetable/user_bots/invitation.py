"""Reads the link to a table."""

import re
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from sagetable.core.messages import msg
from sagetable.tables.tokens import ID_PATTERN

_LINK = re.compile(
    rf"(?P<site>(?i:https?)://[\w.:\[\]-]+)/t/(?P<id>{ID_PATTERN.pattern})/?"
    r"(?:\?[^#]*)?(?:#(?:seat=(?P<token>\w+))?)?",
    re.ASCII,
)


class Invitation(NamedTuple):
    site: str  # such as http://localhost:7243
    table_id: str
    token: str | None  # in a private link, which leads back to a seat

    def __str__(self) -> str:
        return f"{self.site}/t/{self.table_id}" + (f"#seat={self.token}" if self.token else "")

    @property
    def is_local(self) -> bool:
        """Whether the server is on this machine or its network, where no proxy could reach it."""
        host = urlsplit(self.site).hostname or ""
        with suppress(ValueError):
            return ip_address(host).is_private
        return host == "localhost"


def read_invitation(link: str) -> Invitation:
    """Raises `ValueError`, which does not repeat the link, since that may hold a token."""
    if match := _LINK.fullmatch(link.strip()):
        with suppress(ValueError):
            site = urlsplit(match["site"].lower())
            if site.hostname and site.hostname.encode("idna") and site.port != 0:
                return Invitation(site.geturl(), match["id"], match["token"])
    refusal = msg("That is not a link to a table. Copy the whole invitation, like {example}")
    raise ValueError(refusal.fill(example="http://localhost:7243/t/ID"))
