"""Every shipped puzzle."""

from datetime import date, timedelta
from random import Random

import pytest

from sagetable.core.steps import Step
from sagetable.games.registry import GAMES, games_with, puzzle_solving
from sagetable.puzzles.collection import LEVELS, file_of, puzzles_of, write_puzzle
from sagetable.puzzles.ladder import find_puzzle, ladder_of
from sagetable.review.game_report import GRADES
from sagetable.service.puzzle_service import Attempt, attempt_puzzle

pytestmark = pytest.mark.parametrize("game", games_with("puzzles"))
# Browsers store dates and numbers, so a released puzzle keeps its place.
RELEASED = {"stones": ("6i", "5b"), "territories": ("swap p2", "block p2")}


def test_each_is_legal_and_has_one_clear_answer(game):
    solving, rules, notation = puzzle_solving(game), GAMES[game].rules, GAMES[game].notation
    for puzzle in puzzles_of(game):
        view, best = solving.read_position(puzzle.position), notation.read_action(puzzle.best)
        state = rules.sample(view, Random(0))
        assert rules.view(state, view.seat) == view
        rules.advance(state, Step(view.seat, best))
        answers = {action: solving.answer_of(view, action) for action in [best, *view.actions()]}
        right = [action for action, answer in answers.items() if answer in puzzle.right]
        assert best in right
        assert len(set(map(solving.idea_of, right))) == 1, puzzle
        assert set(answers.values()) <= puzzle.right.keys() ^ puzzle.wrong.keys(), puzzle
        assert puzzle.margin >= GRADES["mistake"] * 1000, puzzle
        assert (puzzle.theme in solving.THEMES, puzzle.level in LEVELS) == (True, True)


def test_a_year_has_no_puzzle_twice_and_the_ladder_gives_none_of_them_away(game):
    days = [str(date(2028, 1, 1) + timedelta(each)) for each in range(366)]
    rungs = [rung for theme in ladder_of(game)["themes"] for rung in theme["rungs"]]
    numbers = [str(number) for rung in rungs for number in rung["numbers"]]
    positions = {find_puzzle(game, name).position for name in days + numbers}
    assert len(positions) == len(days + numbers) == len(puzzles_of(game))


def test_each_theme_can_be_practised_at_two_levels_or_more(game):
    for theme in ladder_of(game)["themes"]:
        assert sum(bool(rung["numbers"]) for rung in theme["rungs"]) >= 2, theme


def test_released_puzzles_keep_their_places(game):
    assert tuple(find_puzzle(game, name).best for name in ("2027-03-01", "180")) == RELEASED[game]


def test_the_file_is_what_the_miner_writes(game):
    assert file_of(game).read_text().splitlines() == list(map(write_puzzle, puzzles_of(game)))


def test_each_practice_puzzle_praises_its_answer_with_a_reason(game):
    for number in map(str, range(1, 181)):
        best = find_puzzle(game, number).best
        marked = attempt_puzzle(game, number, Attempt(best))
        sketch = marked["judgement"]["best"]
        assert marked["standing"] == "learnt"
        assert sketch["why"] not in ("", "It looks the most promising.")
        assert bool(sketch["region"]) == best.startswith("move")
