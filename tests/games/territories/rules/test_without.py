"""The option `without`."""

import pytest

from tests.support.territories import (
    ANN,
    ATTACK,
    BLOCK,
    BO,
    DOUBLE_ATTACK,
    EARTH,
    FIRE,
    OUT,
    REVIVE,
    SWAP,
    THUNDER,
    WATER,
    WIND,
    opening,
    scene,
)


@pytest.mark.parametrize(
    ("given", "stored"),
    [
        ("swap+P2.Fire", "p2.fire+swap"),
        (["p1.fire", "p2.fire"], "fire"),
        ("double_attack + p1.wind skill", "p1.wind-skill+double-attack"),
        ("", "nothing"),
        ([], "nothing"),
    ],
)
def test_each_choice_has_one_spelling(given, stored):
    assert opening(without=given).game.setup.options["without"] == stored


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("p3.fire", "seats are p1 and p2"),
        ("fier", "There is no 'fier'"),
        ("fire+", "There is no ''"),
        ("storm-surge", "use deck=storm-surge:0"),
        ("wind+fire+water+earth+p2.thunder", "leaves P2 with no piece"),
    ],
)
def test_a_bad_choice_is_refused_with_the_cause(given, cause):
    with pytest.raises(ValueError, match=cause):
        opening(without=given)


def test_a_piece_is_not_deployed():
    game = opening(without="p1.fire")
    whole = opening().choices(ANN)[0]
    assert game.refusal(f"ann {whole}") == ("T1", "By a house rule, P1 plays without Fire.")
    game.play(f"ann {game.choices(ANN)[0]}")
    assert "fire" in game.choices(BO)[0]
    assert [each["seat"] for each in game.json["pieces"]] == [ANN] * 4 + [BO] * 5


def test_a_piece_is_never_revived():
    game = scene(bo={FIRE: OUT}, hands=[[REVIVE]], without="p2.fire")
    assert game.choices(ANN) == ["pass"]
    assert game.rule_against("ann revive bo.fire") == "T1"
    game = scene(bo={FIRE: OUT}, hands=[[BLOCK] * 4] * 2, round=5, first=None, without="p2.fire")
    assert game.play("throw-off ann").decision == "declare"


@pytest.mark.parametrize(
    ("element", "skill"),
    [(WIND, "dodge"), (FIRE, "burn"), (EARTH, "shatter"), (THUNDER, "peek bo")],
)
def test_a_piece_attacks_without_its_skill(element, skill):
    pieces = {element: (300, 300)}, {WIND: (400, 300)}
    game = scene(*pieces, hands=[[ATTACK]], without=f"p1.{element}-skill")
    assert game.choices(ANN) == ["pass", f"attack {element} bo.wind"]
    assert "has no skill" in game.refusal(f"ann attack {element} bo.wind with {skill}")[1]
    other = scene(*pieces, hands=[[ATTACK]], without=f"p2.{element}-skill")
    assert f"attack {element} bo.wind with {skill}" in other.choices(ANN)


def test_wind_has_no_gust_and_water_no_torrent():
    ann = {WIND: (200, 200), WATER: (300, 300), FIRE: OUT}
    game = scene(ann, {WIND: (400, 300)}, hands=[[REVIVE]], without="wind-skill+water-skill")
    assert game.rule_against("ann torrent bo.wind reviving ann.fire") == "T23"
    assert "can go 100 mm" in game.declare().refusal("ann move wind 301,200")[1]


@pytest.mark.parametrize(
    ("lost", "left", "refused"),
    [("water", "push ann.fire", "counter"), ("earth", "counter", "push ann.fire")],
)
def test_a_blocker_has_no_reaction_by_a_lost_skill(lost, left, refused):
    bo = {WATER: (400, 300), EARTH: (300, 400)}
    game = scene({FIRE: (300, 300)}, bo, hands=[[ATTACK], [BLOCK]], without=f"{lost}-skill")
    game.declare("ann attack fire bo.water", "bo block ann")
    assert game.choices(BO) == ["decline", left]
    assert game.rule_against(f"bo {refused}") == "T23"


def test_a_card_is_held_but_not_declared_and_its_holder_is_still_asked():
    game = scene(hands=[[SWAP], [SWAP]], without="p1.swap")
    assert (game.hand(ANN), game.choices(ANN)) == (["swap"], ["pass"])
    assert "cannot declare Swap" in game.refusal("ann swap pieces")[1]
    assert "swap pieces" in game.play("ann pass").choices(BO)


def test_a_lost_attack_card_does_not_complete_a_double_attack():
    bo, hand = {WIND: (380, 300), WATER: (300, 380)}, [ATTACK, DOUBLE_ATTACK, DOUBLE_ATTACK]
    game = scene({FIRE: (300, 300)}, bo, hands=[hand], without="attack")
    assert game.choices(ANN) == ["pass", "double-attack fire bo.water bo.wind with double-attack"]
