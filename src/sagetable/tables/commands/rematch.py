"""Calling a rematch. `new_tables.create_rematch` makes the table itself."""

from dataclasses import dataclass

from sagetable.core.messages import msg
from sagetable.tables.change import TableEditor
from sagetable.tables.errors import Conflict, Forbidden


@dataclass(frozen=True)
class CallRematch:
    """Point a finished table to its rematch, unless it already has one."""

    token: str | None
    rematch_id: str

    def apply(self, editor: TableEditor) -> None:
        table = editor.table
        caller = table.member(self.token)
        if table.rematch is not None:
            return
        if not (caller.seats or caller.is_host):
            raise Forbidden(msg("Only the players and the host can call a rematch."))
        if table.tournament is not None:
            raise Conflict(msg("A tournament's game has no rematch."))
        if not (table.is_over or table.is_stalled):
            raise Conflict(msg("This game is not over yet."))
        editor.set_rematch(self.rematch_id)
