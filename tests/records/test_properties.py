"""Whatever it is given, reading either loads a record or raises `RecordError`."""

import re
from pathlib import Path
from random import Random

from hypothesis import given, reject, settings
from hypothesis import strategies as st

from sagetable import RecordError, load, new_game
from sagetable.records.reading import read_record
from sagetable.records.writing import write_record

SAMPLES = Path(__file__).parents[1] / "samples" / "records"
SAMPLE = (SAMPLES / "format-1.txt").read_bytes()
TERRITORIES_SAMPLE = (SAMPLES / "territories-format-1.txt").read_bytes()
quick = settings(max_examples=200, derandomize=True, database=None, deadline=None)
scraps = st.binary(max_size=4) | st.text('123456789abdx-,:#="\n\r \u201c', max_size=6).map(
    str.encode
)


def assert_loads_and_rewrites_or_is_refused(source):
    try:
        game, notes = read_record(source)
    except RecordError as error:
        line, reason = error.line, error.reason
    else:
        text = write_record(game, notes)
        again = read_record(text)
        assert (again.game.setup, again.game.steps) == (game.setup, game.steps)
        assert write_record(*again) == text
        return
    assert 1 <= line <= len(source) + 1
    assert reason.isprintable()


@quick
@given(st.binary() | st.text(st.characters()))
def test_anything_at_all(source):
    assert_loads_and_rewrites_or_is_refused(source)


@quick
@given(st.lists(st.tuples(st.integers(0, len(SAMPLE)), st.integers(0, 8), scraps), max_size=3))
def test_a_good_record_with_typing_slips(slips):
    source = SAMPLE
    for start, length, scrap in slips:
        source = source[:start] + scrap + source[start + length :]
    assert_loads_and_rewrites_or_is_refused(source)


def test_a_territories_record_with_any_word_swapped_for_another_of_its_words():
    random, words = Random(1), re.split(rb"([\w-]+)", TERRITORIES_SAMPLE)
    for index in 2 * [*range(1, len(words), 2)]:
        other = random.choice([b"", *words[1::2]])
        assert_loads_and_rewrites_or_is_refused(
            b"".join([*words[:index], other, *words[index + 1 :]])
        )


def test_a_good_record_cut_at_any_byte():
    for length in range(len(SAMPLE)):
        assert_loads_and_rewrites_or_is_refused(SAMPLE[:length])


names = st.text(st.characters(categories=["L", "N", "P", "S", "Zs"]), min_size=1, max_size=8)
awkward_names = st.text('a ,"#:\u201c\u201d\u201e\u200d\u200b', min_size=1, max_size=6)


@quick
@given(st.lists(names | awkward_names, min_size=2, max_size=4))
def test_any_names_that_a_game_takes_come_back_from_its_record(players):
    try:
        game = new_game("stones", players, seed=1)
    except ValueError:
        reject()
    assert load(game.record().encode()).names == game.names
