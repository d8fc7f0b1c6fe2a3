"""Asks for the ruler, but only where the answer changes what the engine does."""

from collections.abc import Collection
from typing import NamedTuple

from sagetable.core.companion import Choice, Question
from sagetable.core.messages import Message, msg
from sagetable.games.territories.companion.tracker import Tracker, fitted
from sagetable.games.territories.rules.agenda.state_builder import StateBuilder
from sagetable.games.territories.rules.components.pieces import Piece
from sagetable.games.territories.rules.model.actions import Strike
from sagetable.games.territories.rules.phases.declarations.legality import strike_range
from sagetable.games.territories.rules.phases.turns import TakeAction

_YES_OR_NO = (Choice("yes", msg("Yes")), Choice("no", msg("No")))


class Measurement(NamedTuple):
    """A question whose "no" puts all of `pieces` out of range."""

    kind: str
    rule: str
    text: Message
    pieces: Collection[Piece]


def is_within(tracker: Tracker, measurement: Measurement) -> bool:
    kind, rule, text, _ = measurement
    return tracker.ask(Question(kind, rule, text, _YES_OR_NO)) == "yes"


def distance_between(
    tracker: Tracker, piece: Piece, target: Piece, reach: int, rule: str
) -> Measurement:
    text = msg("Is {target} within {range} mm of {piece}?")
    names = {"piece": tracker.name_of(piece), "target": tracker.name_of(target)}
    return Measurement("range", rule, text.fill(range=reach, **names), [target])


def measure_strike(tracker: Tracker, task: TakeAction, strike: Strike) -> None:
    """Lays the pieces out as the answers say, ready for the task to run."""
    striker, field = Piece(task.seat, strike.striker), tracker.position.field
    reach = strike_range(tracker.position, strike)
    unasked = [distance_between(tracker, striker, each, reach, "T19") for each in strike.targets]
    others = [enemy for enemy in field.enemies(task.seat) if enemy not in strike.targets]
    text = msg("Is any other enemy within {range} mm of {piece}?")
    text = text.fill(range=field.lengths.range, piece=tracker.name_of(striker))
    unasked.append(Measurement("others-in-range", "T23", text, others))
    far: set[Piece] = set()
    while True:
        as_it_is = _outcome(tracker, task, far)
        telling = (m for m in unasked if _outcome(tracker, task, {*far, *m.pieces}) != as_it_is)
        if (measurement := next(telling, None)) is None:
            break
        unasked.remove(measurement)
        if not is_within(tracker, measurement):
            far.update(measurement.pieces)
    tracker.put_far(far)


def _outcome(tracker: Tracker, task: TakeAction, far: Collection[Piece]) -> object:
    """What the task would do, and would leave to be done, with these pieces out of range."""
    state = tracker.builder.state()
    trial, field = StateBuilder(state), state.position.field
    trial.update(field=fitted(field, field.spots, far))
    task.run(trial)
    return trial.events, trial.state().position.agenda
