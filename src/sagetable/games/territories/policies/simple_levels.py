"""The levels that do not search: both score the listed actions, but the novice overlooks many."""

from collections.abc import Sequence
from random import Random

from sagetable.core.steps import Action
from sagetable.games.territories.policies.heuristics.action_values import action_scorer
from sagetable.games.territories.policies.heuristics.decision_context import DecisionContext
from sagetable.games.territories.rules.engine import idle_action
from sagetable.games.territories.rules.model.view import TerritoriesView

NOVICE_ATTENTION = 0.4  # its chance of noticing each action: about a beginner's match


def adept(view: TerritoriesView, random: Random) -> Action:
    return best_of(view, view.actions(), random)


def novice(view: TerritoriesView, random: Random) -> Action:
    actions = view.actions()
    noticed = [action for action in actions if random.random() < NOVICE_ATTENTION]
    return best_of(view, [idle_action(view) or random.choice(actions), *noticed], random)


def best_of(view: TerritoriesView, actions: Sequence[Action], random: Random) -> Action:
    """The action with the highest heuristic value. Ties are broken at random."""
    value = action_scorer(DecisionContext(view))
    return max(actions, key=lambda action: value(action) + random.random() * 1e-6)
