"""The next state while it is being worked out. The state that it began from never changes."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from sagetable.core.events import Event, Secret
from sagetable.core.steps import Seat
from sagetable.games.territories.actions import Shape
from sagetable.games.territories.cards import Card
from sagetable.games.territories.geometry import Point
from sagetable.games.territories.pieces import Piece
from sagetable.games.territories.position import Ending
from sagetable.games.territories.state import State

if TYPE_CHECKING:
    from sagetable.games.territories.play.tasks import Task

T = TypeVar("T")


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


class Draft:
    def __init__(self, state: State) -> None:
        """Begin with the task that the state waits for taken off its agenda."""
        self.position, self.secrets = state
        self.events: list[Event] = []
        self._agenda = list(state.position.agenda[1:])

    def then(self, *tasks: "Task") -> None:
        """Do these next, in this order, ahead of all that was already planned."""
        self._agenda[:0] = tasks

    def finish(self) -> State:
        """Carry on until the game waits again, or is over."""
        while self.position.winner is None and not self._agenda[0].waits(self.position):
            self._agenda.pop(0).run(self)
        self.update(agenda=tuple(self._agenda) if self.position.winner is None else ())
        return State(self.position, self.secrets)

    def update(self, **changes: Any) -> None:
        self.position = self.position._replace(**changes)

    def update_clan(self, seat: Seat, **changes: Any) -> None:
        clans = self.position.clans
        self.update(clans=replaced(clans, seat, clans[seat]._replace(**changes)))

    def update_secrets(self, **changes: Any) -> None:
        self.secrets = self.secrets._replace(**changes)

    def seal(self, seat: Seat, choice: Shape | Card) -> None:
        self.update_secrets(sealed=replaced(self.secrets.sealed, seat, choice))

    def unseal(self) -> dict[Seat, str]:
        sealed = self.secrets.sealed
        self.update_secrets(sealed=(None,) * len(sealed))
        return {seat: choice for seat, choice in enumerate(sealed) if choice is not None}

    def tell(self, kind: str, rule: str, /, secret: Secret | None = None, **facts: object) -> None:
        self.events.append(Event(kind, rule, facts, secret))

    def tell_of_cards(
        self, kind: str, rule: str, cards: Mapping[str, Card], /, **seats: Seat
    ) -> None:
        """An event whose cards only the seats that it names may see, unless hands are open (T8)."""
        names = {key: str(card) for key, card in cards.items()}
        if self.position.settings.hands_open:
            self.events.append(Event(kind, rule, {**seats, **names}))
        else:
            self.events.append(Event(kind, rule, seats, Secret(tuple(seats.values()), names)))

    def put(self, spots: Mapping[Piece, Point]) -> None:
        self.update(field=self.position.field.with_spots(spots))

    def knock_out(self, piece: Piece, maker: Seat | None) -> None:
        """Take a piece off the table (T6), which may win the game (T25)."""
        position = self.position
        self.update(
            field=position.field.without(piece),
            paused_pieces=position.paused_pieces - {piece},
            paused_pieces_next=position.paused_pieces_next - {piece},
        )
        if maker is not None:
            self.update_clan(maker, knockouts=position.clans[maker].knockouts + 1)
        standing = {each.seat for each in self.position.field.spots}
        if len(standing) == 1:
            self.win(standing.pop(), "last-standing")

    def win(self, seat: Seat, ending: Ending) -> None:
        self.update(winner=seat, ending=ending, phase="end", turn=None)
        self.tell("win", "T25" if ending == "last-standing" else "T26", seat=seat, ending=ending)
