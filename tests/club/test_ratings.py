from random import Random
from statistics import fmean

import pytest
from scipy.stats import spearmanr

from sagetable.club.ratings import START, of_bot, rated
from sagetable.club.results import TableSummary
from sagetable.tables.table import Occupant


def summary(players, winner, left=(), cancelled=False):
    seats = [Occupant("P", holder="h", resigned=seat in left) for seat in range(players)]
    return TableSummary("id", "stones", seats, winner, cancelled, True, False, None)


def simulate(strengths, size, games_each, random):
    """The last player is a bot, whose rating stays as it is."""
    ratings = [START] * (len(strengths) - 1) + [of_bot(strengths[-1])]
    for _ in range(games_each * len(strengths) // size):
        table = random.sample(range(len(strengths)), size)
        [winner] = random.choices(range(size), [10 ** (strengths[each] / 400) for each in table])
        after = rated([ratings[each] for each in table], summary(size, winner).defeats())
        for each, rating in zip(table, after, strict=True):
            ratings[each] = rating if each < len(strengths) - 1 else ratings[each]
    return [each.mu for each in ratings[:-1]]


@pytest.mark.parametrize("size", [2, 3, 4, 6])
def test_ratings_recover_a_known_order(size):
    strengths = list(range(1000, 1700, 60))
    assert (
        spearmanr(simulate([*strengths, 1500], size, 200, Random(size)), strengths).statistic > 0.9
    )


@pytest.mark.parametrize("strength", [1100, 1500, 1800])
def test_games_against_a_bot_put_a_player_on_its_scale(strength):
    found = [simulate([strength, 1500], 2, 100, Random(seed))[0] for seed in range(20)]
    assert fmean(found) == pytest.approx(strength, abs=60)


@pytest.mark.parametrize("players", range(2, 7))
def test_among_equals_the_losers_pay_the_winner_alike(players):
    changes = [r.mu - START.mu for r in rated([START] * players, summary(players, 0).defeats())]
    assert changes[0] > 0
    assert changes[1:] == pytest.approx([-changes[0] / (players - 1)] * (players - 1))


def test_whoever_leaves_loses_to_all_who_stay_even_if_their_bot_wins():
    table = summary(3, winner=0, left=[0])
    assert [table.result_of(seat) for seat in range(3)] == ["loss"] * 3
    leaver, *stayers = rated([START] * 3, table.defeats())
    assert leaver.mu < START.mu < min(each.mu for each in stayers)


def test_a_game_that_the_organiser_stopped_changes_no_rating():
    table = summary(2, winner=None, cancelled=True)
    assert [table.result_of(0), table.meetings(0)] == ["void", []]
    assert rated([START] * 2, table.defeats()) == [START] * 2
