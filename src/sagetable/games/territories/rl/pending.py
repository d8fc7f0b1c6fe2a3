"""The decision that the game waits for: the only part of the encoding that reads the agenda."""

from collections.abc import Sequence
from typing import NamedTuple

from sagetable.core.errors import IllegalAction
from sagetable.core.steps import Action, Seat
from sagetable.games.territories.rules.agenda.tasks import pending_decision
from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.camps import Reviving
from sagetable.games.territories.rules.phases.dealing import Forcing
from sagetable.games.territories.rules.phases.declarations.declaring import Declaring
from sagetable.games.territories.rules.phases.event_cards import Fusing, Judgment
from sagetable.games.territories.rules.phases.movement import Moving
from sagetable.games.territories.rules.phases.reactions import Reacting
from sagetable.games.territories.rules.phases.rounds import GoingFirst, Victory
from sagetable.games.territories.rules.phases.strikes import Flame
from sagetable.games.territories.rules.phases.swaps import GivingBack, SwappingCards
from sagetable.games.territories.rules.phases.throw_offs import Throwing

DECISIONS = (
    *("deploy", "throw", "force", "declare", "return", "exchange", "take", "give"),
    *("act", "react", "push", "burn", "steal", "partner", "fuse", "surge"),
)
STAKES = (GoingFirst, Flame, Judgment, Victory)


class Subject(NamedTuple):
    """What a decision is about, beyond its kind. All of it is public."""

    seats: Sequence[Seat] = ()
    pieces: Sequence[Piece] = ()
    event: Card | None = None
    stake: int | None = None
    passes: int = 0
    can_dodge: bool = False


def asked(position: Position) -> tuple[Seat, ...]:
    """The seats that owe a decision."""
    return position.agenda[0].seats() if position.agenda else ()


def decision(position: Position) -> str | None:
    """The kind of decision that is owed, if any."""
    return position.agenda[0].kind if asked(position) else None


def check(view: TerritoriesView, action: Action) -> None:
    """The check that `rules.apply` makes, without the cost of playing the action out."""
    pending_decision(view.position).check(view, action)


def movers(view: TerritoriesView) -> list[Element]:
    """The pieces that the seat may move now."""
    return _moving(view).movers(view.position)


def checked_reaches(view: TerritoriesView, element: Element) -> tuple[int, ...]:
    """How far the piece may go, and then how far with a skill. Raises `IllegalAction`."""
    moving = _moving(view)
    if refusal := moving.why_cannot_move(view.position, element):
        raise refusal
    return moving.reaches(view.position, element)


def _moving(view: TerritoriesView) -> Moving:
    if not view.owes_decision:
        raise IllegalAction("T20", "The game is not waiting for this player.")
    task = pending_decision(view.position)
    if not isinstance(task, Moving):
        raise task.refusal(view.position)
    return task


def subject(position: Position) -> Subject:
    match position.agenda[0] if position.agenda else None:
        case Declaring(passes=passes):
            return Subject(passes=passes)
        case Forcing(event=event):
            return Subject(event=event)
        case Reviving(seat=seat, named=named) if named is not None:
            return Subject(pieces=[Piece(seat, named)])
        case SwappingCards(other=other) | GivingBack(other=other):
            return Subject(seats=[other])
        case Fusing(pair=pair):
            return Subject(seats=pair)
        case Throwing(contenders=contenders, stake=stake):
            return Subject(seats=contenders, stake=STAKES.index(type(stake)))
        case Reacting(rest=rest) if rest.failed is not None:
            striker, target, can_dodge = rest.failed
            return Subject([rest.blocked], [striker, target], can_dodge=can_dodge)
        case Reacting(rest=rest):
            return Subject(seats=[rest.blocked])
    return Subject()
