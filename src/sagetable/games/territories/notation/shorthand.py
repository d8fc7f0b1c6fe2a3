"""What people type at a terminal: names for seats, and moves such as `wind toward bo.fire`."""

import re
from collections.abc import Sequence

from sagetable.core.errors import IllegalAction, UnreadableAction, quoted
from sagetable.core.messages import msg
from sagetable.core.steps import Action
from sagetable.games.territories.notation.syntax import read_action
from sagetable.games.territories.rules.aiming import move_towards
from sagetable.games.territories.rules.components.pieces import ELEMENTS, Element, Piece, seat_label
from sagetable.games.territories.rules.engine import idle_action
from sagetable.games.territories.rules.geometry.measuring import Point, along, heading
from sagetable.games.territories.rules.model.actions import IDLE_ACTIONS, Return, SimpleAction
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.camps import Reviving

_ELEMENT = "|".join(ELEMENTS)
_BEFORE_A_SEAT = "block|pause|swap|steal|partner|peek|on"
_MOVE = re.compile(
    rf"(?:move )?(?P<element>{_ELEMENT})(?: (?P<way>towards?|to|away(?: from)?))? "
    rf"(?:(?P<x>[0-9]{{1,4}})[, ]+(?P<y>[0-9]{{1,4}})|(?:p(?P<seat>[1-9])\.)?(?P<aim>{_ELEMENT}))"
)
_MARGIN = 50  # millimetres


def read_shorthand(text: str, view: TerritoriesView, names: Sequence[str]) -> Action:
    """Reads the notation too. Raises `IllegalAction` if the text means nothing here."""
    typed = _with_seat_labels(" ".join(text.lower().split()), names)
    if typed in IDLE_ACTIONS:
        return idle_action(view) or SimpleAction(typed)
    move = _MOVE.fullmatch(typed)
    if move is None or (typed.startswith("move") and not move["way"]):
        return read_action(typed)
    element, goal = Element(move["element"]), _goal(move, view)
    if isinstance(view.position.agenda[0], Reviving):
        return Return(element, goal)
    start = view.position.field.spots.get(Piece(view.me, element), goal)
    if (move["way"] or "").startswith("away") and start != goal:
        lengths = view.position.field.lengths
        beyond_reach = lengths.move + lengths.double_move + lengths.gust + _MARGIN
        goal = along(start, heading(goal, start), beyond_reach)
    return move_towards(view, element, [goal])


def _goal(move: re.Match[str], view: TerritoriesView) -> Point:
    if move["x"]:
        return int(move["x"]), int(move["y"])
    aim = Piece(int(move["seat"]) - 1 if move["seat"] else view.me, Element(move["aim"]))
    if aim not in view.position.field.spots:
        raise IllegalAction("T6", msg("{piece} is not on the table.", piece=str(aim)))
    return view.position.field.spots[aim]


def _with_seat_labels(typed: str, names: Sequence[str]) -> str:
    """A seat can be called by its whole name, or by a first word that is its alone."""
    whole = [name.lower() for name in names]
    firsts = [name.split()[0] for name in whole]
    handles = {
        handle: seat_label(seat)
        for group in (firsts, whole)
        for seat, handle in enumerate(group)
        if group.count(handle) == 1 and not re.fullmatch(r"p[1-9]|pieces", handle)
    }
    for handle in sorted(handles, key=len, reverse=True):
        name, label = re.escape(handle), handles[handle]
        typed = re.sub(rf"(?<!\S){name}(?:\.|'s )({_ELEMENT})\b", rf"{label}.\1", typed)
        typed = re.sub(rf"\b({_BEFORE_A_SEAT}) {name}(?!\S)", rf"\1 {label}", typed)
    if stranger := re.search(rf"(?<!\S)(?!p[1-9]\.)(\S+)\.(?:{_ELEMENT})\b", typed):
        raise UnreadableAction(
            "T1", msg("No one player is called {name}. Try p1, p2...", name=quoted(stranger[1]))
        )
    return typed
