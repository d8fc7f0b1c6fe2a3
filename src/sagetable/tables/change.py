"""How a table changes: `apply_command(table, command, now)` gives a new table and its writes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

from sagetable.core.events import Moment
from sagetable.core.running_game import RunningGame
from sagetable.core.steps import Seat
from sagetable.tables import writes
from sagetable.tables.jobs import deadline, jobs_for
from sagetable.tables.table import (
    CHAT_SHOWN,
    ChatMessage,
    HelpUse,
    Occupant,
    Prompt,
    Table,
    UndoRequest,
)
from sagetable.tables.tokens import Credential
from sagetable.tables.writes import LoggedStep, Write


class Change(NamedTuple):
    """A table after a command, and the writes that store it. With no writes, nothing changed."""

    table: Table
    writes: Sequence[Write]


class Command(Protocol):
    """A request to change a table. It carries every fact and random value that it needs."""

    def apply(self, editor: "TableEditor") -> None:
        """Check the request, then edit. To refuse, raise `TableError` or `IllegalAction`."""


def apply_command(table: Table, command: Command, now: float) -> Change:
    """The same arguments always give the same change, and `table` itself is left as it was."""
    editor = TableEditor(table, now)
    command.apply(editor)
    return editor.finish()


class TableEditor:
    """Builds a `Change`. Each method replaces `table`, and records the writes that match."""

    def __init__(self, table: Table, now: float) -> None:
        self.table = self._before = table
        self.now = now
        self.absent: list[str] = []  # see `UpdateClub`
        self._writes: list[Write] = []

    @classmethod
    def for_new_table(cls, table: Table, now: float) -> "TableEditor":
        # As if its seats had just been filled, so that `finish` starts the game.
        editor = cls(replace(table, occupants=(Occupant(""),) * len(table.occupants)), now)
        editor.table = table
        editor._writes.append(writes.InsertTable(table, now))
        if table.inherited:
            past = [
                LoggedStep(number, step, None, table.stand_ins.get(number))
                for number, step in enumerate(table.game.steps, 1)
            ]
            editor._writes.append(writes.AppendSteps(past))
        return editor

    def play(self, prompt: Prompt, action: str, stand_in: str | None = None) -> None:
        """`stand_in` is `CLOCK` or a level, if the seat's own player or bot did not choose."""
        game = self.table.game.copy()
        moments = game.play(prompt.seat, action, self.table.seed)
        occupant = self.table.occupants[prompt.seat]
        if stand_in := stand_in or (occupant.bot if occupant.is_persons else None):
            stand_ins = {**self.table.stand_ins, moments[0].number: stand_in}
            self.table = replace(self.table, stand_ins=stand_ins)
        self._append(game, moments)

    def rewind(self, earlier: RunningGame, seat: Seat, new_seed: int) -> None:
        """Undo back to an earlier moment of this game, for the person in a seat."""
        self.set_undo_request(None)
        if self.table.is_over:  # its record has shown the seed, and so the bots' rolls to come
            self._edit(writes.SetSeed(new_seed), replace(self.table, seed=new_seed))
        self.add_help_use(HelpUse("undo", seat, self.table.decisions[seat]))
        table, kept = self.table, len(earlier.steps)
        rewound = replace(
            table,
            game=earlier,
            # Every open prompt is retired, so no answer that is on its way can land here.
            decisions=tuple(number + 1 for number in table.decisions),
            stand_ins={number: who for number, who in table.stand_ins.items() if number <= kept},
            recent=(),
        )
        self._edit(writes.TruncateSteps(kept), rewound)
        for other, occupant in enumerate(table.occupants):
            if (occupant.left_after or 0) > kept:
                self.set_seat(other, occupant._replace(left_after=kept))

    def concede(self, seat: Seat) -> None:
        """End a two-player game. A resignation is not a step: the winner alone is stored."""
        game = self.table.game.copy()
        game.resign(seat)
        self.table = replace(self.table, game=game)

    def set_seat(self, seat: Seat, occupant: Occupant) -> None:
        """Put someone in a seat. Its name may change only before the game starts."""
        self.set_undo_request(None)  # it was put to other people
        table = self.table
        occupants = (*table.occupants[:seat], occupant, *table.occupants[seat + 1 :])
        names, game = tuple(each.name for each in occupants), table.game
        if names != game.setup.names:
            game = RunningGame(game.setup._replace(names=names))
        self._edit(writes.SetSeat(seat, occupant), replace(table, occupants=occupants, game=game))

    def set_undo_request(self, request: UndoRequest | None) -> None:
        if request != self.table.undo_request:
            self._edit(writes.SetUndoRequest(request), replace(self.table, undo_request=request))

    def set_rematch(self, rematch_id: str) -> None:
        self.set_undo_request(None)
        self._edit(writes.SetRematch(rematch_id), replace(self.table, rematch=rematch_id))

    def set_listed(self, listed: bool) -> None:
        if listed != self.table.listed:
            self._edit(writes.SetListed(listed), replace(self.table, listed=listed))

    def cancel(self) -> None:
        self._edit(writes.Cancel(), replace(self.table, cancelled=True))

    def add_help_use(self, use: HelpUse) -> None:
        if use not in self.table.help_used:
            table = replace(self.table, help_used=self.table.help_used | {use})
            self._edit(writes.AddHelpUse(use), table)

    def say(self, name: str | None, text: str) -> None:
        """Add a line to the chat. With no name, it is the table's own announcement."""
        message = ChatMessage(self.table.messages_said + 1, name, text)
        table = replace(
            self.table,
            chat=(*self.table.chat, message)[-CHAT_SHOWN:],
            messages_by_people=self.table.messages_by_people + (name is not None),
        )
        self._edit(writes.AddChatMessage(message), table)

    def grant_token(self, credential: Credential, holder: str, *, in_series: bool = False) -> None:
        holders = {**self.table.holders, credential.hash: holder}
        self._edit(writes.GrantToken(credential, holder), replace(self.table, holders=holders))
        if in_series:
            self._writes.append(writes.GrantTokenInSeries(credential, holder))

    def copy_tokens(self, source: Table) -> None:
        self._edit(writes.CopyTokens(source.id), replace(self.table, holders=source.holders))

    def revoke_tokens(self, holder: str, *, in_series: bool = False) -> None:
        self._edit(writes.RevokeTokens(holder), self.table.without_tokens_of(holder))
        if in_series:
            self._writes.append(writes.RevokeTokensInSeries(holder))

    def finish(self) -> Change:
        """Start the game if its seats have filled, schedule its jobs, and raise its `seq`."""
        if self.table is self._before:
            return Change(self.table, ())
        if self.table.started and not self._before.started:
            game = self.table.game.copy()
            self._append(game, game.draw_chance(self.table.seed))
        deadlines, failing = self._reschedule()
        table = replace(self.table, seq=self.table.seq + 1, deadlines=deadlines, failing=failing)
        self._writes.append(
            writes.SetProgress(table, self.now, table.prompts != self._before.prompts)
        )
        if _concerns_club(self._before, table):
            self._writes.append(writes.UpdateClub(self.now, self.absent))
        return Change(table, tuple(self._writes))

    def _edit(self, write: Write, table: Table) -> None:
        self._writes.append(write)
        self.table = table

    def _append(self, game: RunningGame, moments: Sequence[Moment]) -> None:
        """Log one decision at most, and the chance that followed."""
        table = self.table
        steps = [
            LoggedStep(
                number,
                step,
                None if step.seat is None else table.decisions[step.seat],
                table.stand_ins.get(number),
            )
            for number, step, _, _ in moments
        ]
        if steps:
            self._writes.append(writes.AppendSteps(steps))
        self.table = table.after(game, moments)

    def _reschedule(self) -> tuple[dict[Prompt, float], frozenset[Prompt]]:
        """Replace the jobs that differ. Returns the new table's `deadlines` and `failing`."""
        before, table, now = self._before, self.table, self.now
        old, new = jobs_for(before), jobs_for(table)
        deadlines = {job.prompt: before.deadlines[job.prompt] for job in old & new if job.is_clock}
        self._writes += map(writes.RemoveJob, sorted(old - new))
        for job in sorted(new - old):
            if job.is_clock:
                deadlines[job.prompt] = deadline(table, job.prompt, now)
            self._writes.append(writes.AddJob(job, deadlines.get(job.prompt, now), now))
        return deadlines, before.failing & {job.prompt for job in old & new}


def _concerns_club(before: Table, after: Table) -> bool:
    """An ordinary move does not, and so costs the same in a rated game as in any other."""
    old, new = (
        (table.occupants, table.is_over, table.cancelled, table.listed) for table in (before, after)
    )
    return old != new and any(
        table.listed or any(each.player for each in table.occupants) for table in (before, after)
    )
