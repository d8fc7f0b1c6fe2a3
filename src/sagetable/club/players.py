"""A player, their devices, and the codes that let a device in."""

import re
import unicodedata
from typing import NamedTuple

from sagetable.core.messages import msg
from sagetable.tables.errors import BadRequest
from sagetable.tables.tokens import PlayerKey, PlayerRef

DELETED_NAME = msg("Deleted player")
MOST_DEVICES = 20  # and as many passkeys

# Crockford's base 32, which has no letters that look like digits.
CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CODE_LENGTH = 20  # characters, so 100 bits
_LOOK_ALIKES = str.maketrans("OIL", "011")
_BROWSERS = {"Edg": "Edge", "Firefox": "Firefox", "FxiOS": "Firefox", "CriOS": "Chrome"}
_BROWSERS |= {"Chrome": "Chrome", "Safari": "Safari"}  # last, since the others claim these too
_SYSTEMS = {name: name for name in ("Android", "iPhone", "iPad", "Windows", "Mac")}
_SYSTEMS |= {"CrOS": "Chromebook", "Linux": "Linux"}


class Player(NamedTuple):
    id: str
    name: str
    public: bool = True  # whether others may see their profile
    barred: bool = False
    deleted: bool = False  # only the id is left, since other people's games refer to it
    recovery_hash: str | None = None
    created: float = 0

    @property
    def key(self) -> PlayerKey:
        return PlayerKey.of(self.id)

    @property
    def ref(self) -> PlayerRef:
        return PlayerRef(self.id, self.name)

    @property
    def shown_name(self) -> str:
        return DELETED_NAME if self.deleted else self.name

    @property
    def is_visible(self) -> bool:
        """Whether other people may find them, and see their ratings and games."""
        return self.public and not (self.barred or self.deleted)


class Device(NamedTuple):
    hash: str  # of its token
    player: str
    label: str
    added: float
    seen: float

    @property
    def id(self) -> str:
        return self.hash[:16]


class Passkey(NamedTuple):
    id: str
    player: str
    public_key: str
    sign_count: int
    label: str
    added: float


def written_code(code: str) -> str:
    """
    >>> written_code("0123456789ABCDEFGHJK")
    '0123-4567-89AB-CDEF-GHJK'
    """
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def read_code(typed: str) -> str:
    """A recovery code as it was made, however it was copied out.

    >>> read_code(" ol23 4567-89ab cdef-ghjk")
    '0123456789ABCDEFGHJK'
    """
    plain = unicodedata.normalize("NFKC", typed).upper().translate(_LOOK_ALIKES)
    if len(code := re.sub(r"[\W_]", "", plain)) != CODE_LENGTH:
        refusal = msg("A recovery code has {length} letters and digits, and that has {given}.")
        raise BadRequest(refusal.fill(length=CODE_LENGTH, given=len(code)))
    return code


def search_form(name: str) -> str:
    """A name without its case or accents.

    >>> search_form("Zoë")
    'zoe'
    """
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each))


def device_label(user_agent: str) -> str:
    """Enough to tell one's own devices apart. It is empty for a program.

    >>> device_label("Mozilla/5.0 (Linux; Android 14) Chrome/126.0 Mobile Safari/537.36")
    'Chrome, Android'
    """
    found = (
        next((name for sign, name in signs.items() if sign in user_agent), None)
        for signs in (_BROWSERS, _SYSTEMS)
    )
    return ", ".join(filter(None, found))
