"""How every seat plays inside the search: by the heuristics, over a few likely actions."""

from collections.abc import Callable, Iterable
from math import dist
from random import Random

from sagetable.core.steps import Action, Seat
from sagetable.games.territories.policies.heuristics.action_values import action_scorer
from sagetable.games.territories.policies.heuristics.ambush import Ambushes
from sagetable.games.territories.policies.heuristics.decision_context import (
    DecisionContext,
    live_strikes,
)
from sagetable.games.territories.rules.agenda.tasks import pending_decision
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.geometry.candidate_moves import move_area, paths_by_enemy
from sagetable.games.territories.rules.model.actions import Exchange, Move, SimpleAction
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.movement import Moving
from sagetable.games.territories.rules.phases.swaps import SwappingPieces
from sagetable.games.territories.rules.phases.throw_offs import Throwing


def rollout_policy(view: TerritoriesView, random: Random) -> Action:
    """Only a throw uses `random`, so that playouts from one seed keep the same luck."""
    task = pending_decision(view.position)
    if isinstance(task, Throwing):
        return random.choice(view.actions())
    if isinstance(task, Moving):
        actions = [*task.alternatives(view.position), *_likely_moves(view.position, task)]
    elif isinstance(task, SwappingPieces):
        actions = [SimpleAction.DECLINE, *_likely_exchanges(view.position, task)]
    else:
        actions = list(task.candidates(view))
    return max(actions, key=ambush_aware_scorer(view)) if len(actions) > 1 else actions[0]


def ambush_aware_scorer(view: TerritoriesView) -> Callable[[Action], float]:
    """The adept's value of an action, plus its value for an ambush."""
    context = DecisionContext(view)
    value, gain = action_scorer(context), Ambushes(context).gain
    return lambda action: value(action) + gain(action)


def _likely_moves(position: Position, task: Moving) -> Iterable[Action]:
    """Moves relative to the nearest enemy, for the two foremost pieces and any in `_involved`."""
    field, spots = position.field, position.field.spots
    enemies = [at for piece, at in spots.items() if piece.seat != task.seat]
    nearest = []
    for element in task.movers(position) if enemies else ():
        piece = Piece(task.seat, element)
        nearest.append((*min([(dist(spots[piece], at), at) for at in enemies]), piece))
    involved = _involved(position, task.seat)
    for rank, (_, enemy, piece) in enumerate(sorted(nearest)):
        if rank < 2 or piece in involved:
            area = move_area(field, piece, task.reaches(position, piece.element)[-1])
            for corners in paths_by_enemy(area, enemy):
                yield Move(piece.element, corners)


def _likely_exchanges(position: Position, task: SwappingPieces) -> Iterable[Action]:
    spots = position.field.spots
    involved = sorted({Piece(task.seat, Element.EARTH), *_involved(position, task.seat)})
    pairs = ((one, other) for one in involved if one in spots for other in spots if other != one)
    return (Exchange((min(pair), max(pair))) for pair in pairs)


def _involved(position: Position, seat: Seat) -> list[Piece]:
    """The seat's pieces that are about to be hit, and its Earth if it has a Block to follow up."""
    pieces = [t for _, strike in live_strikes(position) for t in strike.targets if t.seat == seat]
    return pieces + [Piece(seat, Element.EARTH) for owner, _ in position.blocks if owner == seat]
