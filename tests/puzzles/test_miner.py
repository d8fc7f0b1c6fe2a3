"""The script that makes the puzzles, on tiny runs."""

import numpy as np
import pytest

pytest.importorskip("numba")

from sagetable.games.registry import games_with, puzzle_mining, puzzle_solving
from sagetable.games.territories.puzzles import mining as territories_mining
from sagetable.games.territories.rules import engine
from sagetable.puzzles.collection import puzzles_of, read_puzzle
from scripts.mine_puzzles.__main__ import write_puzzles
from scripts.mine_puzzles.judging import confirm


@pytest.mark.parametrize("game", games_with("puzzles"))
def test_a_seed_gives_the_same_puzzles_even_if_the_run_is_stopped(game, tmp_path):
    whole, resumed = tmp_path / "whole.tsv", tmp_path / "resumed.tsv"
    write_puzzles(game, 7, 4, tmp_path / "a", whole)
    write_puzzles(game, 7, 1, tmp_path / "b", resumed)
    with (tmp_path / "b" / f"{game}-7.jsonl").open("a") as journal:
        journal.write('[12, ["cut sh')
    write_puzzles(game, 7, 4, tmp_path / "b", resumed)
    assert resumed.read_text() == whole.read_text()
    margins = [read_puzzle(line).margin for line in whole.read_text().splitlines()]
    assert (len(margins), min(margins) >= 40) == (4, True)


@pytest.mark.parametrize("game", games_with("puzzles"))
def test_the_widest_margin_is_found_again_from_the_stored_position(game):
    puzzle, solving = max(puzzles_of(game), key=lambda each: each.margin), puzzle_solving(game)
    view = solving.read_position(puzzle.position)
    assert puzzle_mining(game).write_position(view) == puzzle.position
    assert solving.answer_of(view, confirm(view, 99).best) in puzzle.right


def test_a_position_with_two_equal_answers_is_rejected():
    """Ruby captures one Sapphire on 5a, or its mirror image on 5i."""
    read = puzzle_solving("stones").read_position
    assert confirm(read("3a 3i||4a 4i||0|113"), 1) is None
    assert str(confirm(read("3a 3i||4a||0|113"), 1).best) == "5a"


def test_the_search_does_not_depend_on_the_rivals_hand(monkeypatch):
    view = puzzle_solving("territories").read_position(puzzles_of("territories")[0].position)
    search = view, view.actions()[:3], territories_mining.FINDING, 5
    first, sample = territories_mining.play_out(*search), engine.sample
    hands = []

    def other_sample(view, random):
        hands.append(sample(view, random).secrets.hands)
        hands.append((state := sample(view, random)).secrets.hands)
        return state

    monkeypatch.setattr(engine, "sample", other_sample)
    assert np.array_equal(territories_mining.play_out(*search), first)
    assert hands[0] != hands[1]
