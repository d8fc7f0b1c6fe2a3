"""What the people at a table say. It is plain text, and spectators can read it too."""

from sagetable.core.setup import can_be_shown
from sagetable.tables.change import Change
from sagetable.tables.errors import BadRequest, Conflict

LONGEST_MESSAGE = 500  # characters
MOST_MESSAGES = 5000  # at one table


def chat(change: Change, token: str | None, text: str) -> None:
    table, tidy = change.table, " ".join(text.split())
    names = [table.occupants[seat].name for seat in table.member(token).seats]
    if not names and not table.caller(token).is_host:
        raise Conflict("Take a seat to chat.")
    if not 1 <= len(tidy) <= LONGEST_MESSAGE:
        raise BadRequest(f"A message has 1 to {LONGEST_MESSAGE} characters.")
    if not can_be_shown(tidy):
        raise BadRequest("That message has a character that cannot be shown.")
    if table.messages_said >= MOST_MESSAGES:
        raise Conflict(f"This table's chat is full, at {MOST_MESSAGES:,} messages.")
    change.say(" & ".join(names) or "The host", tidy)
