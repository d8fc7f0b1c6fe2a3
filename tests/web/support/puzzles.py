"""Someone solving puzzles, on a day that the test chooses."""

from datetime import datetime

from playwright.sync_api import expect

from sagetable.puzzles.collection import DAYS, puzzles_of
from sagetable.service.puzzle_service import Attempt, attempt_puzzle
from tests.web.support.territories_player import TerritoriesPlayer

DAY = "2027-03-01"


def first_for_practice(game, is_wanted):
    """Its number in the ladder, and the puzzle."""
    numbered = enumerate(puzzles_of(game)[DAYS:], 1)
    return next((number, puzzle) for number, puzzle in numbered if is_wanted(puzzle))


def well_inside(number):
    """The middle of the widest strip of a Territories puzzle's region."""
    best = attempt_puzzle("territories", str(number), Attempt(reveal=True))["judgement"]["best"]
    left, top, width, height = max(best["region"][1:-1], key=lambda strip: strip[2])
    return left + width / 2, top + height / 2


class Solver(TerritoriesPlayer):
    def __init__(self, player, touch=False, day=DAY):
        super().__init__(player, touch)
        self.coach = self.find("coach")
        self.set_day(day)

    def set_day(self, day):
        self.page.clock.set_fixed_time(datetime.fromisoformat(f"{day}T12:00"))

    def open(self, game, part=""):
        self.page.goto(f"{self.server.url}/puzzles/{game}{part}")
        self.expect_standing("asked")

    def expect_standing(self, standing):
        expect(self.coach).to_have_attribute("data-standing", standing)

    def choose_cell(self, cell):
        self.expect_standing("asked")
        self.press(self.cell(cell))
        if self.touch and self.cells("captured"):
            self.press(self.cell(cell))  # the first tap only previewed the capture

    def miss(self, cell):
        self.choose_cell(cell)
        self.expect_standing("missed")

    def move(self, element, point):
        self.press(self.choice(element))
        self.press_at(point)
        if self.touch:
            self.press(self.choice("move-here"))
