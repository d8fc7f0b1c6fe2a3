"""What the companion shows besides its question: the round's steps, the standings and the log."""

from collections.abc import Iterator, Sequence

from sagetable.core.companion import Line, Stage, Standing, Token
from sagetable.core.events import Event
from sagetable.core.messages import Message, listed, msg, msg_context, msg_plural
from sagetable.core.steps import Seat
from sagetable.games.territories.companion.deck import LAST_ROUND
from sagetable.games.territories.companion.tracker import Tracker
from sagetable.games.territories.rules.model.actions import AntiBlock, Block, Pause
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.text.event_sentences import describe
from sagetable.games.territories.text.names import message_arguments

_STAGES = {
    "order": msg_context("heading", "Order"),
    "refill": msg_context("heading", "Refill"),
    "event": msg_context("heading", "Event"),
    "underdogs": msg_context("heading", "Underdogs"),
    "declarations": msg_context("heading", "Declare"),
    "turns": msg_context("heading", "Turns"),
}
# In place of the usual sentences, which would give a length or a card that is made up.
_SENTENCES = {
    "push": msg("{piece} pushes {target} back."),
    "peek": msg("{player} peeks at a random card of {other}'s, if there is one."),
    "steal": msg("{player} steals that card."),
    "redraw": msg("{player} discards their hand."),
}


def stages(position: Position) -> list[Stage]:
    has = {"event": position.is_event_round, "underdogs": position.is_underdog_round}
    return [
        Stage(label, phase == position.phase)
        for phase, label in _STAGES.items()
        if has.get(phase, True) and position.winner is None
    ]


def lines(tracker: Tracker, events: Sequence[Event]) -> list[Line]:
    told = (event for event in events if event.kind != "move")
    return [Line(event.kind, event.rule, _sentence(tracker, event)) for event in told]


def _sentence(tracker: Tracker, event: Event) -> str:
    if event.kind == "note":
        text: Message = event.facts["text"]
        return text
    if event.kind in _SENTENCES:
        return _SENTENCES[event.kind].fill(**message_arguments(event.facts, tracker.names))
    return describe(event, tracker.names, tracker.position)


def reminders(tracker: Tracker) -> list[Message]:
    position = tracker.position
    found = [msg("Reshuffles left: {count}.", count=position.reshuffles)]
    if not tracker.has_deck:
        found = [LAST_ROUND]
    if position.shared:
        found.append(msg("Everyone may declare {card} once.", card=position.shared.label))
    return found if position.winner is None else []


def standings(tracker: Tracker) -> list[Standing]:
    """In the round's order."""
    return [_standing(tracker, seat) for seat in tracker.position.order]


def _standing(tracker: Tracker, seat: Seat) -> Standing:
    position, out = tracker.position, tracker.position.field.knocked_out(seat)
    pieces = [
        Token(str(piece), msg("{piece} is knocked out.", piece=piece.element.label), True)
        if piece in out
        else Token(str(piece), piece.element.label, False)
        for piece in position.field.pieces(seat)
    ]
    points = position.clans[seat].knockouts
    score = msg_plural("{count} knockout point", "{count} knockout points", points)
    notes = list(_notes(tracker, seat)) if position.winner is None else []
    return Standing(seat, position.turn == seat, pieces, score, notes)


def _notes(tracker: Tracker, seat: Seat) -> Iterator[str]:
    position, clan = tracker.position, tracker.position.clans[seat]
    if not clan.has_turn:
        yield msg("No turn")
    if clan.paused_next:
        yield msg("Paused next round")
    if owners := [tracker.names[block.owner] for block in position.blocks if block.on == seat]:
        yield msg("Blocked by {players}", players=listed(owners, "and"))
    if clan.skill_spent:
        yield msg("Skill spent")
    for piece in position.field.standing(seat):
        if piece in position.paused_pieces:
            yield msg("{element} is paused", element=piece.element.label)
        if piece in position.paused_pieces_next:
            yield msg("{element} is paused next round", element=piece.element.label)
    for action in () if clan.has_acted else clan.declared:
        if not isinstance(action, Block | AntiBlock | Pause):  # those have had their effect
            yield tracker.action_choice(action).label
