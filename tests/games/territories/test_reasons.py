"""A hint's reason is true of its position. The puzzles supply the positions."""

from sagetable.games.registry import GAMES, puzzle_solving
from sagetable.games.territories.bots.reasons import reason
from sagetable.games.territories.policies.heuristics.decision_context import live_strikes
from sagetable.puzzles.collection import puzzles_of


def explained(start):
    """Each puzzle whose answer starts so: its view, and the reason for that answer."""
    read_action = GAMES["territories"].notation.read_action
    for puzzle in puzzles_of("territories"):
        if puzzle.best.startswith(start):
            view = puzzle_solving("territories").read_position(puzzle.position)
            yield view, reason(view, read_action(puzzle.best), ["Ann", "Bo"])


def test_with_two_players_nobody_is_a_rival_of_the_leader():
    reasons = [why for _, why in explained("revive")]
    assert any("makes room in the hand" in why for why in reasons)
    assert not any("leader" in why for why in reasons)


def test_a_pause_does_not_promise_to_stop_a_block():
    reasons = [why for _, why in explained("pause")]
    assert reasons
    assert not any("Block" in why for why in reasons)


def test_a_swap_is_said_to_dodge_only_a_strike_that_comes_later():
    dodging = [view for view, why in explained("swap pieces") if "comes before" in why]
    assert dodging
    for view in dodging:
        assert view.position.order[0] == view.me
        assert any(seat != view.me for seat, _ in live_strikes(view.position))
