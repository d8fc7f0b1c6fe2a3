import hashlib
import hmac
from collections import Counter

from sagetable.core.chance import Odds, keyed_number
from tests.support.stones import scene


def test_a_keyed_number_is_the_hmac_of_the_label_under_the_seed():
    assert keyed_number(7, 12) == int(hmac.new(b"7", b"12", hashlib.sha256).hexdigest(), 16)


def test_outcomes_are_picked_in_proportion_to_their_weights():
    odds = Odds([("a", 1), ("b", 3), ("c", 2)])
    assert Counter(map(odds.pick, range(60))) == {"a": 10, "b": 30, "c": 20}


def test_the_dice_are_fair():
    game = scene().game
    odds = game.rules.odds(game.state)
    rolls = Counter(odds.pick(keyed_number(1, n)) for n in range(5400))
    assert len(rolls) == 27
    assert sum((count - 200) ** 2 / 200 for count in rolls.values()) < 54  # chi-square, p = 0.001


def test_an_outcome_depends_on_how_many_came_before_and_not_on_the_decisions():
    for seed in range(10):
        placed, missed = scene().play("113 5d").game, scene().play("123").game
        assert placed.draw_chance(seed)[0].step == missed.draw_chance(seed)[0].step
