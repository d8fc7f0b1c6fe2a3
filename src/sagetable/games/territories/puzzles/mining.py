"""Searches Territories positions for puzzles: `interfaces.puzzles.Mining`. It needs Numba."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sagetable.core.steps import Action
from sagetable.games.territories.kernel.naming import PIECE_NUMBERS
from sagetable.games.territories.kernel.policies.evaluator import evaluate, trained_model
from sagetable.games.territories.kernel.policies.inference import deal_again
from sagetable.games.territories.kernel.policies.learned_policy import play_out as play_on
from sagetable.games.territories.kernel.policies.monte_carlo import Search
from sagetable.games.territories.kernel.rules.codes import DO_MOVE, Code, pack
from sagetable.games.territories.kernel.rules.steps import decide, seat_to_act
from sagetable.games.territories.kernel.to_kernel import declaration_code, game_of
from sagetable.games.territories.policies.heuristics.decision_context import live_strikes
from sagetable.games.territories.puzzles.areas import area_of, moves_on_grid
from sagetable.games.territories.puzzles.positions import read_view, write_view
from sagetable.games.territories.puzzles.solving import answer_of, idea_of, region
from sagetable.games.territories.rules import engine
from sagetable.games.territories.rules.components.pieces import Piece
from sagetable.games.territories.rules.model import actions as a
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.turns import Acting
from sagetable.interfaces.puzzles import Budget
from sagetable.jit.decorators import compiled
from sagetable.jit.random_bits import splitmix
from sagetable.jit.records import new_records

# The depth is in rounds, of which the present one is the first.
FINDING = Budget(playouts=32, depth=1)
CONFIRMING = Budget(playouts=512, depth=2)
_FEWEST_IDEAS = 3
_SMALLEST_REGION = 1000  # square mm
_GRID_STEP = 5  # mm
_MOST_PROBES, _PROBES_APART = 5, 40  # in one area; mm


def write_position(view: TerritoriesView) -> str | None:
    text = write_view(view)
    if read_view(text) != view:
        return None
    return text if len(set(map(idea_of, view.actions()))) >= _FEWEST_IDEAS else None


def probes(view: TerritoriesView, is_thorough: bool) -> list[Action]:
    task = view.position.agenda[0]
    if not (is_thorough and isinstance(task, Acting)):
        return list({answer_of(view, action): action for action in view.actions()}.values())
    by_area = defaultdict(list)
    for element in task.movers(view.position):
        for move in moves_on_grid(view, element, _GRID_STEP):
            by_area[area_of(view, move)].append(move)
    for action in view.actions():  # the listed moves reach some slivers between the grid's points
        if isinstance(action, a.Move):
            by_area[area_of(view, action)].append(action)
    spread = (move for moves in by_area.values() for move in _spread_out(moves))
    return [*task.alternatives(view.position), *spread]


def _spread_out(moves: Sequence[a.Move]) -> list[a.Move]:
    """The move to the middle of an area, and then each time the farthest from those chosen."""
    ends = np.array([complex(*move.corners[-1]) for move in moves])
    chosen = [int(abs(ends - ends.mean()).argmin())]
    while len(chosen) < _MOST_PROBES:
        gaps = abs(ends[:, None] - ends[chosen]).min(axis=1)
        if gaps.max() < _PROBES_APART:
            break
        chosen.append(int(gaps.argmax()))
    return [moves[index] for index in chosen]


def play_out(
    view: TerritoriesView, actions: Sequence[Action], budget: Budget, key: int
) -> NDArray[np.float64]:
    games = game_of(engine.sample(view, Random(0)))
    results = np.empty((len(actions), budget.playouts))
    codes = np.array([_code(view, action) for action in actions])
    last_round = view.position.round + budget.depth - 1
    _play_out(games, codes, last_round, key, trained_model(), new_records(Search), results)
    return results


def _code(view: TerritoriesView, action: Action) -> Code:
    if not isinstance(action, a.Move):
        return declaration_code(view.me, action)
    *bends, end = action.corners
    piece = PIECE_NUMBERS[Piece(view.me, action.element)]
    return pack(DO_MOVE, piece, *end, *(bends[0] if bends else ()))


@compiled
def _play_out(
    games: NDArray[Any],
    codes: NDArray[np.int64],
    last_round: int,
    key: int,
    models: NDArray[Any],
    searches: NDArray[Any],
    results: NDArray[np.float64],
) -> None:
    """As the sage does, it deals the hidden cards anew for each playout."""
    search: Search = searches[0]
    search.root = games[0]
    root, model, evaluation = search.root, models[0], search.work.evaluation
    root.key, seat = key, seat_to_act(root)
    for playout in range(results.shape[1]):
        deal_again(root, seat, model)
        for index in range(len(codes)):
            search.trial = root
            search.trial.key = splitmix(key, playout)
            decide(search.trial, codes[index])
            play_on(search.trial, last_round, model, search.judging)
            evaluate(search.trial, model, evaluation)
            results[index, playout] = evaluation.chances[seat]


def is_easy_to_enter(view: TerritoriesView, answers: Sequence[str]) -> bool:
    if not isinstance(view.position.agenda[0], Acting):
        return True
    strips = region(view, answers) or ()
    return sum(width * height for _, _, width, height in strips) >= _SMALLEST_REGION


def theme_of(view: TerritoriesView, best: Action) -> str | None:
    match best:
        case a.Attack() | a.DoubleAttack() | a.Torrent():
            return "strike"
        case a.Block() | a.AntiBlock():
            return "block"
        case a.Revive() | a.Pause() | a.SwapCards() | a.SimpleAction.SWAP_PIECES:
            return "support"
        case a.Move(element, (*_, end)):
            field, piece = view.position.field, Piece(view.me, element)
            is_aimed_at = any(piece in each.targets for _, each in live_strikes(view.position))
            gets_clear = len(field.enemies_near(view.me, end)) < len(field.targets(piece))
            return "escape" if is_aimed_at or gets_clear else "advance"
    return None
