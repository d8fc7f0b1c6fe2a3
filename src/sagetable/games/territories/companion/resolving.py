"""Carries out what follows from a strike or an event, asking only what cannot be known."""

from sagetable.core.companion import Question
from sagetable.core.messages import Message, msg
from sagetable.core.steps import Action
from sagetable.games.territories.companion import measuring
from sagetable.games.territories.companion.chance import chance_question
from sagetable.games.territories.companion.tracker import Tracker, piece_choice
from sagetable.games.territories.rules.agenda.tasks import ChanceTask, SeatDecision, Task
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.model.actions import AboutPiece, Push, RandomCard, Return
from sagetable.games.territories.rules.phases.camps import Reviving
from sagetable.games.territories.rules.phases.dealing import Forcing
from sagetable.games.territories.rules.phases.event_cards import Fusion, Surging
from sagetable.games.territories.rules.phases.reactions import PushingAnother, Reacting
from sagetable.games.territories.rules.phases.strikes import Burning, ChoosingVictim, Peeking
from sagetable.games.territories.rules.phases.swaps import SwappingCards, SwappingPieces
from sagetable.games.territories.rules.phases.throw_offs import ChanceThrowOff, Throwing
from sagetable.games.territories.rules.phases.turns import TakeAction
from sagetable.games.territories.text.questions import question

# These change only places and hands, so the players are told and nothing is asked.
_NOTES: dict[type, Message] = {
    SwappingPieces: msg("{player}, your Swap can exchange the places of any two pieces."),
    SwappingCards: msg("{player} may take a random card from {other}, and give another back."),
    ChoosingVictim: msg("{player} steals a random card from any opponent who holds one."),
    PushingAnother: msg(
        "{player} may push another enemy that is within {range} mm of Earth, with no knockout."
    ),
}


def resolve(tracker: Tracker, task: Task) -> None:
    builder, position = tracker.builder, tracker.position
    match task:
        case TakeAction(seat) if strike := position.clans[seat].strike:
            measuring.measure_strike(tracker, task, strike)
            task.run(builder)
        case Fusion() | Surging():
            pass  # the event's own line has said what to do
        case _ if not task.waits(position) and type(task) not in _NOTES:
            task.run(builder)
        case Throwing(contenders, stake):  # the hands are thrown at the table
            builder.schedule(ChanceThrowOff(contenders, stake))
        case Peeking():
            task.resolve(builder, RandomCard(tracker.any_hand[0]))
        case ChanceTask():
            asked, outcomes = chance_question(tracker, task)
            task.resolve(builder, tracker.choose(asked, outcomes))
        case Reviving():
            _revive(tracker, task)
        case Reacting():
            _react(tracker, task)
        case Burning() | Forcing():
            task.resolve(builder, task.seat, _decide(tracker, task))
        case SeatDecision(seat):
            other = tracker.names[getattr(task, "other", seat)]
            reach = position.field.lengths.range
            text = _NOTES[type(task)].fill(player=tracker.names[seat], other=other, range=reach)
            tracker.note(task.rule, text)


def _decide(tracker: Tracker, task: SeatDecision, is_measured: bool = False) -> Action:
    """Offers the engine's own candidates. Unless `is_measured`, some may be out of range."""
    view = tracker.view(task.seat, task)
    actions = {str(action): action for action in task.candidates(view)}
    choices = (
        piece_choice(action.piece, entry)
        if isinstance(action, AboutPiece) and not is_measured
        else tracker.action_choice(action)
        for entry, action in actions.items()
    )
    notes, reach = [], tracker.position.field.lengths.range
    if isinstance(task, Burning):
        notes.append(task.refusal_text.fill(range=reach))
    elif isinstance(task, Reacting) and not is_measured:
        notes.append(PushingAnother.refusal_text.fill(range=reach))
    text = question(view, tracker.names)
    return tracker.choose(Question(task.kind, task.rule, text, choices, notes), actions)


def _revive(tracker: Tracker, task: Reviving) -> None:
    pieces = [Piece(task.seat, element) for element in task.choices(tracker.position)]
    text = question(tracker.view(task.seat, task), tracker.names)
    asked = Question(task.kind, task.cause, text, map(piece_choice, pieces))
    piece = tracker.choose(asked, {str(each): each for each in pieces})
    task.resolve(tracker.builder, task.seat, Return(piece.element, (0, 0)))


def _react(tracker: Tracker, task: Reacting) -> None:
    failed, earth = task.rest.failed, Piece(task.seat, Element.EARTH)
    lengths = tracker.position.field.lengths
    if failed and Push(failed.striker) in task.options(tracker.position):
        distance = measuring.distance_between(tracker, earth, failed.striker, lengths.range, "T23")
        if not measuring.is_within(tracker, distance):
            tracker.put_far(distance.pieces)
    if not task.waits(tracker.position):
        task.run(tracker.builder)
        return
    action = _decide(tracker, task, is_measured=failed is not None)
    if isinstance(action, Push) and lengths.push:
        text = msg(
            "Push {target} {push} mm straight away from {piece}, or until it bumps. Is it still "
            "within {range} mm?",
            target=tracker.name_of(action.piece),
            piece=tracker.name_of(earth),
            push=lengths.push,
            range=lengths.range,
        )
        after = measuring.Measurement("range-after-push", "T5", text, [action.piece])
        if not measuring.is_within(tracker, after):
            tracker.put_far(after.pieces)
    task.resolve(tracker.builder, task.seat, action)
