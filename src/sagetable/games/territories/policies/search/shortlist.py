"""Picks the few actions worth searching, by the heuristics and by the network."""

from collections.abc import Sequence
from random import Random

from sagetable.core.steps import Action
from sagetable.games.territories.policies.search.evaluator import network
from sagetable.games.territories.policies.search.extra_moves import extra_moves
from sagetable.games.territories.policies.search.features import SeatFeatures
from sagetable.games.territories.policies.search.inference import likely_sample
from sagetable.games.territories.policies.search.reach import reaches
from sagetable.games.territories.policies.search.rollout_policy import ambush_aware_scorer
from sagetable.games.territories.rules.components.pieces import Piece
from sagetable.games.territories.rules.geometry.measuring import Point
from sagetable.games.territories.rules.model.actions import Attack, Exchange, Move, Return, Torrent
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.movement import Moving

_MOST_ACTIONS = 12
_PLACINGS_BY_HEURISTIC = 3
_PLACINGS_BY_NETWORK = 6
_STATIC_SAMPLES = 3  # samples of the hidden cards
HEURISTIC_WEIGHT = 0.03  # mixed into the network's estimate, which sees no declared strikes


def shortlist(view: TerritoriesView, random: Random) -> list[Action]:
    """The action that the heuristics alone would choose comes first."""
    actions, task = view.actions(), view.position.agenda[0]
    if isinstance(task, Moving):
        actions = list(dict.fromkeys([*actions, *extra_moves(view.position, task)]))
    worth = dict(zip(actions, map(ambush_aware_scorer(view), actions), strict=True))
    ranked = sorted(actions, key=worth.__getitem__, reverse=True)
    placings = [action for action in ranked if isinstance(action, Move | Return | Exchange)]
    if not placings:
        return _varied(ranked, _MOST_ACTIONS)
    promise = {
        action: chance + HEURISTIC_WEIGHT * worth[action]
        for action, chance in zip(placings, _static_chances(view, placings, random), strict=True)
    }
    promising = sorted(placings, key=promise.__getitem__, reverse=True)
    chosen = [
        ranked[0],
        *_varied(placings, _PLACINGS_BY_HEURISTIC),
        *promising[:2],
        *_varied(promising, _PLACINGS_BY_NETWORK - 2),
        *(action for action in ranked if not isinstance(action, Move | Return | Exchange)),
    ]
    return list(dict.fromkeys(chosen))


def _varied(ranked: Sequence[Action], most: int) -> list[Action]:
    """The best of each kind before the second best of any."""
    seen: dict[object, int] = {}
    place = {}
    for action in ranked:
        place[action] = seen[_kind(action)] = seen.get(_kind(action), 0) + 1
    return sorted(ranked, key=place.__getitem__)[:most]


def _kind(action: Action) -> object:
    """A key that is equal for actions that differ only in detail."""
    match action:
        case Move(element) | Return(element):
            return element
        case Attack(striker, target):
            return striker, target
        case Torrent(target):
            return target
    return action


def _static_chances(
    view: TerritoriesView, placings: Sequence[Action], random: Random
) -> list[float]:
    """The seat's chances after each action that places pieces, if the round ended at once."""
    samples = [SeatFeatures(likely_sample(view, random)) for _ in range(_STATIC_SAMPLES)]
    position, found = view.position, []
    for action in placings:
        by_seat = reaches(position, {**position.field.spots, **dict(_placed(view, action))})
        chances = [network().chances(each.rows(by_seat))[view.me] for each in samples]
        found.append(sum(chances) / _STATIC_SAMPLES)
    return found


def _placed(view: TerritoriesView, action: Action) -> list[tuple[Piece, Point]]:
    match action:
        case Move(element, (*_, spot)) | Return(element, spot):
            return [(Piece(view.me, element), spot)]
        case Exchange((one, other)):
            spots = view.position.field.spots
            return [(one, spots[other]), (other, spots[one])]
    return []
