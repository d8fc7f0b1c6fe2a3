import json
from pathlib import Path

from playwright.sync_api import expect

from tests.web.support.axe import expect_accessible
from tests.web.support.companion import enter, expect_entries, expect_out, start
from tests.web.support.player import Player

SAMPLES = Path(__file__).parents[2] / "samples"
KEY = "sagetable.companion.1.territories"
FITS = "document.documentElement.scrollWidth <= 360"
NOTE_WAKE_LOCKS = """window.locks = 0;
Object.defineProperty(navigator, "wakeLock", {
  value: { request: async () => ({ released: !++window.locks, release() { window.locks-- } }) },
});"""


def open_companion(player, stored=None, game="territories"):
    for key, value in (stored or {}).items():
        player.page.add_init_script(f"localStorage[{key!r}] ??= {json.dumps(json.dumps(value))}")
    player.page.goto(f"{player.server.url}/companion/{game}")


def test_a_round_is_led_undone_and_outlives_a_reload_and_a_lost_request(phone):
    page = phone.page
    page.add_init_script(NOTE_WAKE_LOCKS)
    open_companion(phone)
    expect(phone.find("companion-setup")).to_be_visible()
    expect_accessible(page)
    start(phone, "Ann", "<b>Bo</b>")
    page.wait_for_function("() => window.locks === 1")
    enter(phone, "throw-off p1", "done", "block", "p2")
    expect(phone.find("standing-0")).to_contain_text("Blocked by <b>Bo</b>")
    expect_accessible(page)
    enter(phone, "attack", "p1.fire", "attack")
    expect_accessible(page)
    assert page.evaluate(FITS)
    enter(phone, "p2.water", "done", "yes", "no")

    page.route("**/page/companion/*", lambda route: route.abort(), times=1)
    page.locator("[data-entry=counter]").tap()
    expect(phone.find("problem")).to_have_text("The server is not answering.")
    enter(phone, "counter")
    page.reload()
    expect_out(phone, "p1.fire")
    expect(phone.find("standing-1")).to_contain_text("1 knockout point")
    phone.find("undo").tap()
    expect_out(phone)


def test_what_happens_now_cites_the_rules_and_is_closed_or_applied(player):
    open_companion(player)
    start(player)
    strike = "try", "p1.fire", "burn", "p2.wind", "nobody", "yes"
    enter(player, *strike, "no")
    expect_accessible(player.page)
    player.find("news").locator("[data-rule=T19]").click()
    expect(player.find("rulebook-dialog").locator("#T19")).to_be_in_viewport()
    player.find("close-dialog").click()
    player.find("cancel").click()
    expect_entries(player, 0)
    expect_out(player)
    enter(player, *strike, "yes")
    player.find("draw-lots").click()
    expect(player.find("news")).to_contain_text("wins the throw-off over Flame Burn")
    player.find("undo").click()
    expect_entries(player, 7)
    enter(player, "throw-off p1", "burn p2.earth", "apply")
    expect_out(player, "p2.wind", "p2.earth")


def test_a_variant_with_a_timer_is_played_to_its_tie_break_by_keyboard(player):
    variant = {"name": "Blitz", "game": "territories", "players": 3, "options": {"rounds": 1}}
    page = player.page
    page.clock.install()
    open_companion(player, {"sagetable.variants.1": [{**variant, "id": "a1", "saved": 0}]})
    player.find("variant").select_option("a1")
    player.find("timer").select_option("45")
    start(player, "Ann", "Bo", "Cy")
    enter(player, "throw-off p1", "done", "done")
    expect(player.find("time-up")).to_be_empty()
    page.clock.fast_forward(46_000)
    expect(player.find("time-up")).to_contain_text("Time is up")
    player.find("restart-timer").click()
    expect(player.find("time-up")).to_be_empty()
    for count in (4, 5, 6):
        for _ in range(8):
            page.keyboard.press("Tab")
            if page.locator("[data-entry=done]:focus").count():
                break
        page.keyboard.press("Enter")
        expect_entries(player, count)
    expect(player.find("news")).to_contain_text("Ann, Bo and Cy tie for the most pieces")
    enter(player, "throw-off p3")
    expect(player.find("news")).to_contain_text("Cy wins by throw-off.")


def test_a_stored_game_opens_and_a_new_one_can_be_undone(player):
    sample = json.loads((SAMPLES / "companions" / "browser-1.json").read_text(encoding="utf-8"))
    open_companion(player, {KEY: sample[KEY]})
    expect(player.find("news")).to_contain_text(sample["ending"])
    player.find("new-game").click()
    start(player)
    player.find("undo").click()
    expect(player.find("news")).to_contain_text(sample["ending"])


def second_tab(player):
    other = Player(player.page.context.new_page(), player.server)
    open_companion(other)
    return other


def test_a_game_started_in_another_tab_meanwhile_is_not_lost_to_a_new_one(player):
    open_companion(player)
    expect(player.find("companion-setup")).to_be_visible()
    player.page.evaluate("addEventListener('storage', () => { window.heard = -~window.heard; })")
    other = second_tab(player)
    start(other)
    enter(other, "throw-off p1")
    player.page.wait_for_function("() => window.heard >= 2")
    start(player)
    expect_entries(other, 0)
    expect(player.find("undo")).to_be_enabled()
    player.find("undo").click()
    expect_entries(player, 1)


def test_a_page_that_comes_back_from_the_history_catches_up(player):
    open_companion(player)
    start(player)
    player.page.evaluate(
        """(key) => {
          const game = { ...JSON.parse(localStorage[key]), entries: ["throw-off p1"] };
          localStorage[key] = JSON.stringify(game);
          dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
        }""",
        KEY,
    )
    expect_entries(player, 1)


def test_a_tap_on_a_question_that_another_tab_has_answered_is_dropped(player):
    open_companion(player)
    start(player)
    enter(player, "throw-off p1")
    other, held = second_tab(player), []
    player.page.route("**/page/companion/*", lambda route: held.append(route), times=1)
    with player.page.expect_request("**/page/companion/*"):
        expect_entries(other, 1)
        enter(other, "done")
    player.page.locator("[data-entry=done]").click()
    held[0].continue_()
    expect_entries(player, 2)
    enter(player, "block", "p2")
    expect_entries(other, 4)


def test_a_game_is_not_given_up_because_one_request_was_refused(player):
    open_companion(player)
    start(player)
    enter(player, "throw-off p1")
    refusal = {"status": 409, "json": {"error": "Busy."}}
    player.page.route("**/page/companion/*", lambda route: route.fulfill(**refusal), times=1)
    player.page.reload()
    expect(player.find("unreadable")).to_contain_text("Busy.")
    player.find("back-to-game").click()
    expect_entries(player, 1)


def test_a_damaged_game_and_a_game_with_no_companion_are_explained(player):
    open_companion(player, {KEY: {"names": ["", ""], "options": {}, "entries": ["nonsense"]}})
    expect(player.find("unreadable")).to_contain_text("Entry 1, 'nonsense', does not fit")
    start(player)
    open_companion(player, game="stones")
    expect(player.find("error-page")).to_contain_text("has no companion")


def test_trying_a_strike_does_not_restart_the_timer(player):
    page = player.page
    page.clock.install()
    open_companion(player)
    player.find("timer").select_option("45")
    start(player)
    enter(player, "throw-off p1", "done", "done")
    page.clock.fast_forward(46_000)
    enter(player, "try")
    player.find("cancel").click()
    expect_entries(player, 3)
    page.clock.fast_forward(1)
    assert player.find("time-up").text_content().startswith("Time is up")
    enter(player, "done")
    page.clock.fast_forward(1)
    assert player.find("time-up").text_content() == ""
