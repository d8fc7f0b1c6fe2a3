from playwright.sync_api import expect

from sagetable.puzzles.ladder import find_puzzle
from tests.server.routes.test_review_routes import MISSED_CAPTURE
from tests.web.support.axe import expect_accessible
from tests.web.support.player import Player
from tests.web.support.puzzles import DAY, Solver, first_for_practice, well_inside
from tests.web.support.review import await_review, paste

NEXT_DAY = "2027-03-02"


def test_the_daily_puzzle_keeps_its_tries_and_its_streak_and_shares_no_answer(phone):
    solver, puzzle, page = Solver(phone, touch=True), find_puzzle("stones", DAY), phone.page
    solver.open("stones")
    expect_accessible(page)
    solver.miss(next(iter(puzzle.wrong)))
    expect(solver.coach).to_contain_text("That cuts your chance of winning from about")
    expect(page.locator(".move.better")).to_have_count(0)
    expect(solver.find("show-answer")).to_have_count(0)
    page.reload()
    expect(solver.find("coach-heading")).to_have_text("2 tries left")
    solver.choose_cell(puzzle.best)
    expect(solver.coach).to_contain_text(f"Best: Place on {puzzle.best}.")
    page.reload()
    solver.expect_standing("learnt")

    solver.set_day(NEXT_DAY)
    page.reload()
    solver.choose_cell(find_puzzle("stones", NEXT_DAY).best)
    solver.find("share-result").tap()
    shared = f"Sage Stones, puzzle of Mar 2, 2027: ✓ Streak: 2 days. {page.url}"
    expect(solver.find("result-text")).to_have_value(shared)
    expect_accessible(page)


def test_a_third_miss_shows_the_answer_and_a_lost_request_costs_no_try(player):
    solver, puzzle, page = Solver(player), find_puzzle("stones", DAY), player.page
    first, second, third, *_ = puzzle.wrong
    solver.open("stones")
    page.route("**/page/puzzles/stones/*", lambda route: route.abort(), times=1)
    for cell, left in ((first, "2 tries left"), (second, "1 try left")):
        solver.miss(cell)
        expect(solver.find("try-again")).to_be_focused()
        page.keyboard.press("Enter")
        expect(solver.find("coach-heading")).to_have_text(left)
    solver.miss(third)
    expect(page.locator(f'.move.better [data-on="{puzzle.best}"] .chosen')).to_be_visible()
    solver.find("share-result").click()
    expect(solver.find("result-dialog")).to_contain_text("✗ ✗ ✗")
    expect(solver.find("result-dialog")).not_to_contain_text("Streak")


def test_the_ladder_leads_to_a_region_and_counts_only_what_was_solved(phone):
    solver, page = Solver(phone, touch=True), phone.page
    number, puzzle = first_for_practice("territories", lambda each: each[:2] == ("escape", 1))
    solver.open("territories")
    solver.find("practice").tap()
    expect_accessible(page)
    solver.find("rung-escape-1").tap()
    page.wait_for_url(f"**#practice={number}")
    solver.choice("wait").tap()
    solver.find("show-answer").tap()
    expect(page.locator(".move.better .region")).to_be_visible()
    expect_accessible(page)
    solver.find("practice").tap()
    expect(solver.find("rung-escape-1")).to_contain_text("0/")
    solver.find("rung-escape-1").tap()
    solver.expect_standing("asked")
    solver.move(puzzle.best.split()[1], well_inside(number))
    solver.expect_standing("learnt")
    solver.find("next-puzzle").tap()
    expect(solver.find("puzzle-heading")).to_contain_text("Easy: 2 of")
    solver.find("practice").tap()
    expect(solver.find("rung-escape-1")).to_contain_text("1/")


def test_a_review_leads_to_its_players_mistakes_and_back(player):
    solver = Solver(player)
    paste(player, MISSED_CAPTURE)
    await_review(player)
    solver.find("retry-mistakes-0").click()
    expect(solver.find("puzzle-heading")).to_contain_text("Mistake 1 of")
    solver.miss("7e")
    expect(solver.coach).to_contain_text("That gives away about")
    player.page.reload()
    solver.choose_cell("7d")
    expect(solver.coach).to_contain_text("Better: Place on 7d. Takes one")
    solver.find("back-to-review").click()
    await_review(player)


def test_an_unknown_puzzle_says_so(player):
    player.page.goto(f"{player.server.url}/puzzles/stones#practice=9999")
    expect(player.find("error-page")).to_contain_text("There is no puzzle 9999.")


def come_back(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_pages_left_open_follow_another_tab_and_the_new_day(player):
    solver, puzzle = Solver(player), find_puzzle("stones", DAY)
    other, front = (Player(player.page.context.new_page(), player.server) for _ in range(2))
    front.page.goto(player.server.url)
    link = front.find("game-card-stones", "puzzles")
    expect(link).to_have_text("Daily puzzle")
    Solver(other).open("stones")
    solver.open("stones")
    solver.miss(next(iter(puzzle.wrong)))
    expect(other.find("coach-heading")).to_have_text("2 tries left")
    Solver(other).choose_cell(puzzle.best)
    solver.expect_standing("learnt")
    expect(link).to_have_text("Puzzles")

    solver.set_day(NEXT_DAY)
    come_back(front.page)
    expect(link).to_have_text("Daily puzzle · 1 day")
    come_back(player.page)
    solver.choose_cell(find_puzzle("stones", NEXT_DAY).best)
    expect(solver.coach).to_contain_text("Streak: 2 days.")


def test_no_move_is_previewed_until_the_player_points_at_one(player):
    solver, page = Solver(player), player.page
    solver.open("stones")
    expect(page.locator(".cell.legal").first).to_be_visible()
    expect(solver.find("puzzle-heading")).to_be_focused()
    solver.tab_to(page.locator('[data-cell][tabindex="0"]'))
    page.keyboard.press("Enter")
    expect(solver.coach).not_to_have_attribute("data-standing", "asked")


def test_an_empty_rung_keeps_its_place_and_there_is_one_way_to_pass(phone):
    solver = Solver(phone, touch=True)
    number, _ = first_for_practice("territories", lambda each: each.theme == "block")
    solver.open("territories", f"#practice={number}")
    expect(solver.choice("pass")).to_be_visible()
    expect(solver.find("pass-for-the-rest")).to_be_hidden()
    solver.find("practice").tap()
    expect(solver.find("empty-rung")).to_contain_text("Medium")
