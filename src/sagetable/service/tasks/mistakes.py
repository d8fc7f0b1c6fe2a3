"""Trying a past decision again. Replaying its record and marking an answer both take a while."""

from typing import Any, NamedTuple

from sagetable.core.messages import msg
from sagetable.core.options import Options
from sagetable.core.running_game import RunningGame
from sagetable.core.setup import Setup
from sagetable.core.steps import Action, Json
from sagetable.games.registry import GAMES, puzzle_solving
from sagetable.puzzles.marking import mark_mistake
from sagetable.records.reading import read_tidy_record
from sagetable.service.puzzle_service import Attempt, legal_move, marked, posed
from sagetable.tables.errors import BadRequest, as_bad_request


class Decision(NamedTuple):
    names: tuple[str, ...]
    options: Options
    view: Any  # of the seat that decided
    action: Action
    number: int  # of the step, from 1


def decision_at(text: str, number: int) -> Decision:
    """Step `number` of a record, counted from 1, as its player saw it."""
    game = read_tidy_record(text).game
    with as_bad_request():
        puzzle_solving(game.setup.definition.name)
    if not 1 <= number <= len(game.steps) or game.steps[number - 1].seat is None:
        raise BadRequest(msg("Step {number} of this game is nobody's choice.", number=number))
    replay, (seat, action) = RunningGame(game.setup), game.steps[number - 1]
    for step in game.steps[: number - 1]:
        replay.advance(step)
    return Decision(game.setup.names, dict(game.setup.options), replay.view(seat), action, number)


def attempt_again(decision: Decision, attempt: Attempt) -> Json:
    names, options, view, mistake, number = decision
    setup = Setup(GAMES[view.game], names, options)
    if not attempt.needs_marking:
        return posed(setup, view, attempt.pointing)
    played = legal_move(setup, view, attempt.move)
    return marked(setup, view, played, mark_mistake(view, number, mistake, played), attempt.reveal)
