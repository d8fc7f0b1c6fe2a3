"""The numbers of the game as house rules."""

import pytest

import sagetable
from sagetable.games.territories.rules.geometry.measuring import leg_length
from tests.support.territories import (
    ANN,
    ATTACK,
    BLOCK,
    BO,
    DOUBLE_ATTACK,
    DOUBLE_MOVE,
    EARTH,
    FIRE,
    OUT,
    PAUSE,
    SWAP,
    WATER,
    WIND,
    opening,
    scene,
)

DEFAULTS = {
    "range": 200,
    "close_range": 100,
    "move": 100,
    "double_move": 100,
    "gust": 50,
    "push": 100,
    "hand_size": 4,
    "cards_a_round": 2,
    "event_every": 4,
    "underdogs_every": 5,
}


@pytest.mark.parametrize(("players", "side"), [(2, 600), (3, 750), (4, 900)])
@pytest.mark.parametrize("name", [*DEFAULTS, "side"])
def test_half_and_double_each_default_can_be_played(name, players, side):
    usual = {**DEFAULTS, "side": side}[name]
    assert opening(players).game.setup.options[name] == usual
    for value in (usual // 2, usual * 2):
        game = sagetable.new_game("territories", players, seed=1, rounds=2, **{name: value})
        bot = sagetable.new_bot("random", 1)
        while not game.is_over:
            game.play(game.to_act[0], bot.choose(game.view(game.to_act[0])))
        assert f"{name}={value}" in game.record()
        assert sagetable.load(game.record()).winner == game.winner


def test_a_record_lists_no_new_option_at_its_default():
    assert "range" not in sagetable.new_game("territories", range=200).record()


def test_range_and_close_range_limit_their_strikes():
    bo = {WIND: (450, 300), WATER: (300, 450)}
    game = scene(
        {FIRE: (300, 300)}, bo, hands=[[ATTACK, DOUBLE_ATTACK]], range=149, close_range=150
    )
    assert "reaches 149" in game.refusal("ann attack fire bo.wind")[1]
    game.declare("ann double-attack fire bo.water bo.wind with attack")
    assert game.out == {"bo.wind", "bo.water"}


def test_a_move_adds_its_double_move_and_gust():
    game = scene({WIND: (200, 300)}, hands=[[DOUBLE_MOVE]], move=30, double_move=70, gust=5)
    game.declare("ann double-move")
    assert "can go 105 mm" in game.refusal("ann move wind 306,300")[1]
    assert game.play("ann move wind 305,300").clan(ANN)["skill_spent"]


@pytest.mark.parametrize(("push", "survives"), [(50, False), (51, True)])
def test_the_push_decides_a_heavy_hit(push, survives):
    game = scene({FIRE: (300, 300)}, {EARTH: (450, 300)}, hands=[[], [BLOCK]], push=push)
    game.declare("bo block ann").play("ann wait", "bo push ann.fire")
    assert game.happened("push")[0]["path"][-1] == [300 - push, 300]
    assert game.on_table(ANN, FIRE) == survives


def test_hands_are_refilled_to_their_size():
    game = scene(hand_size=7).next_round()
    assert game.json["hand_sizes"] == [7, 7]


@pytest.mark.parametrize("limit", [1, 3])
def test_a_player_is_skipped_after_the_rounds_cards(limit):
    game = scene(hands=[[SWAP, SWAP, SWAP, PAUSE]], cards_a_round=limit)
    assert game.play(*["ann swap pieces"] * limit).asked == ("exchange", ANN)


@pytest.mark.parametrize(("every", "rounds"), [(0, []), (3, [3, 6])])
def test_the_periods_set_the_event_and_underdog_rounds(every, rounds):
    events, underdogs = [], []
    for number in range(1, 8):
        hands = [[BLOCK] * 4] * 2
        for found, option in ((events, "event_every"), (underdogs, "underdogs_every")):
            periods = {"event_every": 0, "underdogs_every": 0, option: every}
            game = scene(bo={WIND: OUT}, hands=hands, round=number, first=None, **periods)
            if game.play("throw-off ann").decision != "declare":
                found.append(number)
    assert events == underdogs == rounds


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_camps_keep_their_arrangement_on_any_table(players):
    camps = opening(players, side=1234).json["camps"]
    gaps = [leg_length(camps[seat - 1], camps[seat]) for seat in range(players)]
    assert max(gaps) - min(gaps) <= 1
    assert (camps[0], camps[1][0]) == ([50, 50], 1184)


def test_on_the_smallest_table_only_free_formations_are_offered():
    game = opening(side=300)
    game.play(f"ann {game.choices(ANN)[0]}")
    assert 0 < len(game.choices(BO)) < 4
    for choice in game.choices(BO):
        opening(side=300).play(f"ann {opening(side=300).choices(ANN)[0]}", f"bo {choice}")


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (4, {"side": 449}, "no room for 4 camps. Option side must be at least 450"),
        (2, {"side": 2001}, "from 300 to 2000"),
        (2, {"side": 400, "props": "500/100/20"}, "off the table, which is 400 mm wide"),
        (2, {"side": 400, "props": "300/300/20"}, "too near a camp"),
        (4, {"hand_size": 10, "deck": 40}, "at least 40 cards that are not events"),
        (4, {"hand_size": 10, "deck": 40}, "to deal 4 hands of 10. This one has 36"),
        (2, {"range": 39}, "from 40 to 1000"),
        (2, {"cards_a_round": 0}, "from 1 to 6"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_cause(players, options, cause):
    with pytest.raises(ValueError, match=cause):
        opening(players, **options)
