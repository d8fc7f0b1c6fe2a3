"""What a club does to a table: its listing, a declined challenge, and people who are gone."""

from dataclasses import dataclass

from sagetable.core.messages import msg
from sagetable.tables.change import TableEditor
from sagetable.tables.commands.seats import give_up, reopen
from sagetable.tables.errors import Forbidden
from sagetable.tables.table import Table
from sagetable.tables.tokens import PlayerKey


@dataclass(frozen=True)
class Unlist:
    """The host takes the table out of the lobby. Its link goes on working."""

    token: str | None

    def apply(self, editor: TableEditor) -> None:
        if not editor.table.member(self.token).is_host:
            raise Forbidden(msg("Only the host can take a table out of the lobby."))
        editor.set_listed(False)


@dataclass(frozen=True)
class Decline:
    """A player gives up the seat that is kept for them. Doing so again changes nothing."""

    player_id: str

    def apply(self, editor: TableEditor) -> None:
        for seat, occupant in enumerate(editor.table.occupants):
            if occupant.is_open and occupant.player == self.player_id:
                reopen(editor, seat, msg("{name} declined.", name=occupant.name))


@dataclass(frozen=True)
class Leave:
    """A player leaves their seat, which during the game is to resign. It checks nobody's rights."""

    player_id: str
    for_good: bool = False  # they are deleted or barred, so their table tokens go too

    def apply(self, editor: TableEditor) -> None:
        table = editor.table
        for seat, occupant in enumerate(table.occupants):
            if occupant.player != self.player_id or occupant.has_left:
                continue
            if not table.started:
                reopen(editor, seat, msg("{name} left.", name=occupant.name))
            elif _is_running(table):
                give_up(editor, seat)
        if self.for_good and (holder := table.holders.get(PlayerKey.of(self.player_id))):
            editor.revoke_tokens(holder)
            if holder == table.host:
                editor.set_listed(False)
                _withdraw_challenges(editor)


@dataclass(frozen=True)
class ForfeitIdle:
    """Whoever has kept a rated game waiting leaves it, unless it has moved on since that step."""

    step: int

    def apply(self, editor: TableEditor) -> None:
        table = editor.table
        waited_for = [prompt.seat for prompt in table.prompts if not table.bots[prompt.seat]]
        if len(table.game.steps) == self.step and waited_for:
            give_up(editor, waited_for[0], is_absent=True)


@dataclass(frozen=True)
class CancelGame:
    """A tournament's organiser has entered this table's result, so its game stops."""

    winner: str | None  # a player's id

    def apply(self, editor: TableEditor) -> None:
        if _is_running(editor.table):
            editor.cancel()
            news = msg("The organiser ended this game with no winner.")
            for occupant in editor.table.occupants:
                if occupant.player == self.winner:
                    news = msg("The organiser gave this game to {name}.", name=occupant.name)
            editor.say(None, news)


def _withdraw_challenges(editor: TableEditor) -> None:
    for seat, occupant in enumerate(editor.table.occupants):
        if occupant.is_open and occupant.player:
            reopen(editor, seat, msg("The seat is no longer kept for {name}.", name=occupant.name))


def _is_running(table: Table) -> bool:
    return table.started and not (table.is_over or table.cancelled)
