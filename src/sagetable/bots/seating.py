"""Bots at a table: what they are called, how they stay repeatable, and when they stop."""

import re
from collections.abc import Callable, Sequence

from sagetable.bots.levels import LEVELS
from sagetable.core.chance import keyed_number
from sagetable.core.errors import quoted
from sagetable.core.messages import msg, msg_plural
from sagetable.core.running_game import RunningGame
from sagetable.core.setup import LONGEST_NAME, checked_name
from sagetable.core.steps import Seat
from sagetable.interfaces.bots import LONGEST_BOT_GAME

HUMAN = "human"
REMOTE = "remote"  # in place of a level, for a bot that has joined a table from elsewhere
USUAL_BOT = "adept"
SEATS_HEADER = "Seats"  # in a record: who is a bot, for carrying the game on
BOTS_GAVE_UP = msg_plural(
    "The bots stopped after {count:,} step: under these house rules the game may never end.",
    "The bots stopped after {count:,} steps: under these house rules the game may never end.",
    LONGEST_BOT_GAME,
)

_SERVED_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]{0,19}")
_RESERVED_NAMES = {*LEVELS, HUMAN, REMOTE, "me", "open", "clock"}


def checked_served_name(name: str) -> str:
    """The name under which a server offers its host's bot. It is used wherever a level is."""
    if not _SERVED_NAME.fullmatch(name):
        refusal = msg(
            "A bot's name is a letter and up to 19 more letters, digits, - or _, not {given}."
        )
        raise ValueError(refusal.fill(given=quoted(name)))
    if name.lower() in _RESERVED_NAMES:
        raise ValueError(msg("The name {name} is taken. Choose another.", name=quoted(name)))
    return name


def is_import_name(bot: str) -> bool:
    """Whether a bot goes by `module:name`, as a user's own does in the terminal."""
    return ":" in bot


def bots_give_up(bots: Sequence[str | None], game: RunningGame) -> bool:
    """Whether bots alone have played so long that the game may never end."""
    is_endless = not game.setup.definition.always_ends and len(game.steps) >= LONGEST_BOT_GAME
    return is_endless and all(bots) and game.winner is None


def seats_header(bots: Sequence[str | None]) -> str:
    """
    >>> seats_header([None, "adept", "my_bots:Lowest", "mine", REMOTE])
    'human, adept, my_bots:Lowest, mine bot, remote bot'
    """
    return ", ".join(
        HUMAN if bot is None else bot if bot in LEVELS or is_import_name(bot) else f"{bot} bot"
        for bot in bots
    )


def is_users_bot(kind: str) -> bool:
    """Whether an entry in a Seats header is a bot that is not built in."""
    return is_import_name(kind) or kind.strip().lower().endswith(" bot")


def seat_names(bots: Sequence[str | None], given: Sequence[str | None]) -> list[str]:
    """A different name for every seat: the one given, or a default.

    >>> seat_names([None, "adept", "adept", None, None], ["Ann", None, None, None, "Ann"])
    ['Ann', 'Adept bot', 'Adept bot 2', 'Player 4', 'Ann 2']
    """
    names: list[str] = []
    for seat, (level, name) in enumerate(zip(bots, given, strict=True)):
        if name is None:
            name = distinct_name(default_name(seat, level), [*names, *filter(None, given)])
        names.append(distinct_name(name, names))
    return names


def default_name(seat: Seat, level: str | None) -> str:
    """Plain English, since names go into records."""
    if level is None:
        return f"Player {seat + 1}"
    return level[-LONGEST_NAME:] if is_import_name(level) else f"{level[0].upper()}{level[1:]} bot"


def is_bot_name(name: str) -> bool:
    """Whether it is a bot's default name.

    >>> is_bot_name("Adept bot 2"), is_bot_name("Abbot")
    (True, False)
    """
    return re.sub(r" [0-9]+$", "", name) in {default_name(0, level) for level in LEVELS}


def names_of_people(
    names: Sequence[str], header: str | None, is_left_to_a_bot: Callable[[Seat], bool]
) -> list[str | None]:
    """A record's names, with `None` for each that is a bot's own. `header` is its Seats header.

    A seat that a person left to a bot still has the person's name.

    >>> names_of_people(["Ann", "Adept", "Cy"], "human, adept, adept", lambda seat: seat == 2)
    ['Ann', None, 'Cy']

    But a served bot's name stays its own, even if a stand-in has had to move for it.

    >>> names_of_people(["Mine", "Bo"], "mine bot, mine bot", lambda seat: True)
    [None, 'Bo']
    """
    kinds = dict(enumerate(kind.strip().lower() for kind in (header or "").split(",")))

    def is_bots(seat: Seat, name: str) -> bool:
        kind = kinds.get(seat, HUMAN)
        if is_bot_name(name) or (
            is_users_bot(kind) and kind in (name.lower(), f"{name.lower()} bot")
        ):
            return True
        return (kind in LEVELS or is_users_bot(kind)) and not is_left_to_a_bot(seat)

    return [None if is_bots(seat, name) else name for seat, name in enumerate(names)]


def distinct_name(name: str, taken: Sequence[str]) -> str:
    """The name, checked, with a number after it if another seat has it."""
    name = checked_name(name)
    numbered = (f"{name[: LONGEST_NAME - 2]} {number}" for number in range(2, len(taken) + 2))
    return next(each for each in (name, *numbered) if each not in taken)


def bot_seed(game_seed: int, seat: Seat, decisions_made: int) -> int:
    """A seed for one decision, so a resumed game plays as it would have. It reveals no dice."""
    return keyed_number(game_seed, f"bot {seat} {decisions_made}")
