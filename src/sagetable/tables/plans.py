"""A seat's plan: what to answer for its person while they are away.

A plan is kept apart from its table. Making one changes no `seq`, so nobody else hears of it, and
its moves are logged as the person's own.
"""

from typing import Any, NamedTuple

from sagetable.core.errors import IllegalAction
from sagetable.core.messages import msg
from sagetable.core.planning import Planning
from sagetable.core.protocol import Pointing, View
from sagetable.core.steps import Json, Seat
from sagetable.tables.change import TableEditor
from sagetable.tables.errors import Conflict
from sagetable.tables.outgoing import prompt_json
from sagetable.tables.table import Prompt, Table

PLAN_PROMPT = "plan"  # the id of the prompt for a turn that has not come yet


class Plan(NamedTuple):
    seat: Seat
    passing: str | None = None  # the stretch of the game to pass for
    move: str | None = None
    basis: str | None = None  # of the move

    @property
    def is_empty(self) -> bool:
        return self.passing is None and self.move is None


class CarryOut(NamedTuple):
    """The command that plays a plan's answer, if it has one now."""

    plan: Plan

    def apply(self, editor: TableEditor) -> None:
        table, seat = editor.table, self.plan.seat
        if action := answer(self.plan, table):
            editor.play(Prompt(seat, table.decisions[seat]), action)


def planning_seat(table: Table, token: str | None) -> Seat:
    seats = table.seats_played_by(table.member(token))
    if len(seats) != 1 or table.game.setup.definition.planning is None:
        raise Conflict(msg("There is nothing for you to plan at this table."))
    return seats[0]


def still_valid(plan: Plan, table: Table) -> Plan:
    """What is left of a plan, now that the game has come to this."""
    if not table.prompts or table.occupants[plan.seat].bot:
        return Plan(plan.seat)
    planning, view = _planning(table), table.game.view(plan.seat)
    if plan.passing != planning.passing_stretch(view):
        plan = plan._replace(passing=None)
    if plan.move and not (plan.basis == planning.basis(view) and _can_play(plan.move, table, view)):
        plan = plan._replace(move=None, basis=None)
    return plan


def answer(plan: Plan, table: Table) -> str | None:
    """The plan's action for its seat's open prompt, if it has one."""
    if (plan := still_valid(plan, table)).is_empty:
        return None
    planning, view = _planning(table), table.game.view(plan.seat)
    if plan.passing and (action := planning.pass_action(view)):
        return str(action)
    return plan.move if planning.is_turn(view) else None


def with_move(plan: Plan, table: Table, action: str | None) -> Plan:
    """Raises `IllegalAction` or `Conflict` unless the move could be played as things stand."""
    if action is None:
        return plan._replace(move=None, basis=None)
    planning, turn, move = _planning(table), _turn(table, plan.seat), table.game.read(action)
    planning.check_move(turn, move)
    return plan._replace(move=str(move), basis=planning.basis(turn))


def preview(table: Table, seat: Seat, pointing: Pointing) -> Json:
    show = table.game.setup.definition.preview
    return show(_turn(table, seat), pointing) if show else None


def outgoing(plan: Plan, table: Table) -> dict[str, Any]:
    """For the plan's own seat alone. See `PlanState` in `server/club/models.py`."""
    plan, setup = still_valid(plan, table), table.game.setup
    planning, view = _planning(table), table.game.view(plan.seat)
    turn = planning.coming_turn(view) if table.prompts else None
    move = plan.move and setup.definition.describe_action(
        turn or view, table.game.read(plan.move), setup.names
    )
    return {
        "passing": plan.passing,
        "move": move["label"] if move else None,
        "prompt": turn and prompt_json(setup, PLAN_PROMPT, turn),
    }


def _planning(table: Table) -> Planning[Any]:
    planning = table.game.setup.definition.planning
    assert planning is not None
    return planning


def _turn(table: Table, seat: Seat) -> View:
    """The seat's coming turn, or its open one, if that came while the move was being chosen."""
    planning, view = _planning(table), table.game.view(seat)
    turn: View | None = view if planning.is_turn(view) else planning.coming_turn(view)
    if turn is None or not table.prompts:
        raise Conflict(msg("You have no move to plan now."))
    return turn


def _can_play(move: str, table: Table, view: View) -> bool:
    """Before the turn, a move is only required to be still to come: a Block may yet be lifted."""
    planning = _planning(table)
    if not planning.is_turn(view):
        return planning.coming_turn(view) is not None
    try:
        planning.check_move(view, table.game.read(move))
    except IllegalAction:
        return False
    return True
