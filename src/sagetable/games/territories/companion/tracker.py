"""The engine's state for a real table, of which no place and no hand is known."""

from collections.abc import Collection, Iterable, Sequence
from typing import TypeVar, cast

from sagetable.core.companion import Choice, Entries, Question
from sagetable.core.messages import Message
from sagetable.core.options import Options
from sagetable.core.steps import Action, Seat
from sagetable.games.territories.rules import engine
from sagetable.games.territories.rules.agenda.state_builder import StateBuilder
from sagetable.games.territories.rules.agenda.tasks import Task
from sagetable.games.territories.rules.components.cards import EVENTS, Card
from sagetable.games.territories.rules.components.pieces import Piece, seat_label
from sagetable.games.territories.rules.geometry.battlefield import Battlefield
from sagetable.games.territories.rules.model.json_data import action_json
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.model.state import State
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.dealing import RESHUFFLE_BELOW
from sagetable.games.territories.rules.phases.rounds import NewRound
from sagetable.games.territories.text.action_labels import action_label
from sagetable.games.territories.text.names import piece_name

T = TypeVar("T")

# Both are off the table, where a push moves nothing and no camp is ever full.
_NEAR, _FAR = -100, -100_000


def fitted(field: Battlefield, pieces: Iterable[Piece], far: Collection[Piece] = ()) -> Battlefield:
    """These pieces, all within the shortest range of each other, except for those in `far`."""
    spots = {piece: (_FAR if piece in far else _NEAR, -n) for n, piece in enumerate(pieces)}
    return field._replace(spots=spots)


class Tracker:
    """A game that is being played through. Its log is the builder's events."""

    def __init__(self, names: Sequence[str], options: Options, entries: Entries, luck: int) -> None:
        position, secrets = engine.opening(len(names), options)
        pieces = [piece for seat in position.seats for piece in position.field.pieces(seat)]
        position = position._replace(field=fitted(position.field, pieces), agenda=(NewRound(),))
        self.builder = StateBuilder(State(position, secrets))
        self.names, self.entries, self.luck = names, entries, luck
        self.any_hand = tuple(card for card in secrets.deck if card not in EVENTS)
        self.has_deck = True
        self.is_refilling = False  # so that the deck's last cards can still prove to be events
        self.acted: set[Seat] = set()  # those whose action this round was an applied trial
        self.news_from = 0  # an index of the events
        self.cancel_to: int | None = None
        self.is_trial = False

    @property
    def position(self) -> Position:
        return self.builder.position

    def next_task(self) -> Task:
        """Takes it off the agenda, and lets any piece reach any other and any card be played."""
        builder, hand, clans = self.builder, self.any_hand, self.position.clans
        builder.update_secrets(deck=self.position.settings.deck, hands=(hand,) * len(clans))
        builder.update(
            clans=tuple(
                c if c.hand_size == len(hand) else c._replace(hand_size=len(hand)) for c in clans
            ),
            undrawn=RESHUFFLE_BELOW if self.has_deck else 0,
            discards=(),
        )
        self.put_far(())
        return cast(Task, builder.pop_task())

    def put_far(self, far: Collection[Piece]) -> None:
        field = self.position.field
        self.builder.update(field=fitted(field, field.spots, far))

    def view(self, seat: Seat, task: Task) -> TerritoriesView:
        """As if the game were waiting for this task."""
        position = self.position._replace(agenda=(task,))
        return TerritoriesView(seat, position, self.builder.secrets.hands, None, None)

    def note(self, rule: str, text: Message) -> None:
        """Adds to the log something for the players to do, whose outcome need not be entered."""
        self.builder.emit("note", rule, text=text)

    def ask(self, question: Question) -> str:
        return self.entries.answer(question)

    def choose(self, question: Question, values: dict[str, T]) -> T:
        """The value of the chosen entry. If there is only one, nothing is asked."""
        return values[self.ask(question)] if len(values) != 1 else next(iter(values.values()))

    def seat_choice(self, seat: Seat, entry: str | None = None) -> Choice:
        label = seat_label(seat)
        return Choice(entry or label, self.names[seat], label)

    def action_choice(self, action: Action) -> Choice:
        data = action_json(action)
        label = action_label(data, self.names, self.position)
        return Choice(str(action), label, data.get("piece"))

    def name_of(self, piece: Piece) -> Message:
        return piece_name(piece, self.names)


def piece_choice(piece: Piece, entry: str | None = None) -> Choice:
    return Choice(entry or str(piece), piece.element.label, str(piece), piece.seat)


def card_choice(card: Card) -> Choice:
    return Choice(str(card), card.label, str(card))
