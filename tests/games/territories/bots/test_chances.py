"""Chances of winning The Sage of Territories, by the plain sage and by the compiled one."""

from random import Random

import pytest

from sagetable.games.territories.bots.suite import BOT_SUITE
from sagetable.games.territories.rules import engine
from tests.support.territories import (
    ANN,
    ATTACK,
    BLOCK,
    BO,
    CY,
    FIRE,
    OUT,
    PAUSE,
    WATER,
    WIND,
    fighting_states,
    only,
    opening,
    scene,
)


@pytest.fixture(params=["plain", "compiled"])
def suite(request):
    return BOT_SUITE if request.param == "plain" else BOT_SUITE.compiled()


@pytest.fixture
def chances(suite):
    return lambda game, seat=None: suite.chances(game.view(seat), Random(1))


@pytest.mark.parametrize("seed", range(6))
def test_every_view_of_every_phase_gives_shares_of_one_and_gives_them_again(suite, seed):
    by_phase = {(s.position.phase, engine.odds(s) is None): s for s in fighting_states(seed)}
    for state in by_phase.values():
        for view in (engine.view(state, seat) for seat in (None, seed % 2)):
            shares = suite.chances(view, Random(seed))
            assert len(shares) == len(state.position.clans)
            assert min(shares) >= 0
            assert sum(shares) == pytest.approx(1)
            assert suite.chances(view, Random(seed)) == shares


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_game_starts_about_even(chances, players):
    assert chances(opening(players)) == pytest.approx([1 / players] * players, abs=0.05)


def test_a_won_game_is_certain_and_so_is_one_that_nothing_can_save(chances):
    game = scene({FIRE: (250, 300)}, only({WIND: (400, 300)}), hands=[[ATTACK], [PAUSE]])
    game.play("ann attack fire bo.wind")
    assert chances(game, BO) == [1, 0]
    assert chances(game.declare()) == [1, 0]


@pytest.mark.parametrize("throws", ["auto", "played"])
def test_a_throw_off_for_the_game_is_even_between_those_who_tie(chances, throws):
    game = scene(bo={WIND: OUT}, players=3, round=24, throws=throws)
    assert chances(game) == chances(game.finish_round()) == [0.5, 0, 0.5]


def test_a_lead_counts_for_more_as_the_end_nears(chances):
    early, late = (chances(scene(bo={WIND: OUT}, round=n, first=None))[ANN] for n in (2, 23))
    assert 0.5 < early < 0.7 < late


def test_the_seat_with_most_pieces_is_favoured_among_three(chances):
    game = scene({WIND: OUT, FIRE: OUT}, {WIND: OUT}, players=3, round=18, first=None)
    shares = chances(game)
    assert shares[ANN] < shares[BO] < shares[CY]


def test_a_card_counts_only_for_those_who_see_it(chances):
    def struck_holding(card):
        game = scene({FIRE: (250, 300)}, {WATER: (430, 300)}, hands=[[ATTACK], [card]], round=21)
        return game.play("ann attack fire bo.water")

    with_block, without = struck_holding(BLOCK), struck_holding(PAUSE)
    assert chances(with_block, BO)[BO] > chances(without, BO)[BO] + 0.15
    assert chances(with_block, ANN) == chances(without, ANN)
