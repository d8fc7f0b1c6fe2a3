"""The steps at which a round waits for the players: the order, the cards, and each free action."""

from collections.abc import Iterator
from itertools import chain

from sagetable.core.companion import Choice, Question
from sagetable.core.messages import listed, msg, msg_context
from sagetable.games.territories.companion import corrections, deck, declaring
from sagetable.games.territories.companion.chance import chance_question
from sagetable.games.territories.companion.resolving import resolve
from sagetable.games.territories.companion.tracker import Tracker, card_choice
from sagetable.games.territories.companion.trial import try_strike
from sagetable.games.territories.rules.agenda.tasks import Task
from sagetable.games.territories.rules.components.cards import EVENTS, Card, minus
from sagetable.games.territories.rules.components.pieces import Element, Piece, seat_label
from sagetable.games.territories.rules.model.actions import Drawn, Move, SimpleAction, TurnedUp
from sagetable.games.territories.rules.phases import dealing
from sagetable.games.territories.rules.phases.declarations.declaring import Declaring
from sagetable.games.territories.rules.phases.reactions import Reactions
from sagetable.games.territories.rules.phases.rounds import EndRound, GoingFirst
from sagetable.games.territories.rules.phases.throw_offs import ChanceThrowOff
from sagetable.games.territories.rules.phases.turns import Acting, TakeAction
from sagetable.games.territories.text.questions import question

_TRY = Choice("try", msg("What happens now?"))
_CORRECT = Choice("correct", msg_context("to put right", "Correct"))
_EVENT = Choice("event", msg("An event was drawn"))
_DONE = Choice("done", msg("Done"), style="main")


def lead(tracker: Tracker, task: Task) -> None:
    """Deals with the next task of the agenda."""
    match task:
        case TakeAction(seat) | Acting(seat) | Reactions(seat) if seat in tracker.acted:
            tracker.builder.update_clan(seat, has_acted=True)
        case ChanceThrowOff(stake=GoingFirst()):
            asked, outcomes = chance_question(tracker, task)
            if entry := _wait(tracker, task, asked):
                task.resolve(tracker.builder, outcomes[entry])
        case dealing.TakeSetAside() if tracker.has_deck or tracker.is_refilling:
            _refill(tracker, task)
        case dealing.TurningUp() if tracker.has_deck or task.from_pile:
            _turn_up(tracker, task)
        case dealing.TurningUp():
            pass  # a correction has just ended the deck
        case Declaring() if task.waits(tracker.position):
            _declare(tracker, task)
        case Acting():
            _act(tracker, task)
        case EndRound():
            tracker.acted.clear()
            task.run(tracker.builder)
            if tracker.position.phase != "end":
                tracker.note("T15", msg("Discard every declared or shared card."))
        case _:
            resolve(tracker, task)


def _wait(tracker: Tracker, task: Task, asked: Question) -> str | None:
    """Asks, and allows an aside instead. After one, the task is back on the agenda."""
    tracker.cancel_to, used = None, tracker.entries.used
    entry = tracker.ask(asked._replace(asides=(_TRY, _CORRECT)))
    tracker.news_from = len(tracker.builder.events)
    if entry not in (_TRY.entry, _CORRECT.entry):
        return entry
    tracker.cancel_to = used
    tracker.builder.schedule(task)
    (try_strike if entry == _TRY.entry else corrections.correct)(tracker)
    tracker.cancel_to = None
    return None


def _refill(tracker: Tracker, task: dealing.TakeSetAside) -> None:
    """After the round's refills, or after a redraw."""
    position = tracker.position
    seats = position.order if position.turn is None else (position.turn,)
    undrawn = minus(position.settings.deck, [card for _, card in position.set_aside])
    events = [card for card in EVENTS if card in undrawn]
    choices = [_DONE, *[_EVENT] * bool(events), *deck.choices(tracker)]
    text = msg(
        "{players}: draw until you hold {hand}.",
        players=listed((tracker.names[seat] for seat in seats), "and"),
        hand=position.settings.hand_size,
    )
    entry = _wait(tracker, task, Question("refill", "T10", text, choices, deck.notes(tracker)))
    tracker.is_refilling = entry != _DONE.entry
    if entry == _DONE.entry:
        task.run(tracker.builder)
    elif entry == _EVENT.entry:
        tracker.cancel_to = tracker.entries.used - 1
        asked = Question("event", "T10", msg("Which event?"), map(card_choice, events))
        card = tracker.choose(asked, {str(each): each for each in events})
        asked = Question("drawer", "T10", msg("Who drew it?"), map(tracker.seat_choice, seats))
        seat = tracker.choose(asked, {seat_label(each): each for each in seats})
        tracker.cancel_to = None
        dealing.DrawingCard(seat).resolve(tracker.builder, Drawn(seat, card))
        tracker.builder.schedule(task)
    elif entry:
        deck.record(tracker, entry)
        tracker.builder.schedule(task)


def _turn_up(tracker: Tracker, task: dealing.TurningUp) -> None:
    pool = task.pool(tracker.position, tracker.builder.secrets)
    cards = {str(card): card for card in Card if card in pool}
    choices = [*map(card_choice, cards.values())]
    if task.from_pile:
        text = msg("Turn up the top card of the event pile. Which is it?")
    else:
        text = msg("It is an event round. Turn up the deck's top card. Which is it?")
        choices += deck.choices(tracker)
    entry = _wait(tracker, task, Question("turn-up", task.rule, text, choices))
    if entry in cards:
        task.resolve(tracker.builder, TurnedUp(cards[entry]))
    elif entry:
        deck.record(tracker, entry)
        tracker.builder.schedule(dealing.TurnUp())


def _declare(tracker: Tracker, task: Declaring) -> None:
    """A pass is not entered, so any player's card may come next."""
    text = msg("{player} is next to declare or pass.", player=tracker.names[task.seat])
    done = _DONE._replace(label=msg("Everyone has passed"))
    notes = [msg("Tap each card as it is laid, whoever lays it.")]
    choices = chain([done], declaring.card_choices(tracker))
    asked = Question(task.kind, task.rule, text, choices, notes, is_timed=True)
    if (entry := _wait(tracker, task, asked)) and entry != done.entry:
        tracker.cancel_to = tracker.entries.used - 1
        seat, action = declaring.name_declaration(tracker, entry)
        tracker.cancel_to = None
        Declaring(seat, 0).resolve(tracker.builder, seat, action)


def _act(tracker: Tracker, task: Acting) -> None:
    position, wind = tracker.position, Piece(task.seat, Element.WIND)
    usual, *with_gust = task.reaches(position, wind.element)
    movers = task.movers(position)
    notes = [msg("A move is at most {length} mm.", length=usual)] if movers else []

    def choices() -> Iterator[Choice]:
        yield _DONE
        if task.can_redraw(position):
            yield tracker.action_choice(SimpleAction.REDRAW)._replace(style="minor")
        if with_gust and wind.element in movers:
            label = msg("Gust Assault: Wind moves up to {length} mm", length=with_gust[0])
            yield Choice("gust", label, style="minor")

    text = question(tracker.view(task.seat, task), tracker.names)
    entry = _wait(
        tracker, task, Question(task.kind, task.rule, text, choices(), notes, is_timed=True)
    )
    if entry == "gust":
        x, y = position.field.spots[wind]
        task.resolve(tracker.builder, task.seat, Move(wind.element, ((x - with_gust[0], y),)))
    elif entry == SimpleAction.REDRAW:
        task.resolve(tracker.builder, task.seat, SimpleAction.REDRAW)
