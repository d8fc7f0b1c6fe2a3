import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from sagetable.service.companion_service import guide

SAMPLES = Path(__file__).parents[3] / "samples" / "companions"
NAMES = ["Ann", "Bo", "Cy", "Di"]
DECLARING = "throw-off p1, done"


def after(entries, players=2, luck=0, **options):
    return guide(
        "territories", NAMES[:players], options, entries.split(", ") if entries else [], luck
    )


def offered(guidance):
    return [choice["entry"] for choice in guidance["question"]["choices"]]


def notes(guidance):
    return {NAMES[each["seat"]]: each["notes"] for each in guidance["standings"]}


def out(guidance):
    pieces = (piece for each in guidance["standings"] for piece in each["pieces"])
    return {piece["picture"] for piece in pieces if piece["is_out"]}


@pytest.mark.parametrize(("players", "taps"), [(2, 5), (3, 6), (4, 7)])
def test_a_round_with_no_cards_takes_three_taps_and_one_for_each_player(players, taps):
    entries = ["throw-off p2", *["done"] * (taps - 1)]
    assert after(", ".join(entries[:-1]), players)["heading"] == "Round 1/24"
    assert after(", ".join(entries), players)["heading"] == "Round 2/24"


def test_an_attack_that_lands_adds_four_taps_and_a_block_two():
    landed = after(f"{DECLARING}, attack, p1.fire, attack, p2.wind, done, yes, done")
    assert (landed["heading"], out(landed)) == ("Round 2/24", {"p2.wind"})
    assert notes(after(f"{DECLARING}, block, p2"))["Ann"] == ["Blocked by Bo"]


def test_pauses_are_remembered_for_one_round():
    paused = f"{DECLARING}, pause, p1, attack, p1.thunder, pause, p2.wind, p2.fire, done, yes"
    assert notes(after(paused)) == {
        "Ann": ["Skill spent"],
        "Bo": ["Paused next round", "Fire is paused next round"],
    }
    assert notes(after(f"{paused}, done")) == {"Ann": [], "Bo": ["No turn", "Fire is paused"]}
    third = after(f"{paused}, done, {DECLARING}, done, done")
    assert (third["heading"], notes(third)) == ("Round 3/24", {"Ann": [], "Bo": []})


@pytest.mark.parametrize(
    ("entries", "options", "kind"),
    [
        ("p1.fire, attack, p2.wind, nobody, yes", {}, "outcome"),
        ("p1.fire, burn, p2.wind, nobody, yes", {}, "others-in-range"),
        ("p1.fire, burn, p2.wind, nobody, no", {}, "outcome"),
        ("p1.fire, burn, p2.wind, p2, yes", {}, "range"),
        ("p1.fire, burn, p2.wind, p2, yes", {"without": "earth-skill"}, "outcome"),
        ("p1.fire, double-attack, p2.wind, p2.fire, attack", {}, "range"),
        ("p1.fire, double-attack, p2.wind, p2.fire, attack", {"block_doubles": True}, "blocker"),
    ],
)
def test_only_what_matters_is_asked(entries, options, kind):
    assert after(f"try, {entries}", **options)["question"]["kind"] == kind


def test_a_strike_whose_target_has_gone_needs_no_ruler():
    both = "attack, p1.fire, attack, p2.wind, attack, p2.wind, attack, p1.water"
    guidance = after(f"{DECLARING}, {both}, done, yes")
    assert guidance["question"]["kind"] == "act"
    assert guidance["news"][-1]["text"].endswith("lapses: it has been knocked out.")


def test_an_applied_outcome_is_that_players_action():
    tried = f"{DECLARING}, block, p2, done, try, p1.fire, attack, p2.water, as-declared, yes, no"
    shown = after(f"{tried}, counter")
    assert (shown["is_trial"], shown["cancel_to"]) == (True, 5)
    assert [line["rule"] for line in shown["news"]] == ["T17", "T21", "T23"]
    applied = after(f"{tried}, counter, apply")
    assert (applied["is_trial"], applied["cancel_to"], out(applied)) == (False, None, {"p1.fire"})
    assert applied["question"]["text"].startswith("Bo, move")
    assert offered(after(f"{tried}, counter, apply, try, p2.fire")) == ["attack", "double-attack"]
    assert after(f"{tried}, counter, apply, done, {DECLARING}, done")["question"]["kind"] == "act"


def test_an_applied_lapse_leaves_the_player_their_turn_and_their_skill():
    lapsed = after(f"{DECLARING}, done, try, p1.fire, burn, p2.water, nobody, no, apply")
    assert lapsed["question"]["text"].startswith("Ann, move")
    assert "gust" in offered(lapsed)


def test_an_applied_outcome_rules_out_a_second_action_but_not_a_swap():
    applied = f"{DECLARING}, swap, p1, swap p2, try, p1.fire, attack, p2.wind, nobody, yes, apply"
    assert notes(after(applied))["Ann"] == ["Swap a card with Bo"]
    assert notes(after(f"{applied}, done"))["Ann"] == []
    assert {each[:2] for each in offered(after(f"{applied}, attack"))} == {"p2"}
    assert notes(after(f"{applied}, double-move"))["Bo"] == ["Double Move"]


def test_an_event_among_the_last_cards_can_be_entered_after_the_deck_has_run_out():
    drawn = after("throw-off p1, deck-out, event, storm-surge, p2, done")
    assert drawn["question"]["kind"] == "force"


def test_an_event_cannot_be_drawn_more_often_than_the_deck_has_it():
    again = "throw-off p1, event, storm-surge, p1, event"
    assert "storm-surge" not in offered(after(again))
    assert "storm-surge" in offered(after(again, deck={"storm-surge": 2}))


def test_cards_are_cleared_away_after_every_round_but_the_last():
    def rules_told(rounds):
        news = after(f"{DECLARING}, done, done, done", rounds=rounds)["news"]
        return {line["rule"] for line in news}

    assert (rules_told(2), rules_told(1)) == ({"T15"}, {"T26"})


def test_players_with_one_name_are_told_apart():
    assert guide("territories", ["Ann", " Ann"], {}, [], 0)["names"] == ("Ann", "Ann 2")


def test_corrections_take_a_piece_off_and_put_it_back():
    taken = after("correct, p2.earth, p1")
    assert (out(taken), taken["standings"][0]["score"]) == ({"p2.earth"}, "1 knockout point")
    assert out(after("correct, p2.earth, p1, correct, p2.earth")) == set()


@pytest.mark.parametrize(("fire", "share"), [("throw", 1 / 2), ("once", 1 / 3), ("dice", 2 / 5)])
def test_lots_for_flame_burn_follow_the_house_rule(fire, share):
    asked = "try, p1.fire, burn, p2.wind, nobody, yes, yes"
    drawn = Counter(offered(after(asked, luck=luck, fire=fire))[-1] for luck in range(500))
    assert (drawn["throw-off p1"] + drawn["dice win"]) / 500 == pytest.approx(share, abs=0.05)


def test_lots_for_thunder_judgment_fall_on_any_piece_of_the_largest_clan():
    asked = "correct, p2.wind, nobody, throw-off p1, event, thunder-judgment, p1, done, force"
    lots = (after(asked, luck=luck)["question"]["choices"] for luck in range(40))
    drawn = {each["entry"] for choices in lots for each in choices if each["style"] == "random"}
    assert drawn == {
        f"lightning p1.{each}" for each in ("wind", "fire", "water", "earth", "thunder")
    }


def test_no_lots_are_offered_where_hands_are_to_be_thrown():
    assert offered(after("", throws="played")) == ["throw-off p1", "throw-off p2"]


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_offered_can_be_chosen(seed):
    random, entries = Random(seed), []
    options = {"rounds": 3, "event_every": 2, "underdogs_every": 1}
    names = NAMES[: 2 + seed % 3]
    while question := (guidance := guide("territories", names, options, entries, seed))["question"]:
        choices = question["choices"] + question["asides"]
        if choices:
            entries.append(random.choice(choices)["entry"])
        else:
            del entries[guidance["cancel_to"] :]
    assert "win" in [line["kind"] for line in guidance["news"]]


def test_a_game_stored_in_version_1_still_ends_as_it_did():
    stored = json.loads((SAMPLES / "browser-1.json").read_text(encoding="utf-8"))
    game = stored["sagetable.companion.1.territories"]
    guidance = guide("territories", game["names"], game["options"], game["entries"], 0)
    assert guidance["question"] is None
    assert guidance["news"][-1]["text"].startswith(stored["ending"])
    assert sorted(out(guidance)) == stored["out"]
