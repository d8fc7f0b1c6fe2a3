"""A beginner can beat the novice of The Sage of Territories."""

from math import dist
from random import Random

from sagetable.games.territories.policies.simple_levels import novice
from sagetable.games.territories.rules import engine
from sagetable.games.territories.rules.model.actions import (
    Attack,
    Block,
    Move,
    Revive,
    SimpleAction,
)
from sagetable.games.territories.rules.playout import Playout
from tests.support.territories import ATTACK, opening


def beginner(view, random):
    """Attacks when able, Blocks a strike, revives, redraws for an Attack, and else walks up."""
    position, actions = view.position, view.actions()
    rival = position.clans[1 - view.seat]
    for action in actions:
        match action:
            case Attack() | SimpleAction.COUNTER:
                return action
            case Block() if rival.strike and not position.is_blocked(1 - view.seat):
                return action
            case Revive(piece) if piece.seat == view.seat:
                return action
            case SimpleAction.REDRAW if ATTACK not in view.hand:
                return action
    enemies = [position.field.spots[each] for each in position.field.enemies(view.seat)]
    if moves := [action for action in actions if isinstance(action, Move)]:
        return min(moves, key=lambda move: min(dist(move.corners[-1], at) for at in enemies))
    return engine.idle_action(view) or random.choice(actions)


def beginner_wins(seed):
    def policy(view, random):
        return (beginner if view.seat == seed % 2 else novice)(view, random)

    return engine.winner(Playout(opening().game.state, Random(seed)).play(policy)) == seed % 2


def test_five_rules_of_thumb_win_about_half_their_games_against_it():
    assert 40 <= sum(map(beginner_wins, range(100))) <= 70
