import json

import pytest
from playwright.sync_api import expect

from sagetable.core.lesson_progress import find_lesson
from sagetable.games.registry import GAMES
from tests.web.support.axe import expect_accessible
from tests.web.support.learner import Learner

STONES, TERRITORIES = GAMES["stones"], GAMES["territories"]
# What a browser holds after the Territories course as it was first released.
FIRST_COURSE = """moving declaring escaping blocking anti-block wind fire water earth thunder
    reviving swapping events forcing last-round last-clan"""


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_newcomer_clicks_through_every_lesson_into_a_game_against_novice(player, server, game):
    learner, page = Learner(player), player.page
    page.goto(server.url)
    learn = player.find(f"game-card-{game.name}", "learn")
    learn.click()
    for lesson in game.lessons:
        learner.take(lesson)
        learner.keys("Enter")  # the way on has the focus
    learner.find("play-first-game").click()
    page.wait_for_url("**/t/*")
    assert [seat["bot"] for seat in learner.table()["seats"]] == [None, "novice"]

    page.goto(server.url)
    expect(learn).to_have_accessible_name(f"Lessons: {game.title}")
    expect(page.get_by_test_id("my-games").locator("li")).to_have_count(1)


def test_a_miss_gets_a_reason_and_another_try_and_progress_is_kept(phone, server):
    learner, page = Learner(phone, touch=True), phone.page
    lesson = find_lesson(STONES, "sandwiches")
    first, second = lesson.exercises
    learner.open("stones", lesson.name)
    learner.answer(first)
    learner.expect_coach_says(second.instruction)
    expect_accessible(page)
    learner.cell("3a").tap()
    expect(learner.find("aside").locator("[data-rule=S5]")).to_be_in_viewport()
    learner.cell("8a").tap()
    learner.expect_coach_says(second.requirements[0].feedback)
    expect(learner.find("try-again")).to_be_in_viewport(ratio=1)
    expect_accessible(page)
    learner.find("try-again").tap()
    learner.answer(second)
    learner.expect_coach_says(lesson.conclusion)
    assert [line for line in learner.log() if "8a" in line] == []

    page.goto(server.url)
    learn = learner.find("game-card-stones", "learn")
    expect(learn).to_have_text("Continue learning (1/7)")
    learn.tap()
    learner.expect_coach_says(STONES.lessons[0].exercises[0].instruction)
    learner.find("lessons").tap()
    expect(learner.find("lesson-sandwiches")).to_have_accessible_name("Sandwiches, done")
    expect_accessible(page)
    learner.find(f"lesson-{STONES.lessons[-1].name}").tap()
    learner.take(STONES.lessons[-1])
    learner.find("finish-lessons").tap()
    expect(page.get_by_role("dialog")).to_contain_text("lessons that you skipped")
    expect_accessible(page)


@pytest.mark.parametrize("size", [(360, 640), (640, 360)], ids=["upright", "sideways"])
def test_a_move_and_a_skill_are_learnt_by_taps(phone, size):
    learner = Learner(phone, touch=True)
    phone.page.set_viewport_size({"width": size[0], "height": size[1]})
    learner.open("territories", "wind")
    for name in ("wind", "fire"):
        learner.take(find_lesson(TERRITORIES, name))
        expect(learner.find("next-lesson")).to_be_in_viewport(ratio=1)
        learner.find("next-lesson").tap()


def test_the_wipe_is_learnt_by_a_tap(phone):
    learner = Learner(phone, touch=True)
    learner.open("stones", "wipe")
    learner.take(find_lesson(STONES, "wipe"))
    assert "the board is wiped" in learner.log()[-1]


def test_someone_who_finished_a_shorter_course_is_left_only_the_new_lessons(phone, server):
    learner, page = Learner(phone, touch=True), phone.page
    page.goto(server.url)
    page.evaluate(
        "names => { localStorage['sagetable.learnt.territories'] = names; }",
        json.dumps(FIRST_COURSE.split()),
    )
    page.reload()
    learn = learner.find("game-card-territories", "learn")
    expect(learn).to_have_text("Continue learning (16/20)")
    learn.tap()
    for name in ("double-move", "pausing", "torrent", "deploying"):
        learner.take(find_lesson(TERRITORIES, name))
        expect(learner.find("next-lesson")).to_be_in_viewport(ratio=1)
        learner.find("next-lesson").tap()
    page.goto(server.url)
    expect(learn).to_have_text("Lessons")


def test_lessons_are_learnt_by_keys_alone(player):
    learner = Learner(player)
    moving, declaring = TERRITORIES.lessons[:2]
    learner.open("territories")
    learner.expect_coach_says(moving.exercises[0].instruction)
    expect(player.page.locator("lesson-page > table-announcer")).to_contain_text(
        moving.exercises[0].instruction
    )
    learner.keys("Tab", "Enter", *["ArrowRight"] * 6, "Enter")
    learner.expect_coach_says(moving.conclusion)
    expect(learner.find("next-lesson")).to_have_accessible_description(moving.conclusion)
    expect_accessible(player.page)
    learner.keys("Enter")
    learner.expect_coach_says(declaring.exercises[0].instruction)
    learner.keys("Enter", "Enter")
    learner.expect_coach_says(declaring.conclusion)


def test_an_unknown_game_has_no_lessons(player):
    Learner(player).open("chess")
    expect(player.find("error-page")).to_contain_text("There is no game of that name.")
