"""The deck's cards are not counted. The players say when it is reshuffled, and when it runs out."""

from sagetable.core.companion import Choice
from sagetable.core.messages import Message, msg
from sagetable.games.territories.companion.tracker import Tracker
from sagetable.games.territories.rules.phases.dealing import RESHUFFLE_BELOW, reshuffle_if_low

LAST_ROUND = msg("No card is left to draw, so this round is the last.")
_RESHUFFLED = Choice("reshuffle", msg("We reshuffled"), style="minor")
_RUN_OUT = Choice("deck-out", msg("The deck has run out for good"), style="minor")


def choices(tracker: Tracker) -> list[Choice]:
    return [_RESHUFFLED] * bool(tracker.position.reshuffles) + [_RUN_OUT] * tracker.has_deck


def notes(tracker: Tracker) -> list[Message]:
    note = msg("With under {low} cards to draw, shuffle the discards in first.")
    return [note.fill(low=RESHUFFLE_BELOW)] if tracker.position.reshuffles else []


def record(tracker: Tracker, entry: str) -> None:
    """Takes the entry of one of `choices`. With no deck, the engine ends the game (T26)."""
    if entry == _RESHUFFLED.entry:
        tracker.builder.update(undrawn=0, discards=tracker.any_hand)
        reshuffle_if_low(tracker.builder)
    else:
        tracker.has_deck = False
        tracker.builder.update(undrawn=0, reshuffles=0)
        tracker.note("T26", LAST_ROUND)
