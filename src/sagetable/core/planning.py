"""What a game supplies so that a player can decide ahead of time, and close the page."""

from typing import Protocol, TypeVar

from sagetable.core.steps import Action

ViewT = TypeVar("ViewT")


class Planning(Protocol[ViewT]):
    """Only public facts may decide any answer, or the way that a plan is carried out would leak."""

    def passing_stretch(self, view: ViewT) -> str | None:
        """An id for the present part of the game, if a seat can pass for all of it."""

    def pass_action(self, view: ViewT) -> Action | None:
        """The pass, if the seat's open decision belongs to such a stretch."""

    def coming_turn(self, view: ViewT) -> ViewT | None:
        """The view as it would be if the seat's turn were now; `None` if none is to be planned."""

    def is_turn(self, view: ViewT) -> bool:
        """Whether the seat's open decision is the turn that a move is planned for."""

    def check_move(self, turn: ViewT, action: Action) -> None:
        """Raise `IllegalAction` unless it could be played in a view from `coming_turn`."""

    def basis(self, view: ViewT) -> str:
        """The facts that a planned move relies on. It is dropped if they change."""
