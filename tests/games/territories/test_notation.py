"""Records of The Sage of Territories: what is forgiven, and what is refused."""

import pytest

from sagetable import RecordError, load
from sagetable.records.reading import read_record

HEAD = "Game: territories\nPlayers: Ann, Bo\n"
FORMATION = "wind 60,190 fire 110,180 water 150,150 earth 180,110 thunder 190,60"
DEPLOYED = (
    f"{HEAD}p1 deploy {FORMATION}\n"
    "p2 deploy wind 540,410 fire 490,420 water 450,450 earth 420,490 thunder 410,540\n"
)
DEALT = DEPLOYED + "draw p1 attack\n" * 4 + "draw p2 swap\n" * 4
DECLARING = DEALT + "throw-off p1\n"
ACTING = DECLARING + "p1 pass\np2 pass\n"
OVER = ACTING.replace(HEAD, HEAD + "Options: rounds=1\n") + "p1 wait\np2 wait\nthrow-off p2\n"

# What is right so far, the wrong line that follows, and its cause.
WRONG = [
    (HEAD, "Options: deck=attack:99", "0 to 40 of attack"),
    (HEAD, "Options: props=60/60/10", "too near a camp"),
    (HEAD, "Rules: 2", "newer"),
    (HEAD, f"p2 deploy {FORMATION}", "waiting for a decision from P1. (T11)"),
    (HEAD, "p1 deploy wind 60,190", "Put your Fire in your camp too"),
    (HEAD, "p1 deploy wind 60,190 wind 90,190", "Write it like: deploy wind"),
    (HEAD, f"p1 deploy {FORMATION}0", "must be within 150. (T2)"),
    (HEAD, f"Di deploy {FORMATION}", "Cannot read 'Di deploy"),
    (DEPLOYED, "draw p2 attack", "Next comes a drawn card: draw p1 "),
    (DEPLOYED, "draw p1 storm-surge", "(T10)"),
    (DEPLOYED, "draw p1 joker", "Write it like: draw p1 block"),
    (DEPLOYED, "p1 draw p1 block", "Nobody decides here"),
    (DEPLOYED + "draw p1 swap\n" * 4, "draw p2 swap", "Next comes a drawn card"),
    (DEALT, "throw-off p3", "throw-off p1 or throw-off p2. (T12)"),
    (DEALT, "p1 throw rock", "next comes a throw-off's result"),
    (DECLARING, "pass", "waiting for a decision from P1"),
    (DECLARING, "p9 pass", "waiting for a decision from P1"),
    (DECLARING, "p1", "No move follows 'p1'"),
    (DECLARING, "p1 pass p2 pass", "Cannot read"),
    (DECLARING, "p1 block p2", "You hold no Block card. (T15)"),
    (DECLARING, "p1 attack water p2.water", "425 mm from your Water"),
    (DECLARING, "p1 attack water p2.metal", "Write it like: attack fire p2.wind"),
    (DECLARING, "p1 move wind 60,250", "declare one, or pass"),
    (ACTING, "p1 move fire 110,281", "101 mm long"),
    (ACTING, "p1 move fire 170,130", "would overlap the Water"),
    (ACTING, "p1 move fire 110", "Write it like: move wind"),
    (ACTING, "p1 move fire 110.200,110.220", "whole millimetres"),
    (ACTING, "p1 move fire 110,-5", "185 mm long"),
    (ACTING, "p1 move fire 110," + "9" * 5000, "Cannot read"),
    (ACTING, "p1 move fire" + " 110,181 110,180" * 5, "1 to 8 legs, not 10"),
    (OVER, "p1 wait", "The game is over. (T26)"),
]


@pytest.mark.parametrize(("right", "wrong", "cause"), WRONG, ids=[each[1][:30] for each in WRONG])
def test_a_wrong_line_is_refused_with_its_number_and_cause(right, wrong, cause):
    with pytest.raises(RecordError) as caught:
        load(f"{right}{wrong}\n# the end\n")
    assert caught.value.line == right.count("\n") + 1
    assert cause in caught.value.reason
    assert len(caught.value.reason) < 300


@pytest.mark.parametrize(
    ("right", "typed", "tidy"),
    [
        (ACTING, "P1  Move\tFire (110, 200); (120, 220)", "p1 move fire 110,200 120,220"),
        (ACTING, "p1: wait.", "p1 wait"),
        (DEALT, "Throw\u2013off P2", "throw-off p2"),
        (DEPLOYED, "draw p1 double_move", "draw p1 double-move"),
        (
            HEAD,
            "p1 deploy thunder 190 60 earth 180 110 water 150 150 fire 110 180 wind 60 190",
            f"p1 deploy {FORMATION}",
        ),
    ],
    ids=["brackets", "colon", "dash", "underscore", "any order"],
)
def test_a_line_may_be_typed_loosely(right, typed, tidy):
    assert read_record(right + typed).game.steps == read_record(right + tidy).game.steps


def test_a_deck_and_props_come_back_from_the_options_header():
    text = HEAD + "Options: deck=attack:13+swap:0, props=300/300/40+200/400/25\n"
    table = load(load(text).record()).view(None).to_json()
    assert table["undrawn"] == 48 + 5 - 4
    assert [prop["radius"] for prop in table["props"]] == [40, 25]
