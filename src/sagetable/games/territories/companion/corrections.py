"""Puts the tracked game right, where something at the table was not entered."""

from sagetable.core.companion import Choice, Question
from sagetable.core.messages import msg
from sagetable.games.territories.companion import deck
from sagetable.games.territories.companion.tracker import Tracker, piece_choice
from sagetable.games.territories.rules.components.pieces import Piece, seat_label


def correct(tracker: Tracker) -> None:
    position = tracker.position
    pieces = {str(each): each for seat in position.order for each in position.field.pieces(seat)}
    choices = [*map(piece_choice, pieces.values()), *deck.choices(tracker)]
    text = msg("Pick a piece to take off the table, or to put back.")
    entry = tracker.ask(Question("correct", "T6", text, choices))
    if entry not in pieces:
        deck.record(tracker, entry)
    elif (piece := pieces[entry]) in position.field.spots:
        _knock_out(tracker, piece)
    else:
        tracker.builder.place({piece: (0, 0)})
        tracker.builder.emit("revive", "T6", piece=str(piece))


def _knock_out(tracker: Tracker, piece: Piece) -> None:
    scorers = {seat_label(seat): seat for seat in tracker.position.opponents(piece.seat)}
    choices = [*map(tracker.seat_choice, scorers.values()), Choice("nobody", msg("Nobody"))]
    name = tracker.name_of(piece)
    text = msg("Who gets the knockout point for {piece}?", piece=name)
    scorer = scorers.get(tracker.ask(Question("scorer", "T6", text, choices)))
    tracker.note("T6", msg("{piece} is knocked out.", piece=name))
    tracker.builder.knock_out(piece, scorer)
