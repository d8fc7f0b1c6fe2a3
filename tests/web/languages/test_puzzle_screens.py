"""The puzzles' screens, checked as `test_screens.py` checks the others."""

from sagetable.puzzles.ladder import find_puzzle
from tests.server.routes.test_review_routes import MISSED_CAPTURE
from tests.web.languages import test_screens
from tests.web.support.puzzles import DAY, Solver, first_for_practice
from tests.web.support.review import await_review, paste

phone, check = test_screens.phone, test_screens.check


def test_the_daily_puzzle_and_a_past_mistake(phone, check):
    solver, puzzle = Solver(phone, touch=True), find_puzzle("stones", DAY)
    solver.open("stones")
    check("coach")
    solver.miss(next(iter(puzzle.wrong)))
    check("try-again")
    solver.find("try-again").tap()
    solver.choose_cell(puzzle.best)
    check("share-result")
    solver.find("share-result").tap()
    check("result-dialog")
    paste(phone, MISSED_CAPTURE)
    await_review(phone)
    solver.find("retry-mistakes-0").tap()
    solver.miss("7e")
    check("coach")


def test_the_ladder_and_a_region(phone, check):
    solver = Solver(phone, touch=True)
    number, _ = first_for_practice("territories", lambda each: each[:2] == ("escape", 1))
    solver.open("territories", f"#practice={number}")
    check("coach")
    solver.choice("wait").tap()
    check("show-answer")
    solver.find("show-answer").tap()
    check("next-puzzle")
    solver.find("practice").tap()
    check("rung-escape-1")
