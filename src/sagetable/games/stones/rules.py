"""How a turn of Sage Stones plays out."""

from collections.abc import Mapping, Sequence
from random import Random

from sagetable.core.chance import Odds
from sagetable.core.events import Event
from sagetable.core.options import Options
from sagetable.core.steps import Seat, Step
from sagetable.games.stones import refusals
from sagetable.games.stones.actions import ROLLS, Claim, Roll
from sagetable.games.stones.board import Board, Cell, Sandwich
from sagetable.games.stones.colours import Colour
from sagetable.games.stones.settings import settings_for
from sagetable.games.stones.state import State
from sagetable.games.stones.view import StonesView, capture_json, stones_json

_THREE_DICE = Odds((roll, 1) for roll in ROLLS)


def opening(players: int, options: Options) -> State:
    settings = settings_for(players, options)
    supply = (settings.stones,) * len(settings.owners)
    return State(settings, Board(settings.rows, settings.wrap, {}), supply, colour=0)


def odds(state: State) -> Odds | None:
    return _THREE_DICE if state.phase == "roll" and not state.settings.dice_entered else None


def is_left_to_people(state: State, options: Options) -> bool:
    return state.phase == "roll" and options["dice"] == "all-entered"


def to_act(state: State) -> tuple[Seat, ...]:
    return state.to_act


def winner(state: State) -> Seat | None:
    return state.winner


def view(state: State, seat: Seat | None) -> StonesView:
    return StonesView(seat, state)


def idle_action(view: StonesView) -> Claim | None:
    return Claim() if view.position.phase == "claim" else None


def sample(view: StonesView, random: Random) -> State:
    return view.position


def keeps_secrets(state: State) -> bool:
    return False


def apply(state: State, step: Step) -> tuple[State, Sequence[Event]]:
    refusals.check(state, step)
    events: list[Event] = []
    match step.action:
        case Roll() as roll:
            state = _roll(state, roll, events)
        case Cell() as cell:
            state = _place(state, cell, events)
        case Claim() as claim:
            state = _claim(state, claim, events)
    return state, events


def _roll(state: State, roll: Roll, events: list[Event]) -> State:
    rolled = roll.column
    events.append(_event(state, "roll", "S4", dice=list(roll.faces), column=rolled))
    if rolled is None:
        events.append(_event(state, "miss", "S4"))
        return _next_colour(state)
    column = state.board.open_column(rolled)
    if column is None:
        everything = state.board.stones
        events.append(_event(state, "wipe", "S7", rolled=rolled, stones=stones_json(everything)))
        return _next_colour(_send_home(state, everything))
    if column != rolled:
        events.append(_event(state, "fallback", "S6", rolled=rolled, column=column))
    return state._replace(phase="place", roll=roll, column=column)


def _place(state: State, cell: Cell, events: list[Event]) -> State:
    supply = list(state.supply)
    supply[state.colour] -= 1
    state = state._replace(board=state.board.with_stone(cell, state.colour), supply=tuple(supply))
    events.append(_event(state, "place", "S5", cell=str(cell)))
    if not state.settings.must_claim:
        state = _capture(state, state.board.sandwiches(cell, state.colour), events)
    if state.supply[state.colour] == 0:
        events.append(_event(state, "win", "S12"))
        return state._replace(phase="over", roll=None, column=None)
    if state.settings.must_claim:
        return state._replace(phase="claim", placed=cell)
    return _end_turn(state, events)


def _claim(state: State, claim: Claim, events: list[Event]) -> State:
    assert state.placed is not None
    sandwiches = state.board.sandwiches(state.placed, state.colour)
    noticed = [each for each in sandwiches if not claim.named.isdisjoint(each.filling)]
    if claim.named and not noticed:
        events.append(_event(state, "empty-claim", "S13", named=[*map(str, sorted(claim.named))]))
    return _end_turn(_capture(state, noticed, events), events)


def _capture(state: State, sandwiches: Sequence[Sandwich], events: list[Event]) -> State:
    if not sandwiches:
        return state
    rule = "S10" if any(sandwich.wraps for sandwich in sandwiches) else "S9"
    capture = capture_json(state.board, sandwiches)
    events.append(_event(state, "capture", rule, cell=str(sandwiches[0].placed), **capture))
    return _send_home(state, state.board.captured(sandwiches))


def _send_home(state: State, stones: Mapping[Cell, Colour]) -> State:
    supply = list(state.supply)
    for colour in stones.values():
        supply[colour] += 1
    return state._replace(board=state.board.without(stones), supply=tuple(supply))


def _end_turn(state: State, events: list[Event]) -> State:
    if state.goes_again:
        events.append(_event(state, "again", "S8"))
        return State(state.settings, state.board, state.supply, state.colour)
    if state.roll is not None and state.roll.is_triple:
        events.append(_event(state, "no-bonus", "S8"))
    return _next_colour(state)


def _next_colour(state: State) -> State:
    return State(state.settings, state.board, state.supply, (state.colour + 1) % len(state.supply))


def _event(state: State, kind: str, rule: str, /, **facts: object) -> Event:
    return Event(kind, rule, {"seat": state.seat, "colour": state.colour, **facts})
