"""Puzzles. Nothing is stored: each request names its position, and carries any answer."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from sagetable.core.lessons import NAMES
from sagetable.core.messages import joined, msg
from sagetable.core.protocol import Pointing
from sagetable.core.setup import Setup, checked_setup
from sagetable.core.steps import Action, Json, Step
from sagetable.games.registry import bot_suite, find_game, puzzle_solving
from sagetable.puzzles.contract import Judgement, Ladder
from sagetable.puzzles.ladder import find_puzzle, ladder_of
from sagetable.puzzles.marking import Mark, mark_puzzle
from sagetable.review.sketches import explained_sketch
from sagetable.service.lesson_service import as_table
from sagetable.tables.errors import BadRequest, as_bad_request


class Attempt(NamedTuple):
    """With nothing in it, it asks for the position."""

    move: str | None = None
    reveal: bool = False  # whether to tell the best answer even if the move is wrong, or missing
    pointing: Pointing | None = None  # asks for a preview instead

    @property
    def needs_marking(self) -> bool:
        return self.pointing is None and (self.reveal or self.move is not None)


def read_ladder(game: str) -> Ladder:
    with as_bad_request():
        return ladder_of(find_game(game).name)


def attempt_puzzle(game: str, name: str, attempt: Attempt) -> Json:
    with as_bad_request():
        definition = find_game(game)
        solving, puzzle = puzzle_solving(definition.name), find_puzzle(definition.name, name)
    view = solving.read_position(puzzle.position)
    setup = checked_setup(definition, 2, {})._replace(names=NAMES[:: -1 if view.seat else 1])
    if not attempt.needs_marking:
        return posed(setup, view, attempt.pointing)
    played = legal_move(setup, view, attempt.move)
    return marked(setup, view, played, mark_puzzle(puzzle, view, played), attempt.reveal)


def legal_move(setup: Setup, view: Any, move: str | None) -> Action | None:
    """Raises `IllegalAction` as the rules do. No secret bears on that, so any sample will serve."""
    if move is None:
        return None
    rules, action = setup.definition.rules, setup.definition.notation.read_action(move)
    rules.advance(rules.sample(view, Random(0)), Step(view.seat, action))
    return action


def posed(setup: Setup, view: Any, pointing: Pointing | None) -> Json:
    """The position, in the shape of a lesson; with `pointing`, a preview of a move in it."""
    definition, names, _ = setup
    if pointing is None:
        question = definition.narrator.question(view, names)
        sentences = question, puzzle_solving(view.game).note(view), msg("What is best?")
        return _table(setup, view, "asked", joined(filter(None, sentences)))
    if definition.preview is None:
        raise BadRequest(msg("This game has no previews."))
    return definition.preview(view, pointing)


def marked(setup: Setup, view: Any, played: Action | None, mark: Mark, reveal: bool) -> Json:
    """The same position, with a `judgement` in place of its prompt."""
    definition, names, _ = setup
    judgement = Judgement(played=None, best=None, chance=mark.chance, cost=mark.cost, drawback=None)
    is_right = played is not None and mark.cost is None
    if played is not None and not is_right:
        judgement["played"] = definition.describe_action(view, played, names)
        judgement["drawback"] = puzzle_solving(view.game).drawback(view, played, mark.best)
    if is_right or reveal:
        good = played if played is not None and is_right else mark.best
        judgement["best"] = _best_sketch(view, good, mark.answers, names)
    table = _table(setup, view, "learnt" if is_right else "missed")
    table["judgement"] = judgement
    return table


def _best_sketch(view: Any, action: Action, answers: Sequence[str], names: Sequence[str]) -> Json:
    reason = bot_suite(view.game).coach.reason(view, action, names)
    region = puzzle_solving(view.game).region(view, answers) if answers else None
    return {**explained_sketch(view, str(action), reason, names), "region": region}


def _table(setup: Setup, view: Any, standing: str, say: str = "") -> dict[str, Any]:
    table = as_table(setup, [view], [], "puzzle" if standing == "asked" else None)
    if setup.definition.has_real_board(setup.options):
        table["options"] = {}  # the real board was put away long ago
    return {**table, "seat": view.seat, "standing": standing, "say": say, "trail": []}
