"""What the people at a table say. It is plain text, and spectators can read it too."""

from dataclasses import dataclass

from sagetable.core.messages import figures, msg
from sagetable.core.setup import can_be_shown
from sagetable.tables.change import TableEditor
from sagetable.tables.errors import BadRequest, Conflict

LONGEST_MESSAGE = 500  # characters
MOST_MESSAGES = 5000  # by people, at one table
_MOST_ANNOUNCEMENTS = 30  # among the messages shown


@dataclass(frozen=True)
class SendChat:
    token: str | None
    text: str

    def apply(self, editor: TableEditor) -> None:
        table, tidy = editor.table, " ".join(self.text.split())
        caller = table.member(self.token)
        if not caller.seats and not caller.is_host:
            raise Conflict(msg("Take a seat to chat."))
        if not 1 <= len(tidy) <= LONGEST_MESSAGE:
            raise BadRequest(msg("A message has 1 to {most} characters.", most=LONGEST_MESSAGE))
        if not can_be_shown(tidy):
            raise BadRequest(msg("That message has a character that cannot be shown."))
        if table.messages_by_people >= MOST_MESSAGES:
            most = figures(f"{MOST_MESSAGES:,}")
            raise Conflict(msg("This table's chat is full, at {most} messages.", most=most))
        names = " & ".join(table.occupants[seat].name for seat in caller.seats)
        editor.say(names or msg("The host"), tidy)


def announce(editor: TableEditor, text: str) -> None:
    """Announce a change of seat that can be repeated, unless such lines would flood the chat."""
    if sum(message.name is None for message in editor.table.chat) < _MOST_ANNOUNCEMENTS:
        editor.say(None, text)
