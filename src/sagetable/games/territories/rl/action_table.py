"""One seat's numbered actions, and which of them the rules accept in a position."""

from collections.abc import Iterable
from contextlib import suppress

from sagetable.core.errors import IllegalAction
from sagetable.core.steps import Action, Seat
from sagetable.games.territories.rl import destinations, destinations_2, pending
from sagetable.games.territories.rl.numbering import numbered_actions
from sagetable.games.territories.rules.model.actions import SimpleAction
from sagetable.games.territories.rules.model.view import TerritoriesView

_INSTEAD_OF_MOVING = (SimpleAction.WAIT, SimpleAction.DECLINE, SimpleAction.REDRAW)
Destination = destinations.Destination | destinations_2.Destination
Formation = destinations.NumberedFormation | destinations_2.NumberedFormation
CampSpot = destinations.CampSpot | destinations_2.CampSpot


class ActionTable:
    """Maps one seat's action numbers to actions, and finds the legal numbers in a position."""

    def __init__(self, seat: Seat, players: int, version: int) -> None:
        self.entries, self._version = numbered_actions(seat, players, version), version
        self._numbers = {entry: number for number, entry in enumerate(self.entries)}
        self._formations = [entry for entry in self.entries if isinstance(entry, Formation)]
        self._returns = [entry for entry in self.entries if isinstance(entry, CampSpot)]

    def action(self, view: TerritoriesView, number: int) -> Action:
        return _action(view, self.entries[number])

    def legal(self, view: TerritoriesView) -> list[int]:
        """For a seat that owes a decision."""
        return sorted(self._numbers[entry] for entry in self._legal_entries(view))

    def _legal_entries(self, view: TerritoriesView) -> Iterable[Action]:
        match pending.decision(view.position):
            case "deploy":
                return _accepted(view, self._formations)
            case "return":
                out = {piece.element for piece in view.position.field.knocked_out(view.me)}
                return _accepted(view, (entry for entry in self._returns if entry.element in out))
            case "act" | "surge" if self._version == 1:
                moves = destinations.moves_worth_checking(view)
                return _accepted(view, [*_INSTEAD_OF_MOVING, *moves])
            case "act" | "surge":
                return [*_accepted(view, _INSTEAD_OF_MOVING), *destinations_2.legal_moves(view)]
        return view.actions()  # Of every other decision, the view lists all that is legal.


def _action(view: TerritoriesView, entry: Action) -> Action:
    return entry.action(view) if isinstance(entry, Destination) else entry


def _accepted(view: TerritoriesView, entries: Iterable[Action]) -> list[Action]:
    accepted = []
    for entry in entries:
        with suppress(IllegalAction):
            pending.check(view, _action(view, entry))
            accepted.append(entry)
    return accepted
