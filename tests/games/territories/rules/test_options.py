"""Every option: what it changes, how it is written, and what it refuses."""

from collections import Counter

import pytest

import sagetable
from tests.support.territories import (
    ANTI_BLOCK,
    ATTACK,
    BLOCK,
    BO,
    DOUBLE_ATTACK,
    DOUBLE_MOVE,
    EARTH,
    EARTHQUAKE,
    EVERY_CARD,
    FIRE,
    FUSION,
    JUDGMENT,
    OUT,
    PAUSE,
    REVIVE,
    STORM,
    SWAP,
    WIND,
    opening,
    scene,
)

FULL_HANDS = [[BLOCK] * 4] * 2


def deck_of(**options) -> Counter:
    odds = scene(first=None, **options).play("throw-off ann").odds
    return Counter({outcome.split()[2]: copies for outcome, copies in odds.items()})


def options_line(players=2, **options) -> str:
    return sagetable.new_game("territories", players, **options).record().splitlines()[4]


@pytest.mark.parametrize(
    ("players", "tiebreak"), [(2, "throw"), (3, "knockouts"), (4, "knockouts")]
)
def test_the_defaults(players, tiebreak):
    assert options_line(players) == (
        f"Options: tiebreak={tiebreak}, throws=auto, fire=throw, hands=hidden, forcing=true, "
        f"deck=48, events=deck, reshuffles={players - 1}, rounds=24, props=none"
    )


def test_either_tiebreak_suits_any_number_of_players():
    assert scene(round=24, points=(0, 1), tiebreak="knockouts").finish_round().winner == BO
    game = scene(players=3, round=24, points=(0, 1, 0), tiebreak="throw").finish_round()
    assert len(game.odds) == 3


def test_played_throws_settle_a_tied_game():
    game = scene(round=24, throws="played").finish_round()
    assert game.play("ann throw rock", "bo throw paper").winner == BO


def burning(**options):
    game = scene(
        {FIRE: (300, 300)}, {WIND: (400, 300), EARTH: (300, 400)}, hands=[[ATTACK]], **options
    )
    return game.declare("ann attack fire bo.wind with burn")


def test_played_throws_settle_flame_burn_and_a_tie_is_thrown_again():
    game = burning(throws="played").play("ann throw rock", "bo throw rock")
    assert game.play("ann throw paper", "bo throw rock").out == {"bo.wind", "bo.earth"}


@pytest.mark.parametrize("throws", ["auto", "played"])
@pytest.mark.parametrize(("roll", "knockouts"), [("dice win", 2), ("dice lose", 1)])
def test_fire_by_dice_spreads_two_times_in_five(throws, roll, knockouts):
    game = burning(fire="dice", throws=throws)
    assert game.odds == {"dice win": 2, "dice lose": 3}
    assert len(game.play(roll).out) == knockouts


def test_open_hands_are_seen_by_all_even_as_they_are_drawn():
    game = scene(hands=[[SWAP], [PAUSE]], open_hands=True)
    assert game.json["known"] == [[SWAP], [PAUSE]]
    assert game.declare().play("ann redraw", "draw ann block").said[-1] == "Ann draws Block."


def test_open_hands_still_seal_a_throw_and_so_keep_the_record_back():
    game = scene(first=None, open_hands=True, throws="played")
    assert not game.game.rules.keeps_secrets(game.game.state)
    assert game.play("ann throw rock").view(BO).to_json()["sealed"] is None
    assert game.game.rules.keeps_secrets(game.game.state)


@pytest.mark.parametrize(("round", "asked"), [(3, "declare"), (4, "surge")])
def test_without_forcing_a_drawn_event_fires_only_in_an_event_round(round, asked):
    game = scene(hands=[[SWAP] * 3, [BLOCK] * 4], round=round, first=None, forcing=False)
    assert game.play("throw-off ann", "draw ann storm-surge", "draw ann block").decision == asked


def test_the_40_card_deck():
    assert deck_of(deck=40) == {
        **dict.fromkeys((ATTACK, BLOCK, ANTI_BLOCK), 8),
        **dict.fromkeys((REVIVE, DOUBLE_MOVE), 3),
        **dict.fromkeys((DOUBLE_ATTACK, PAUSE, SWAP), 2),
        **dict.fromkeys((FUSION, STORM, EARTHQUAKE, JUDGMENT), 1),
    }


@pytest.mark.parametrize(
    "deck",
    [
        "attack:40+anti-block:0+storm-surge:2",
        "Attack : 40 + Anti Block : 0 + storm_surge : 2",
        {"attack": 40, "anti-block": 0, "storm-surge": 2},
    ],
)
def test_a_custom_deck_keeps_the_usual_counts_of_the_cards_left_out(deck):
    assert deck_of(deck=deck) == deck_of() + Counter({ATTACK: 32, ANTI_BLOCK: -8, STORM: 1})


def test_a_custom_deck_needs_four_plain_cards_a_player():
    twelve = {**dict.fromkeys(EVERY_CARD, 0), ATTACK: 12, STORM: 40}
    assert "deck=attack:12+block:0+" in options_line(3, deck=twelve)
    with pytest.raises(ValueError, match="at least 16 cards that are not events"):
        options_line(4, deck=twelve)


def test_events_in_their_own_pile_are_never_drawn():
    assert deck_of() - deck_of(events="pile") == Counter([FUSION, STORM, EARTHQUAKE, JUDGMENT])


def test_the_event_pile_fires_one_every_fourth_round_and_is_reshuffled_when_used_up():
    game = scene(hands=FULL_HANDS, round=3, events="pile", deck={FUSION: 0, STORM: 0})
    both = {f"turn-up {EARTHQUAKE}": 1, f"turn-up {JUDGMENT}": 1}
    for odds, event in [
        (both, JUDGMENT),
        ({f"turn-up {EARTHQUAKE}": 1}, EARTHQUAKE),
        (both, JUDGMENT),
    ]:
        while not game.odds or game.json["round"] % 4:
            game.next_round()
        assert game.odds == odds
        game.play(f"turn-up {event}")
    assert (game.json["round"], game.json["discards"], game.json["undrawn"]) == (12, [], 36)


def test_an_event_pile_with_no_events_turns_up_nothing():
    none = dict.fromkeys((FUSION, STORM, EARTHQUAKE, JUDGMENT), 0)
    game = scene(hands=FULL_HANDS, round=4, first=None, events="pile", deck=none)
    assert (game.play("throw-off ann").decision, game.json["shared"]) == ("declare", None)


@pytest.mark.parametrize(("reshuffles", "cards", "left"), [(0, 1, 0), (99, 48, 98)])
def test_the_number_of_reshuffles(reshuffles, cards, left):
    game = scene(first=None, undrawn=[SWAP], reshuffles=reshuffles).play("throw-off ann")
    assert (sum(game.odds.values()), game.json["reshuffles"]) == (cards, left)


@pytest.mark.parametrize(
    ("rounds", "round", "winner"), [(1, 1, BO), (200, 24, None), (200, 200, BO)]
)
def test_the_last_round(rounds, round, winner):
    assert scene({FIRE: OUT}, round=round, rounds=rounds).finish_round().winner == winner


@pytest.mark.parametrize("props", ["300/300/100+310/300/10", [(300, 300, 100), [310, 300, 10]]])
def test_props_are_given_as_text_or_as_triples_and_may_overlap(props):
    shown = [{"at": [300, 300], "radius": 100}, {"at": [310, 300], "radius": 10}]
    assert opening(props=props).json["props"] == shown


@pytest.mark.parametrize("props", ["255/50/40", "600/0/10", "+".join(["300/300/10"] * 12)])
def test_props_at_their_limits(props):
    assert options_line(props=props).endswith(f"props={props}")


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ({"tiebreak": "coin"}, "throw or knockouts"),
        ({"throws": "typed"}, "auto or played"),
        ({"fire": 40}, "throw, dice or once"),
        ({"hands": True}, "hidden or open"),
        ({"forcing": "never"}, "true or false"),
        ({"events": "none"}, "deck or pile"),
        ({"reshuffles": -1}, "from 0 to 99"),
        ({"reshuffles": 100}, "from 0 to 99"),
        ({"rounds": 0}, "from 1 to 200"),
        ({"rounds": 201}, "from 1 to 200"),
        ({"deck": 44}, "48, 40 or counts"),
        ({"deck": "joker:2"}, "no card 'joker'"),
        ({"deck": "attack:41"}, "0 to 40 of attack"),
        ({"deck": {"attack": -1}}, "0 to 40 of attack"),
        ({"deck": {"attack": 1.5}}, "0 to 40 of attack"),
        ({"deck": "attack:9+swap:1+attack:2"}, "attack twice"),
        ({"props": "300/300"}, "x/y/radius"),
        ({"props": [(300, 300, 40.5)]}, "whole millimetres"),
        ({"props": "300/300/9"}, "radius is 10 to 100"),
        ({"props": "300/300/101"}, "radius is 10 to 100"),
        ({"props": "254/50/40"}, "too near a camp"),
        ({"props": "601/100/10"}, "off the table"),
        ({"props": [(300, 300, 10)] * 13}, "12 props at most"),
    ],
    ids=str,
)
def test_a_bad_option_is_refused_with_what_is_allowed(option, cause):
    with pytest.raises(ValueError, match=cause):
        sagetable.new_game("territories", **option)
