"""The house rules that take the other reading of the published text."""

import pytest

from tests.support.territories import (
    ANN,
    ATTACK,
    BLOCK,
    BO,
    CY,
    DOUBLE_ATTACK,
    EARTH,
    FIRE,
    PAUSE,
    THUNDER,
    WATER,
    WIND,
    scene,
)

TWO_CLOSE = {FIRE: (300, 300)}, {WIND: (380, 300), WATER: (300, 380)}
DOUBLE = "ann double-attack fire bo.water bo.wind with"


def burning(**options):
    game = scene(*TWO_CLOSE, hands=[[ATTACK]], fire="once", **options)
    return game.declare("ann attack fire bo.wind with burn")


def test_one_throw_gives_fire_one_chance_in_three():
    assert burning().odds == {"throw-off ann": 1, "throw-off bo": 2}


@pytest.mark.parametrize(
    ("theirs", "spreads"), [("scissors", True), ("rock", False), ("paper", False)]
)
def test_a_played_throw_is_not_repeated(theirs, spreads):
    game = burning(throws="played").play("ann throw rock", f"bo throw {theirs}")
    assert game.asked == ("act", BO)
    assert game.on_table(BO, WATER) != spreads


def test_a_double_attack_may_need_a_pair():
    game = scene(*TWO_CLOSE, hands=[[ATTACK, DOUBLE_ATTACK, DOUBLE_ATTACK]], double_cost="pair")
    assert "two Double Attack cards" in game.refusal(f"{DOUBLE} attack")[1]
    assert game.declare(f"{DOUBLE} double-attack").out == {"bo.wind", "bo.water"}


def test_a_block_may_stop_a_double_attack_and_then_water_counters_or_earth_pushes():
    ann, bo = TWO_CLOSE
    hands = [[ATTACK, DOUBLE_ATTACK], [BLOCK]]
    game = scene(ann, {**bo, EARTH: (400, 400)}, hands=hands, block_doubles=True)
    game.declare(f"{DOUBLE} attack", "bo block ann")
    assert "Ann's Fire makes a Double Attack, but a Block makes it fail." in game.said
    assert game.choices(BO) == ["decline", "counter", "push ann.fire"]
    assert game.play("bo counter").out == {"ann.fire"}


def test_of_two_waters_under_a_blocked_double_attack_only_the_first_counters():
    pieces = {FIRE: (300, 300)}, {WATER: (380, 300)}, {WATER: (300, 380)}
    game = scene(*pieces, hands=[[ATTACK, DOUBLE_ATTACK], [BLOCK], [BLOCK]], block_doubles=True)
    game.declare(
        "ann double-attack fire bo.water cy.water with attack", "bo block ann", "cy block ann"
    )
    assert game.asked == ("react", BO)
    assert game.play("bo decline").asked != ("react", CY)


@pytest.mark.parametrize(("earth", "after_waiting"), [("any", "react"), ("strikes", "act")])
def test_earth_may_answer_only_a_failed_hit(earth, after_waiting):
    def blocked(*strike):
        game = scene(
            {FIRE: (300, 300)}, {EARTH: (400, 300)}, hands=[[ATTACK], [BLOCK]], earth=earth
        )
        return game.declare(*strike, "bo block ann")

    assert blocked().play("ann wait").asked == (after_waiting, BO)
    assert blocked("ann attack fire bo.earth").asked == ("react", BO)


@pytest.mark.parametrize("skill", ["pause bo.wind", "peek bo"])
def test_a_block_may_stop_thunders_skill_which_is_still_spent(skill):
    def shocked(*block):
        pieces = {THUNDER: (300, 300)}, {FIRE: (400, 300)}
        game = scene(*pieces, hands=[[ATTACK], [BLOCK, PAUSE]], shock="unblocked")
        return game.declare(f"ann attack thunder bo.fire with {skill}", *block)

    game = shocked("bo block ann")
    assert (game.asked, game.hand(BO)) == (("act", BO), ["pause"])
    assert not any(piece["paused_next"] for piece in game.json["pieces"])
    assert game.clan(ANN)["skill_spent"]
    assert set(shocked().odds) == {"random-card block", "random-card pause"}
