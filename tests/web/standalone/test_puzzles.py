from playwright.sync_api import expect

from sagetable.puzzles.ladder import find_puzzle
from tests.web.support.offline import await_stored
from tests.web.support.puzzles import DAY, Solver, first_for_practice


def test_puzzles_of_both_games_are_solved_offline(phone, server):
    solver, page = Solver(phone, touch=True), phone.page
    page.goto(server.url)
    await_stored(page)
    server.is_down = True

    page.goto(f"{server.url}/?page=puzzles/stones")
    solver.choose_cell(find_puzzle("stones", DAY).best)
    expect(solver.coach).to_contain_text("Streak: 1 day.")

    number, _ = first_for_practice("territories", lambda each: each.theme == "escape")
    page.goto(f"{server.url}/?page=puzzles/territories#practice={number}")
    solver.choice("wait").tap()
    expect(solver.coach).to_contain_text("That cuts your chance of winning")
    solver.find("show-answer").tap()
    expect(page.locator(".move.better .region")).to_be_visible()
