"""Undo. At one screen it happens at once; at a real board, once the other players agree."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sagetable.core.messages import msg
from sagetable.core.running_game import RunningGame
from sagetable.core.steps import Seat
from sagetable.tables.change import TableEditor
from sagetable.tables.commands.seats import Expel
from sagetable.tables.errors import Conflict, Forbidden, TableError
from sagetable.tables.table import Caller, Table, UndoRequest

UndoReply = Literal["agree", "decline", "withdraw", "proceed"]
ANSWER_SECONDS = 20  # after which the asker may proceed without players who are not connected


class UndoTarget(NamedTuple):
    """A decision that may be taken back."""

    seat: Seat  # of the person who made it, who may have entered it for a bot
    earlier: RunningGame  # the game just before it


@dataclass(frozen=True)
class RequestUndo:
    """Take back the caller's last choice, or ask the other players to allow it."""

    token: str | None
    undos_seen: int  # `Table.undos` as the caller saw it, so that a resent request is applied once
    target: UndoTarget | None  # from `find_undo_target`
    new_seed: int  # used only if the game was over

    def apply(self, editor: TableEditor) -> None:
        table = editor.table
        _check_allowed(table, caller := table.member(self.token))
        if self.target is not None and table.undos == self.undos_seen:
            self._undo_or_ask(editor, caller, self.target)
        elif table.undos != self.undos_seen + 1:  # which would be the same request again
            raise Conflict(msg("The table has changed. Read it again."))

    def _undo_or_ask(self, editor: TableEditor, caller: Caller, target: UndoTarget) -> None:
        table = editor.table
        if (asked := table.undo_request) and asked.declined_by is None:
            if asked.seat not in caller.seats:
                refusal = msg("{name} has already asked for an undo. Answer that first.")
                raise Conflict(refusal.fill(name=table.occupants[asked.seat].name))
            return
        others = tuple(
            seat
            for seat, occupant in enumerate(table.occupants)
            if not occupant.playing_bot and seat not in caller.seats and table.has_place(occupant)
        )
        if others:
            kept = len(target.earlier.steps)
            editor.set_undo_request(UndoRequest(table.seq, target.seat, kept, editor.now, others))
        else:
            _take_back(editor, target, self.new_seed)


@dataclass(frozen=True)
class AnswerUndo:
    """An answer to a request that is no longer open does nothing, so any may be sent twice."""

    token: str | None
    request_id: int
    reply: UndoReply
    connected: Collection[str]  # the holders who are connected to the table
    new_seed: int  # used only if the game was over

    def apply(self, editor: TableEditor) -> None:
        table, reply = editor.table, self.reply
        caller, request = table.member(self.token), table.undo_request
        if request is None or request.id != self.request_id or request.declined_by is not None:
            return
        is_asker = request.seat in caller.seats
        if not table.seats_played_by(caller) or is_asker != (reply in ("withdraw", "proceed")):
            raise Forbidden(
                msg("The other players agree or decline; whoever asked withdraws or proceeds.")
            )
        awaited = tuple(seat for seat in request.waiting_for if seat not in caller.seats)
        if reply == "withdraw":
            editor.set_undo_request(None)
        elif reply == "decline":
            editor.set_undo_request(request._replace(declined_by=caller.seats[0]))
        elif reply == "agree" and awaited:
            editor.set_undo_request(request._replace(waiting_for=awaited))
        else:
            for seat in awaited:
                self._check_has_gone(editor, request, seat)
            target = UndoTarget(request.seat, _first_steps(table.game, request.kept))
            _take_back(editor, target, self.new_seed)

    def _check_has_gone(self, editor: TableEditor, request: UndoRequest, seat: Seat) -> None:
        other = editor.table.occupants[seat]
        if seconds_to_answer(request, editor.now):
            raise Conflict(msg("Give {name} a few more seconds to answer.", name=other.name))
        if other.holder in self.connected:
            raise Conflict(
                msg("{name} is connected, so the undo needs their answer.", name=other.name)
            )


def is_on_offer(table: Table, caller: Caller) -> bool:
    """From the caller's first decision on. It replays nothing, so that may be a forced one."""
    if not (seats := table.seats_played_by(caller)) or _refusal(table, caller):
        return False
    enters_for_bots = table.is_at_real_board and _is_entered(RunningGame(table.game.setup))
    return any(
        step.seat in seats or (enters_for_bots and step.seat is not None and table.bots[step.seat])
        for step in table.game.steps[table.inherited :]
    )


def find_undo_target(table: Table, token: str | None, undos_seen: int) -> UndoTarget | None:
    """The caller's last choice, or a roll that they entered for a bot. Forced moves do not count.

    `None` if the caller has not seen the latest undo. It replays the whole game, so call it before
    locking the table.
    """
    _check_allowed(table, caller := table.member(token))
    if table.undos != undos_seen:
        return None
    seats = table.seats_played_by(caller)
    game, decisions = RunningGame(table.game.setup), []
    for step in table.game.steps:
        if seats and step.seat is not None and len(game.steps) >= table.inherited:
            if step.seat in seats:
                decisions.append((game.state, len(game.steps), step.seat, step.seat))
            elif table.bots[step.seat] and _is_entered(game):
                decisions.append((game.state, len(game.steps), step.seat, seats[0]))
        game.advance(step)
    for state, kept, seat, chooser in reversed(decisions):
        if len(game.rules.view(state, seat).actions()) > 1:
            return UndoTarget(chooser, _first_steps(game, kept))
    raise Conflict(msg("You have made no choice that could be taken back."))


def seconds_to_answer(request: UndoRequest, now: float) -> float:
    return max(0, request.asked_at + ANSWER_SECONDS - now)


def _check_allowed(table: Table, caller: Caller) -> None:
    if refusal := _refusal(table, caller):
        raise refusal


def _refusal(table: Table, caller: Caller) -> TableError | None:
    if table.rated:
        return Forbidden(msg("A rated game has no hints and no undo."))
    if not (caller.seats and (table.is_at_one_screen or table.is_at_real_board)):
        return Forbidden(
            msg("Undo is only for a table that is played at one screen or a real board.")
        )
    if not table.is_over:
        return None
    if not table.is_at_real_board:  # its record has given away the dice that were to come
        return Conflict(msg("The game is over. Play on from its review instead."))
    if table.game.resigned is not None:
        return Conflict(msg("A resignation cannot be undone. Play on from the review instead."))
    if table.rematch is not None:
        return Conflict(msg("The rematch has begun. Play on from this game's review instead."))
    return None


def _take_back(editor: TableEditor, target: UndoTarget, new_seed: int) -> None:
    editor.rewind(target.earlier, target.seat, new_seed)
    for occupant in editor.table.occupants:
        if occupant.holder and not editor.table.has_place(occupant):  # removed since the end
            Expel(occupant.holder).apply(editor)


def _first_steps(game: RunningGame, count: int) -> RunningGame:
    earlier = RunningGame(game.setup)
    for step in game.steps[:count]:
        earlier.advance(step)
    return earlier


def _is_entered(game: RunningGame) -> bool:
    """Whether the open decision reports what happened at a real board, for a bot's seat too."""
    return game.setup.definition.is_left_to_people(game.state, game.setup.options)
