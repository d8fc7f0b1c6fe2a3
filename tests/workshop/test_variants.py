"""Reading, previewing and printing variants."""

import json
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

from sagetable.locales.translator import IN_ENGLISH
from sagetable.service.variants import preview, read_variant_file
from sagetable.tables.errors import BadRequest
from tests.conformance.territories import random_house_rules
from tests.support.pdf import pages_of, text

SAMPLE = (Path(__file__).parents[1] / "samples/variants/version-1.json").read_text("utf-8")
EXPECTED = {
    "name": "Zoë\u2019s long reach",
    "note": "Do fights start sooner?\nTry it with three.",
    "game": "territories",
    "players": 3,
    "options": {"deck": 40, "range": 300, "without": "p2.fire+swap"},
}


def edited(**fields):
    return json.dumps({**json.loads(SAMPLE), **fields})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_stored_file_opens_however_it_was_saved(encoding):
    assert read_variant_file(SAMPLE.replace("\n", "\r\n").encode(encoding)) == EXPECTED


def test_a_variant_is_tidied():
    typed = edited(name=" A  b ", game="Sage Stones", options={"rows": "7", "wrap": "ALL"})
    variant = read_variant_file(typed.encode())
    assert (variant["name"], variant["game"], variant["options"]) == ("A b", "stones", {"rows": 7})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not a Sagetable variant"),
        ("Game: stones", "not a Sagetable variant"),
        ("[" * 5000, "not a Sagetable variant"),
        ("\x00\x01\x02", "not plain text"),
        (SAMPLE + " " * 20_000, "over 20 kB"),
        (SAMPLE[:-20], "damaged"),
        (SAMPLE.replace('"range": 300', '"range": 300, "range": 100'), "'range' is given twice"),
        (edited(version=2, more=1), "newer Sagetable"),
        (edited(version=None), "no version"),
        (edited(players="3"), "damaged: 'players'"),
        (edited(players=9), "2 to 4 players"),
        (edited(options={"range": 3}), "range must be a whole number from 40"),
        (edited(options={"reach": 3}), "no option 'reach'"),
        (edited(name=" "), "cannot be empty"),
        (edited(note="x" * 501), "over 500"),
        (edited(note="a\u202eb"), "cannot be shown"),
        (edited(note="\ud800"), "cannot be shown"),
    ],
    ids=lambda value: ascii(value[-30:]),
)
def test_a_bad_file_is_refused_with_the_cause(content, cause):
    with pytest.raises(BadRequest, match=cause):
        read_variant_file(content.encode())


def test_the_preview_follows_the_rules():
    shown = preview("territories", 2, {"range": 310, "deck": "swap:0+attack:9"}, IN_ENGLISH)
    cards = {each["description"]: each for each in shown["cards"]}
    assert "Swap" not in cards
    assert cards["Attack"]["copies"] == 9
    assert "310 mm" in cards["Attack"]["text"]
    assert 'r="310"' in shown["board"]["svg"]
    assert [each["name"] for each in shown["rules"] if each["is_changed"]] == ["deck", "range"]
    numbers = {each["key"]: each["value"] for each in shown["numbers"]}
    assert (numbers["range"], numbers["deck.attack"], numbers["side"]) == (310, 9, 600)
    board = preview("stones", 3, {"rows": 5, "stones": 7}, IN_ENGLISH)["board"]
    assert board["description"] == "A board of 5 rows, and 3 colours of 7 stones."


@pytest.mark.parametrize("seed", range(12))
def test_any_house_rules_can_be_previewed(seed):
    shown = preview("territories", 2 + seed % 3, random_house_rules(Random(seed)), IN_ENGLISH)
    for image in (shown["board"], *shown["cards"]):
        assert len(ElementTree.fromstring(image["svg"])) > 2


def test_a_kit_has_the_variants_name_and_note_as_text(new_client):
    client = new_client()
    named = {"variant": "<b>Short</b> (&) \\", "note": "<font size=90>x</font> {0} " + "word " * 90}
    query = {**named, "option": "stones=4", "players": 2}
    pages = [
        text(page) for page in pages_of(client.get("/page/print/stones.pdf", params=query).content)
    ]
    (page,) = (each for each in pages if "This variant" in each)
    assert named["variant"] in page
    assert "<font size=90>x</font> {0}" in page
    assert page.count("word") == 90
    assert "Stones a colour: 4." in page
    assert (
        client.get("/page/print/stones.pdf", params={**query, "note": "x" * 501}).status_code == 422
    )
