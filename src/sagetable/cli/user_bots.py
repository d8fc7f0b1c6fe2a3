"""Loads the bots that a command's arguments name. Nothing else may name one to import."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from sagetable.bots.seating import checked_served_name
from sagetable.cli.errors import checking_input
from sagetable.core.errors import quoted
from sagetable.core.messages import msg
from sagetable.lab.matches.bot_loading import read_bot_name
from sagetable.user_bots.bot_process import BotProcess


def start_bot(stack: ExitStack, name: str, seconds: float | None = None) -> BotProcess:
    """The bot of a checked `module:name`, which runs until the stack is closed."""
    with checking_input():
        return stack.enter_context(closing(BotProcess(name, (str(Path.cwd()),), seconds)))


def read_offers(offers: Sequence[str]) -> dict[str, str]:
    """Each `NAME=module:name`, by its NAME. Raises `ValueError`.

    >>> read_offers(["low=my_bots:Lowest"])
    {'low': 'my_bots:Lowest'}
    """
    bots: dict[str, str] = {}
    for offer in offers:
        name, is_named, source = (part.strip() for part in offer.partition("="))
        if not is_named or ":" not in source:
            refusal = msg("Write NAME=module:name, like mine=my_bot:Bot, not {given}.")
            raise ValueError(refusal.fill(given=quoted(offer)))
        if checked_served_name(name).lower() in map(str.lower, bots):
            raise ValueError(msg("Two bots have the name {name}.", name=quoted(name)))
        bots[name] = read_bot_name(source)
    return bots
