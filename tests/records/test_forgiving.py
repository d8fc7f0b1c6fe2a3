"""A record reads the same however a person typed it and whichever editor saved it."""

import codecs

import pytest

from sagetable.records.reading import read_record

HEAD = "Game: stones\nPlayers: Zoë, Bo, Cy\nOptions: wrap=rows, captures=claim\n"
MOVES = "112 4d x-\n113 5d x-\n123\n222 6d x5d\n122 5e x-\n"
TIDY = f"{HEAD}\n{MOVES}"


def meaning(source):
    game = read_record(source).game
    return game.setup, game.steps, game.state


def test_the_tidy_record_means_what_it_says():
    game = read_record(TIDY).game
    assert (game.setup.names, game.setup.options["wrap"]) == (("Zoë", "Bo", "Cy"), "rows")
    assert game.view(None).to_json()["board"] == {"4d": 0, "5e": 0, "6d": 0}


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n", "\u2028"], ids=repr)
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
    ],
)
def test_any_line_ending_in_any_unicode_encoding(ending, mark, encoding):
    assert meaning(mark + TIDY.replace("\n", ending).encode(encoding)) == meaning(TIDY)


def test_windows_1252():
    text = TIDY.replace("Cy", "Šime\u2019s") + "# well\u2026 done\n"
    assert meaning(text.encode("cp1252")) == meaning(text)


FORMS = {
    "a BOM left in the text": "\ufeff" + TIDY,
    "no last line ending": TIDY.rstrip(),
    "Ctrl-Z at the end": TIDY + "\x1a",
    "no blank line": HEAD + MOVES,
    "blank lines everywhere": "\n \n" + TIDY.replace("\n", "\n\t\n\n"),
    "indented, with trailing spaces": TIDY.replace("\n", "  \n\t "),
    "tabs": TIDY.replace(" ", "\t"),
    "wide spacing": TIDY.replace(" ", "   ").replace(":", " :").replace("=", " = "),
    "no-break spaces": TIDY.replace(":", " :").replace(" ", "\u00a0"),
    "no spaces": TIDY.replace(" ", ""),
    "capitals": TIDY.upper().replace("ZOË, BO, CY", "Zoë, Bo, Cy"),
    "small letters": TIDY.lower().replace("zoë, bo, cy", "Zoë, Bo, Cy"),
    "a title": "Friday night\n============\n\n" + TIDY,
    "a date for a title": "2026-03-12\n" + TIDY,
    "a title with a colon": "Sage Stones: the final\n" + TIDY,
    "the game's title": TIDY.replace("stones", "Sage Stones"),
    "versions": "Format: 1\nRules: 1\n" + TIDY,
    "headers in any order": "".join(reversed(HEAD.splitlines(keepends=True))) + MOVES,
    "comments": "# ours\n" + TIDY.replace("\n", " # so: it goes\n"),
    "a comma after the last name": TIDY.replace("Cy", "Cy,"),
    "quoted names": TIDY.replace("Bo", '"Bo"').replace("Cy", "\u201cCy\u201d"),
    "options between semicolons": TIDY.replace("rows,", "rows;"),
    "options between spaces": TIDY.replace("rows,", "rows"),
    "no empty claims but the last": TIDY.replace(" x-", "", 2),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_form_of_the_whole_record(form):
    assert FORMS[form] != TIDY
    assert meaning(FORMS[form]) == meaning(TIDY)


@pytest.mark.parametrize("dice", ["1-1-3", "1, 1, 3", "1 1 3", "1+1+3", "1\u20131\u20133"])
@pytest.mark.parametrize("cell", [" 5d", " d5", " D5", ", 5D", ": 5 d"])
def test_a_form_of_the_dice_and_the_cell(dice, cell):
    assert meaning(TIDY.replace("113 5d", dice + cell)) == meaning(TIDY)


@pytest.mark.parametrize("claim", ["X5D", "x d5", "x5d,5d", "\u00d75d", "x5d x5d"])
def test_a_form_of_the_claim(claim):
    assert meaning(TIDY.replace("x5d", claim)) == meaning(TIDY)


@pytest.mark.parametrize(
    ("moves", "phase", "colour"),
    [
        ("", "roll", 0),
        ("113", "place", 0),
        ("113\n\n# to be continued\n", "place", 0),
        ("113 5d", "claim", 0),
        ("113 5d x-", "roll", 1),
        ("113 5d\n123", "roll", 2),
    ],
)
def test_a_record_may_stop_anywhere(moves, phase, colour):
    position = read_record(HEAD + moves).game.view(None).to_json()
    assert (position["phase"], position["colour"]) == (phase, colour)


def test_a_claim_after_the_winning_stone_changes_nothing():
    head = "Game: stones\nPlayers: Ann, Bo, Cy\nOptions: captures=claim, stones=2\n"
    won = head + "112 4d\n113 5d\n123\n222 6d"
    assert meaning(won + " x5d") == meaning(won)


@pytest.mark.parametrize("names", [("Müller", "€uro"), ("€uro", "™"), ("é", "שרה"), ("王", "😀")])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_the_names_in_a_short_record_are_not_garbled(names, encoding):
    text = f"Game: stones\nPlayers: {', '.join(names)}\n"
    assert read_record(text.encode(encoding)).game.setup.names == names


def test_the_parts_of_an_options_value_may_be_spaced_out():
    record = "Game: territories\nPlayers: Ann, Bo\nOptions: without = P2.Fire + swap range = 300\n"
    options = read_record(record).game.setup.options
    assert (options["without"], options["range"]) == ("p2.fire+swap", 300)
