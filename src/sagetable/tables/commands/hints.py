"""Asking for a hint or the danger overlay."""

from dataclasses import dataclass

from sagetable.core.messages import msg
from sagetable.tables.change import TableEditor
from sagetable.tables.errors import Conflict, Forbidden
from sagetable.tables.table import HelpUse, Prompt, Table


@dataclass(frozen=True)
class UseHint:
    """Count a hint or an overlay, which the game's record will report."""

    token: str | None
    use: HelpUse

    def apply(self, editor: TableEditor) -> None:
        self.check(editor.table)
        editor.add_help_use(self.use)

    def check(self, table: Table) -> None:
        caller, prompt = table.member(self.token), Prompt(self.use.seat, self.use.decision)
        if table.rated:
            raise Forbidden(msg("A rated game has no hints and no undo."))
        if not (caller.seats and table.is_at_one_screen):
            raise Forbidden(msg("Hints are only for a table that is played at one screen."))
        if prompt not in table.prompts or not table.asks(caller, prompt):
            raise Conflict(msg("That is not a decision that you have to make now."))
