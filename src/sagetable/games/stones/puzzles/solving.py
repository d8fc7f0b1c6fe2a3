"""Reads a Sage Stones puzzle and its answers: `interfaces.puzzles.Solving`."""

from collections.abc import Sequence

from sagetable.core.messages import msg
from sagetable.core.steps import Action, Step
from sagetable.games.stones.bots import reasons
from sagetable.games.stones.lessons.positions import position
from sagetable.games.stones.rules import engine
from sagetable.games.stones.rules.actions import Roll
from sagetable.games.stones.rules.view import StonesView

THEMES = {
    "capture": msg("Make a sandwich"),
    "edge": msg("Across the edge"),
    "choice": msg("The better capture"),
    "safety": msg("Stay safe"),
    "threat": msg("Set up a threat"),
    "restraint": msg("Resist a capture"),
}

drawback = reasons.drawback
estimate_cost = None


def read_position(text: str) -> StonesView:
    """Each colour's cells, the colour to play, and its roll.

    >>> read_position("4b 7c|5b|||0|113").position.column
    5
    """
    ruby, amber, sapphire, jade, colour, faces = text.split("|")
    before = position(ruby, amber, sapphire, jade, to_play=int(colour))
    state = engine.advance(before, Step(None, Roll(tuple(map(int, faces)))))
    return engine.view(state, state.seat)


def note(view: StonesView) -> None:
    return None


def answer_of(view: StonesView, action: Action) -> str:
    return str(action)


def idea_of(action: Action) -> object:
    return action


def region(view: StonesView, answers: Sequence[str]) -> None:
    return None
