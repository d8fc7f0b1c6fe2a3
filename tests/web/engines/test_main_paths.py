"""The main paths through the app, in both editions, in the engines of Firefox and of Safari."""

import pytest
from selenium.webdriver import Keys

from sagetable.games.registry import GAMES
from sagetable.tables.jobs import TIME_LIMITS
from tests.support.tables import Seated
from tests.web.engines.visitor import NARROW, by_id
from tests.web.support.positions import deck_of

ENDING = "dialog.ending"
PLAY_STONES = f"{by_id('game-card-stones')} {by_id('play')}"


def review_the_game(visitor):
    visitor.click(by_id("review"))
    visitor.see("key-moments")
    visitor.reload()
    visitor.click(by_id("to-end"))
    visitor.see(".commentary", "This is the last position.")


def test_an_error_in_a_page_is_noticed_even_after_a_reload(served, server):
    faulty = server.db_path.parent / "web" / "faulty.js"
    faulty.write_text("Promise.reject(new TypeError('later')); throw new TypeError('at once');")
    served.go("/")
    served.see(PLAY_STONES)
    served.run("""() => document.head.append(
      Object.assign(document.createElement("script"), { src: "/static/web/faulty.js" }))""")
    served.wait_for(lambda: served.run("() => sessionStorage.errors?.includes('later')"))
    served.reload()
    assert served.take_errors() == ["TypeError: at once", "TypeError: later"]


def test_a_whole_game_of_stones_from_the_form_with_a_reload_and_a_review(visitor):
    visitor.go("/")
    visitor.click(PLAY_STONES)
    visitor.click("house-rules summary")
    stones = visitor.see("input[name=stones]")
    stones.clear()
    stones.send_keys("2")
    visitor.click(by_id("start-game"))
    visitor.await_turn()
    assert visitor.table()["options"]["stones"] == 2

    visitor.place()
    visitor.await_turn()
    visitor.reload()
    while visitor.await_turn():
        visitor.expect_servers_position()
        visitor.place()
    table = visitor.table()
    visitor.see(ENDING, f"{table['seats'][table['winner']]['name']} wins!")
    visitor.expect_servers_position()
    review_the_game(visitor)


def test_a_whole_game_of_territories_with_a_reload_and_a_review(visitor):
    options = {"rounds": 2, "deck": deck_of("double-move"), "move": 120, "hand_size": 6}
    options["without"] = "p1.wind+p2.thunder"
    visitor.sit_at("territories", ["me", "novice"], options=options)
    visitor.await_turn()
    visitor.answering()
    visitor.click(by_id("ready"))
    visitor.await_turn()
    visitor.reload()
    visitor.await_turn()
    before = visitor.spots()
    while visitor.await_turn():
        visitor.expect_servers_position()
        visitor.answering()
        if visitor.shown("[data-key=pass]"):
            visitor.click("[data-key=pass]")
        else:
            x, y = visitor.spots()["p1.fire"]
            visitor.click_field([x, y])
            visitor.click_field([x + 50, y + 50])
    visitor.see(ENDING, "wins!")
    visitor.expect_servers_position()
    assert visitor.spots()["p1.fire"] != before["p1.fire"]
    review_the_game(visitor)


@pytest.mark.parametrize("game", GAMES)
def test_bots_play_an_animated_game_to_its_end(served, client, game):
    options = {"stones": {"stones": 1}, "territories": {"rounds": 1}}[game]
    host = Seated.create(client, ["novice", "open"], game, options=options)
    served.go(f"/t/{host.id}")
    served.see(by_id("waiting-room"))
    host.do("POST", "start", bot="novice")
    served.see(ENDING, "wins!")
    served.expect_servers_position()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_lesson_is_learnt_by_clicking_where_the_ring_points(visitor, game):
    lesson = game.lessons[0]
    visitor.go(f"/learn/{game.name}")
    for exercise in lesson.exercises:
        visitor.see("lesson-coach", exercise.instruction)
        for name in exercise.presses:
            visitor.click_ring(name)
            if "," in name:
                break  # a mouse moves the piece at once, with nothing to confirm
    visitor.see("lesson-coach", lesson.conclusion)


def test_a_friend_joins_by_link_in_a_narrow_window_and_chats(served, client):
    host = Seated.create(client, ["me", "open"], name="Ann", options={"colours": 1, "stones": 2})
    served.driver.set_window_size(*NARROW)
    served.go(f"/t/{host.id}")
    served.see("waiting-room input:not([readonly])").send_keys("Bo", Keys.ENTER)
    served.click(by_id("open-chat"))
    served.see("table-chat input").send_keys("Good luck", Keys.ENTER)
    served.see("table-chat p", "Bo: Good luck")
    served.reload()
    while not (table := host.read())["over"]:
        if table["prompts"]:
            host.play()
        else:
            served.answered = table["step"] - 1
            served.await_turn()
            served.place()
            host.wait_until(lambda now: now["step"] > served.answered)
    served.see(ENDING, f"{table['seats'][table['winner']]['name']} wins!")
    served.expect_servers_position()


def test_play_goes_on_when_a_timer_runs_out(visitor):
    visitor.sit_at("stones", ["me", "me"], time_limit=TIME_LIMITS[0])
    visitor.await_turn()
    visitor.answering()
    visitor.see("table-log li[data-kind=time-out]")
    visitor.see(f"game-view[data-state=asking]:not([data-step='{visitor.answered}'])")
    assert "undefined" not in visitor.text("body")


def test_a_shared_screen_shows_no_hand_after_back(visitor):
    visitor.sit_at("territories", ["me", "me"], options={"deck": deck_of("block")})
    for _ in range(2):
        visitor.await_turn()
        visitor.answering()
        visitor.click(by_id("ready"))
    visitor.await_turn()
    visitor.click(by_id("lift-cover"))
    visitor.see("[data-card]")

    visitor.click("a.brand")
    visitor.see(PLAY_STONES)
    visitor.driver.back()
    visitor.see("game-view")
    assert not visitor.shown("[data-card]")
    visitor.see(by_id("lift-cover"))
    assert not visitor.shown("[data-card]")
    # Firefox caches no page that has an open socket. The standalone edition has one document.
    if visitor.client and visitor.driver.name != "firefox":
        assert visitor.run("() => window.cameFromCache")


def test_after_one_visit_a_game_goes_on_offline(first_visitor):
    # With fewer stones, the game may end before a second choice.
    first_visitor.sit_at("stones", ["me", "sage"], options={"stones": 7})
    first_visitor.await_turn()
    first_visitor.place()
    first_visitor.await_turn()
    step = first_visitor.table()["step"]
    first_visitor.see("html[data-offline=ready]:not(:has(.offline-notice:empty))")
    first_visitor.host.is_down = True
    try:
        first_visitor.go("/")
        first_visitor.click(by_id("resume-game"))
        first_visitor.await_turn()
        assert first_visitor.table()["step"] == step
        while first_visitor.await_turn():
            first_visitor.place()
        review_the_game(first_visitor)
    finally:
        first_visitor.host.is_down = False


def test_a_standalone_game_that_was_left_blocks_no_other_and_goes_on_after_back(standalone):
    standalone.sit_at("stones", ["me", "me"])
    standalone.await_turn()
    first = standalone.driver.current_url
    standalone.sit_at("stones", ["me", "me"])
    standalone.await_turn()
    standalone.run("() => history.go(-2)")
    standalone.wait_for(lambda: standalone.driver.current_url == first)
    standalone.await_turn()
    standalone.place()
    assert standalone.await_turn()
