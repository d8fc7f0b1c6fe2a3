"""The sage of The Sage of Territories: legal, repeatable, honest, and awake to plain tactics."""

from random import Random

import pytest

from sagetable.core.steps import Step
from sagetable.games.territories.bots.suite import BOT_SUITE
from sagetable.games.territories.policies.search import monte_carlo
from sagetable.games.territories.policies.search.extra_moves import extra_moves
from sagetable.games.territories.policies.search.inference import likely_sample
from sagetable.games.territories.policies.search.rollout_policy import rollout_policy
from sagetable.games.territories.rules import engine
from sagetable.games.territories.rules.geometry.measuring import leg_length
from sagetable.games.territories.rules.phases.movement import Moving
from sagetable.games.territories.rules.playout import Playout
from tests.conformance.territories import random_house_rules
from tests.support.territories import (
    ANN,
    ANTI_BLOCK,
    ATTACK,
    BLOCK,
    BO,
    DOUBLE_ATTACK,
    EARTH,
    FIRE,
    OUT,
    PAUSE,
    REVIVE,
    SWAP,
    THUNDER,
    WATER,
    WIND,
    fighting_states,
    only,
    opening,
    scene,
)


@pytest.fixture(params=["plain", "compiled"])
def sage(request):
    return (BOT_SUITE if request.param == "plain" else BOT_SUITE.compiled()).levels["sage"]


def sage_plays(sage, game, seat):
    action = sage(game.view(seat), Random(1))
    game.play(f"p{seat + 1} {action}")
    return str(action)


def sage_plays_the_round(sage, game, seat=ANN):
    """The others pass, wait and decline."""
    this_round = game.json["round"]
    while game.to_act and game.json["round"] == this_round:
        asked = game.to_act[0]
        if asked == seat:
            sage_plays(sage, game, seat)
        else:
            game.play(f"p{asked + 1} {engine.idle_action(game.view(asked))}")
        while game.odds and game.json["round"] == this_round:
            game.play(next(iter(game.odds)))
    return game


@pytest.mark.parametrize("seed", range(6))
def test_it_is_legal_and_repeatable_at_each_kind_of_decision(sage, seed):
    by_kind = {s.position.agenda[0].kind: s for s in fighting_states(seed) if engine.to_act(s)}
    for state in by_kind.values():
        view = engine.view(state, engine.to_act(state)[-1])
        action = sage(view, Random(seed))
        assert sage(view, Random(seed)) == action
        engine.apply(state, Step(view.seat, action))


@pytest.mark.parametrize("seed", range(9))
def test_the_unchecked_actions_of_its_playouts_are_all_legal(seed):
    random, steps = Random(seed), []
    state = opening(2 + seed % 3, **random_house_rules(random)).game.state
    end = Playout(state, random, steps).play(rollout_policy)
    for step in steps:
        state, _ = engine.apply(state, step)
    assert state == end


@pytest.mark.parametrize("seed", range(6))
def test_its_further_moves_are_all_legal(seed):
    further = 0
    for state in fighting_states(seed)[::5]:
        if state.position.agenda and isinstance(task := state.position.agenda[0], Moving):
            moves = set(extra_moves(state.position, task))
            for move in moves:
                task.check_move(state.position, move)
            further += len(moves - set(engine.view(state, task.seat).actions()))
    assert further > 0


def test_it_heeds_a_rivals_hand_only_when_it_can_see_it(sage):
    def choice(theirs, open_hands):
        game = scene(
            ann=only({FIRE: (250, 300)}),
            bo=only({WATER: (430, 300)}),
            hands=[[ATTACK], [theirs]],
            open_hands=open_hands,
        )
        return sage_plays(sage, game, ANN)

    assert choice(BLOCK, open_hands=False) == choice(PAUSE, open_hands=False)
    assert choice(BLOCK, open_hands=True) == "pass"  # Water's counter would end the game
    assert choice(PAUSE, open_hands=True).startswith("attack")


def test_it_does_not_search_when_there_is_no_choice(sage, monkeypatch):
    monkeypatch.delattr(monte_carlo, "Playout")
    assert sage_plays(sage, scene(hands=[[ANTI_BLOCK]]), ANN) == "pass"


def test_it_double_attacks_for_the_game(sage):
    bo = only({WIND: (380, 300), WATER: (300, 380)})
    game = scene({FIRE: (300, 300)}, bo, hands=[[ATTACK, DOUBLE_ATTACK], [BLOCK]])
    assert sage_plays_the_round(sage, game).winner == ANN


def test_it_blocks_a_strike_and_counters_with_water(sage):
    game = scene({FIRE: (250, 300)}, {WATER: (430, 300)}, hands=[[ATTACK], [BLOCK]])
    game.play("ann attack fire bo.water")
    assert sage_plays_the_round(sage, game, BO).out == {"ann.fire"}


def test_it_blocks_and_walks_earth_up_for_a_heavy_hit(sage):
    game = scene({EARTH: (250, 300)}, {THUNDER: (430, 300)}, hands=[[BLOCK]])
    assert sage_plays_the_round(sage, game).out == {"bo.thunder"}


def test_it_swaps_earth_next_to_an_enemy_for_a_heavy_hit(sage):
    game = sage_plays_the_round(sage, scene(hands=[[BLOCK, SWAP]], round=24))
    assert (game.points, game.winner) == ([1, 0], ANN)


def test_it_escapes_a_strike_by_going_round_a_piece_that_is_in_the_way(sage):
    ann = {WIND: OUT, FIRE: (300, 300), WATER: (265, 300)}
    game = scene(ann, {THUNDER: (430, 300)}, hands=[[], [ATTACK]])
    game.declare("bo attack thunder ann.fire")
    sage_plays(sage, game, ANN)
    assert game.happened("lapse")[0]["cause"] == "out-of-range"


def test_with_a_lead_and_one_round_to_come_it_leaves_the_enemys_range(sage):
    bo = {WIND: (480, 300), WATER: OUT}
    only_hope = "revive+swap+p1.attack+p1.block"  # Bo's is to strike, and Ann's to keep away
    game = scene(
        {FIRE: (300, 300)}, bo, hands=[[], [ATTACK] * 4], round=23, first=BO, without=only_hope
    )
    sage_plays(sage, game.declare().play("bo wait"), ANN)
    assert leg_length(game.at(ANN, FIRE), game.at(BO, WIND)) > 200


def test_it_thinks_a_rival_who_passed_with_a_piece_out_less_likely_to_hold_a_revive():
    def share_with_revive(game):
        hands = [likely_sample(game.view(ANN), Random(n)).secrets.hands[BO] for n in range(300)]
        return sum(REVIVE in hand for hand in hands) / len(hands)

    def with_a_piece_out(first):
        return scene(bo={WIND: OUT}, hands=[[SWAP], [PAUSE] * 4], first=first)

    assert (
        share_with_revive(with_a_piece_out(BO).play("bo pass"))
        < share_with_revive(with_a_piece_out(ANN)) * 0.7
    )


@pytest.mark.parametrize("options", [{}, {"side": 300}, {"without": "p2.fire+earth"}])
def test_it_deploys_in_an_order_of_its_own(sage, options):
    game = opening(**options)
    listed = game.choices(ANN)
    assert sage_plays(sage, game, ANN) not in listed
    sage_plays(sage, game, BO)
    assert game.happened("deploy")[1]["seat"] == BO
