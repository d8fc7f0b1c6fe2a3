"""Bots at a table: what they are called, and how they stay repeatable."""

from collections.abc import Sequence

from sagetable.core.chance import keyed_number
from sagetable.core.steps import Seat


def seat_names(bots: Sequence[str | None], given: Sequence[str | None]) -> list[str]:
    """A name for every seat: the one given, or a default that no other seat has.

    >>> seat_names([None, "adept", "adept", None], ["Ann", None, None, None])
    ['Ann', 'Adept bot', 'Adept bot 2', 'Player 4']
    """
    names: list[str] = []
    for seat, (level, name) in enumerate(zip(bots, given, strict=True)):
        if name is None:
            name = base = f"{level.title()} bot" if level else f"Player {seat + 1}"
            number = 1
            while name in names or name in given:
                number += 1
                name = f"{base} {number}"
        names.append(name)
    return names


def bot_seed(game_seed: int, seat: Seat, decisions_made: int) -> int:
    """A seed for one decision, so a resumed game plays as it would have. It reveals no dice."""
    return keyed_number(game_seed, f"bot {seat} {decisions_made}")
