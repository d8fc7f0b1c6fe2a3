"""Hidden information (T8): a seat's view of a state, and a random state that fits a view."""

from collections.abc import Callable
from random import Random

from sagetable.core.steps import Seat
from sagetable.games.territories.rules.components.cards import EVENTS, Card, Cards, minus, plus
from sagetable.games.territories.rules.model.actions import Gesture
from sagetable.games.territories.rules.model.state import Secrets, State
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.event_cards import Fusing
from sagetable.games.territories.rules.phases.swaps import GivingBack
from sagetable.games.territories.rules.phases.throw_offs import Throwing


def view(state: State, seat: Seat | None) -> TerritoriesView:
    """What this seat knows. With no seat, what a spectator knows."""
    position, secrets = state
    all_open = position.settings.hands_open
    if all_open:
        known = secrets.hands
    elif seat is None:
        known = ((),) * len(secrets.hands)
    else:
        sure_of = secrets.remembered[seat]
        known = (*sure_of[:seat], secrets.hands[seat], *sure_of[seat + 1 :])
    task = position.agenda[0] if position.agenda else None
    sees_swap = type(task) is GivingBack and (all_open or seat in (task.seat, task.other))
    sealed = None if seat is None else secrets.sealed[seat]
    return TerritoriesView(seat, position, known, sealed, secrets.taken if sees_swap else None)


def unseen_cards(view: TerritoriesView) -> Cards:
    """The cards that the seat cannot place: in the deck, or in another's hand."""
    position = view.position
    seen = [
        *position.discards,
        *position.declared_cards,
        *([position.shared] if position.shared else []),
        *(card for _, card in position.set_aside),
        *(card for cards in view.known for card in cards),
    ]
    return minus(position.settings.deck, seen)


def _deal_from_the_top(seat: Seat, loose: list[Card], count: int) -> list[Card]:
    return [loose.pop() for _ in range(count)]


def sample(
    view: TerritoriesView,
    random: Random,
    deal: Callable[[Seat, list[Card], int], list[Card]] = _deal_from_the_top,
) -> State:
    """A state that fits the view, with every hidden card and sealed choice drawn at random.

    `deal` takes a seat's unknown cards out of a shuffled list.
    """
    position, unseen = view.position, unseen_cards(view)
    loose = [card for card in unseen if card not in EVENTS]  # no hand ever holds an event
    random.shuffle(loose)
    hands = tuple(
        plus(known, deal(seat, loose, position.clans[seat].hand_size - len(known)))
        for seat, known in enumerate(view.known)
    )
    deck = plus(tuple(loose), (card for card in unseen if card in EVENTS))
    nothing: tuple[Cards, ...] = ((),) * len(hands)
    remembered = tuple(
        tuple(() if holder == seat else view.known[holder] for holder in position.seats)
        if seat == view.seat
        else nothing
        for seat in position.seats
    )
    sealed = tuple(_sealed(view, seat, hands[seat], random) for seat in position.seats)
    taken = view.taken
    if taken is None and position.agenda and isinstance(task := position.agenda[0], GivingBack):
        taken = random.choice(hands[task.other])
    return State(position, Secrets(deck, hands, remembered, sealed, taken))


def _sealed(
    view: TerritoriesView, seat: Seat, hand: Cards, random: Random
) -> Gesture | Card | None:
    """The seat's sealed choice, drawn at random if it has made one that the viewer cannot see."""
    if seat == view.seat:
        return view.sealed
    match view.position.agenda[:1]:
        case (Throwing() as task,) if seat in task.contenders and seat not in task.yet_to_throw:
            return random.choice(list(Gesture))
        case (Fusing() as fusing,) if seat in fusing.pair and seat not in fusing.yet_to_pick:
            return random.choice(hand)
    return None
