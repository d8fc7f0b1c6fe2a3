"""Records are written in one tidy form that keeps what their writer added."""

import pytest

from sagetable import load, new_game
from sagetable.records.reading import read_record
from sagetable.records.writing import write_record

HEAD = """\
Format: 1
Game: stones
Rules: 1
Players: Ann, Bo, Cy
Options: captures=auto, colours=2, wrap=rows, rows=9, stones=10, fallback_bonus=true, dice=rolled
"""


def rewritten(text):
    return write_record(*read_record(text))


def test_the_versions_and_every_option_are_written():
    typed = "game: Sage Stones\nplayers: Ann,Bo,Cy\noptions: WRAP = Rows\n1-3-1 D5\n1,2,3"
    assert rewritten(typed) == HEAD + "\n131 5d\n123\n"


def test_claims_are_written_in_order_and_an_empty_one_as_a_dash():
    head = "Game: stones\nPlayers: Ann, Bo, Cy\nOptions: captures=claim\n"
    assert rewritten(head + "113 5d\n112 4d x d5 d4").endswith("\n113 5d x-\n112 4d x4d,5d\n")


def test_the_title_unknown_headers_and_comments_are_kept():
    text = f"Friday\n{HEAD}Table: #2\nNote: a\nNote: b\n\n# first\n113 5d  # bold\n# then\n123\n"
    assert rewritten(text) == text


def test_a_comment_stays_with_its_turn_when_the_game_goes_on():
    game = load(HEAD + "Date: today\n113 # tea break", seed=1)
    game.play(0, "5d")
    assert game.record().startswith(HEAD + "Date: today\n\n113 5d  # tea break\n")


def test_an_unknown_header_can_be_read_and_replaced_in_any_letter_case():
    game, notes = read_record(HEAD + "SEATS: human, human, adept\n")
    assert (notes.header("Seats"), notes.header("Date")) == ("human, human, adept", None)
    assert write_record(game, notes.with_header("Seats", "human")) == HEAD + "Seats: human\n\n"


@pytest.mark.parametrize(
    ("name", "as_written"),
    [
        ("Bo, Jr.", '"Bo, Jr."'),
        ('Bo "Ace"', '"Bo ""Ace"""'),
        ("Bo # 2", '"Bo # 2"'),
        ("\u201cBo\u201d", '"\u201cBo\u201d"'),
        ("O'Neil: 李", "O'Neil: 李"),
    ],
)
def test_a_name_is_quoted_where_it_must_be(name, as_written):
    record = new_game("stones", ["Ann", name], seed=1).record()
    assert f"\nPlayers: Ann, {as_written}\n" in record
    assert load(record).names == ("Ann", name)


def test_a_hash_that_touches_the_next_word_is_part_of_a_name():
    assert load("Game: stones\nPlayers: Bo #1, Bo #2 # twins").names == ("Bo #1", "Bo #2")
