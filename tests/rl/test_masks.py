"""The mask is the set of numbers that the rules accept, and all of the game can be reached."""

from itertools import product

import pytest

from sagetable import IllegalAction
from sagetable.core.steps import Step
from sagetable.games.territories.rl.pending import DECISIONS
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.model.actions import Deploy, Move, Return
from sagetable.rl.environment_spec import checked_spec
from tests.rl.play import games_of, house_rule_game, kind_of, varied_moments
from tests.support.territories import (
    ANN,
    BO,
    DOUBLE_MOVE,
    FIRE,
    REVIVE,
    WATER,
    WIND,
    only,
    opening,
    scene,
)


def accepted(encoding, state, seat):
    rules, numbers = encoding.setup.definition.rules, []
    view = rules.view(state, seat)
    for number in range(encoding.action_count):
        try:
            rules.apply(state, Step(seat, encoding.action(view, number)))
        except IllegalAction:
            continue
        numbers.append(number)
    return numbers


def offered(game, seat, version=1):
    """The numbered actions in a scene: each one's meaning, and what it does there."""
    setup = game.game.setup
    encoding = checked_spec("territories", len(setup.names), setup.options, version).encoding
    view = game.view(seat)
    assert encoding.legal(view) == accepted(encoding, game.game.state, seat)
    return {encoding.meaning(seat, n): str(encoding.action(view, n)) for n in encoding.legal(view)}


@pytest.mark.parametrize(("game", "each"), [("stones", 8), ("territories", 1)])
def test_the_mask_is_what_the_rules_accept(game, each):
    for index, moment in enumerate(varied_moments(game, each)):
        encoding = moment.encoding
        seat = index % encoding.players if moment.seat is None else moment.seat
        mask = encoding.mask(moment.view(seat))
        assert mask.nonzero()[0].tolist() == accepted(encoding, moment.state, seat)


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("seed", range(9))
def test_under_any_house_rules_the_mask_is_what_the_rules_accept(seed, version):
    moments = house_rule_game(seed, version)
    assert moments[-1].winner is not None
    last_of_each_kind = {kind_of(each): each for each in moments if each.seat is not None}
    for moment in last_of_each_kind.values():
        encoding = moment.encoding
        assert moment.legal == accepted(encoding, moment.state, moment.seat)
        assert all(encoding.observe(moment.view(moment.seat)) <= encoding.layout.high)


@pytest.mark.parametrize("game", ["stones", "territories"])
def test_only_a_seat_that_owes_a_decision_has_any_number(game):
    for moment in varied_moments(game, 3):
        to_act = moment.encoding.setup.definition.rules.to_act(moment.state)
        for seat in range(moment.encoding.players):
            assert moment.encoding.mask(moment.view(seat)).any() == (seat in to_act)


@pytest.mark.parametrize("game", ["stones", "territories"])
def test_every_listed_action_has_a_number_unless_it_names_a_spot(game):
    for moment in varied_moments(game, 8):
        if moment.seat is not None:
            view = moment.view(moment.seat)
            numbered = {moment.encoding.action(view, number) for number in moment.legal}
            assert {type(each) for each in view.actions()} == {type(each) for each in numbered}
            for action in view.actions():
                assert action in numbered or isinstance(action, Deploy | Move | Return)


def test_play_by_number_reaches_every_kind_of_decision_and_a_winner():
    assert {kind_of(each) for game in games_of("territories") for each in game} >= set(DECISIONS)
    assert {kind_of(each) for game in games_of("stones") for each in game} >= {"place", "claim"}
    assert all(game[-1].winner is not None for game in games_of("territories"))


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_formation_fits_every_camp(players, version):
    game = opening(players)
    for seat in range(players):
        deployments = set(offered(game, seat, version).values())
        assert len(deployments) == 20
        game.play(f"p{seat + 1} {min(deployments)}")


def test_moves_go_where_their_names_say():
    game = scene(ann={WIND: (200, 300), FIRE: (200, 200)}, bo={WATER: (420, 300)}).declare()
    moves = offered(game, ANN)
    assert moves["move wind s 50"] == "move wind 200,350"
    assert moves["move wind sw 100"] == "move wind 130,370"
    assert moves["move wind towards p2.water"] == "move wind 300,300"
    assert moves["move wind away from p2.water"] == "move wind 100,300"
    assert moves["move wind to 199 from p2.water"] == "move wind 221,300"
    assert moves["move wind to 75 from p2.water"] == "move wind 345,300"  # with its skill
    assert moves.keys().isdisjoint(["move wind n 100", "move fire e 150", "move wind s 200"])


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(("players", "side"), [(2, 300), (3, 375), (4, 450)])
def test_on_the_smallest_table_the_guard_fits_behind_any_line(players, side, version):
    game = opening(players, side=side, without="p1.fire")
    for seat in range(players):
        deployments = offered(game, seat, version)
        assert "deploy guard 0" in deployments
        game.play(f"p{seat + 1} {next(iter(deployments.values()))}")


def test_version_1_keeps_its_millimetres_under_other_lengths():
    game = scene(ann={WIND: (200, 300)}, bo={WATER: (420, 300)}, move=60, gust=140, range=150)
    moves = offered(game.declare(), ANN)
    assert moves["move wind towards p2.water"] == "move wind 260,300"
    assert moves["move wind to 199 from p2.water"] == "move wind 221,300"
    assert moves["move wind s 200"] == "move wind 200,500"


def test_version_2_follows_the_lengths_bends_round_pieces_and_stops_at_the_edge():
    ann = only({WIND: (200, 300), FIRE: (200, 250), WATER: (40, 500)})
    game = scene(ann, only({WATER: (420, 300)}), move=120, gust=30, range=150)
    moves = offered(game.declare(), ANN, version=2)
    assert moves["move wind towards nearest"] == "move wind 320,300"
    assert moves["move wind away from nearest with gust"] == "move wind 50,300"
    assert moves["move wind just in range of nearest"] == "move wind 271,300"
    assert moves["move wind just out of range of nearest"] == "move wind 268,300"
    assert moves["move wind close to nearest with gust"] == "move wind 345,300"
    assert moves["move wind n"] == "move wind 238,250 211,200"
    assert moves["move water sw"] == "move water 15,584"
    assert moves.keys().isdisjoint(
        ["move wind close to nearest", "move wind towards second-nearest"]
    )


def test_a_double_move_unmasks_the_longer_moves():
    game = scene(ann={WIND: (200, 300), FIRE: (200, 200)}, hands=[[DOUBLE_MOVE]])
    moves = offered(game.declare("ann double-move"), ANN)
    assert {"move wind e 250", "move fire e 200"} <= moves.keys()
    assert "move fire e 250" not in moves


def test_a_camp_whose_usual_spots_are_all_taken_still_has_a_numbered_one():
    game = scene(only({FIRE: (400, 400)}), players=4, hands=[[REVIVE]]).declare(
        "ann revive ann.wind"
    )
    encoding = checked_spec("territories", 4, {}, 1).encoding
    usual = [n for n in range(encoding.action_count) if "wind spot" in encoding.meaning(ANN, n)]
    spots = [encoding.action(game.view(ANN), number).spot for number in usual[:11]]
    squatters = (Piece(*each) for each in product(range(BO, 4), Element))
    position, _ = state = game.game.state
    field = position.field.with_spots(dict(zip(squatters, spots, strict=False)))
    game.game.state = state._replace(position=position._replace(field=field))
    assert list(offered(game, ANN)) == ["return wind spot 11"]
