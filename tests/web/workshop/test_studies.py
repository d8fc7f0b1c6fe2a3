import re

import pytest
from playwright.sync_api import expect

from tests.web.languages.test_screens import LANGUAGE, faults_on, save_picture
from tests.web.support.axe import expect_accessible
from tests.web.support.workshop import await_verdict, downloaded, new_variant, run_study

SLOW = {"timeout": 240_000}


def test_a_change_is_studied_beside_a_game_that_people_played(phone):
    page = phone.page
    new_variant(phone, "stones", "<i>Short</i>", stones=2)
    phone.find("play-variant").click()
    phone.find("seat-kind-2").select_option("me")
    phone.submit_form()
    while phone.await_turn():
        phone.place()
    page.go_back()

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    phone.find("study-variant").click()
    expect(phone.find("question-change")).to_be_checked()
    expect(phone.find("sweep-goal")).to_be_hidden()
    expect_accessible(page)
    phone.find("study-margin").select_option("5")
    phone.find("study-bot").select_option("adept")
    expect(phone.find("study-margin")).to_have_value("5")
    page.route("**/page/studies", lose_the_answer, times=1)
    phone.find("run-study").click()
    expect(phone.find("study-form", "problem")).to_contain_text("not answering")
    phone.find("run-study").click()
    await_verdict(phone)
    expect(phone.find("headline")).to_contain_text("With “<i>Short</i>”, ")
    expect(phone.find("checks")).to_contain_text("novice")
    expect(phone.find("people-note")).to_contain_text("1 game of “<i>Short</i>”", **SLOW)
    expect(page.locator("[data-row=length] .bar")).to_contain_text(
        ["Standard rules", "<i>Short</i>", "People, in just 1 game"]
    )
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect_accessible(page)
    assert "stones = 2" in downloaded(phone, "export-toml").path().read_text("utf-8")
    assert downloaded(phone, "export-csv").path().read_text("utf-8").startswith("index,variant")
    assert "&lt;i&gt;Short" in downloaded(phone, "export-html").path().read_text("utf-8")

    phone.find("headline", "sample-game").click()
    expect(phone.find("review-view")).to_be_visible()
    page.go_back()
    phone.find("to-workshop").click()
    expect(phone.find("listed-study")).to_have_count(1)
    phone.find("listed-study").click()
    phone.find("delete-study").click()
    phone.find("confirm-yes").click()
    expect(phone.find("saved-variant")).to_be_visible()
    expect(phone.find("listed-study")).to_have_count(0)


def test_the_figures_of_one_variant_are_never_shown_without_its_name(player):
    new_variant(player, "stones", "Endless", rows=4, stones=20)
    run_study(player, "change")
    await_verdict(player)
    expect(player.find("headline")).to_contain_text("may never end. With “Endless”")
    expect(player.page.locator("[data-row=length] .bar")).to_contain_text(["Standard rules"])


def test_a_ranking_fills_in_and_outlives_a_stop_a_reload_and_a_killed_server(player, server):
    new_variant(player, "territories", "")
    run_study(player, "strength", margin="2")
    expect(player.find("study-count")).to_contain_text("left", **SLOW)
    expect(player.page.locator("[data-row=without_wind]")).to_be_visible()
    player.find("stop-study").click()
    expect(player.find("study-step")).to_contain_text("no verdict")
    player.page.reload()
    expect(player.page.locator("[data-row=without_wind]")).to_be_visible()
    expect(player.find("verdict")).to_have_count(0)
    expect(player.find("clear")).to_have_count(0)
    player.find("carry-on").click()
    expect(player.find("stop-study")).to_be_visible()
    server.kill()
    expect(player.find("study-outage")).to_contain_text("Trying again")
    server.start()
    await_verdict(player)
    expect(player.find("study-outage")).to_be_empty()
    expect(player.find("headline")).to_contain_text("The Revive card is worth most")
    expect(player.page.locator("[data-row^=without_]")).to_have_count(18)
    for row in ("strikes_by_thunder", "knockouts_by_fire", "standing_earth", "unplayed_swap"):
        expect(player.page.locator(f"[data-row={row}]")).to_be_visible()
    expect_accessible(player.page)


@pytest.mark.parametrize("second", ["", "rows"], ids=["curve", "map"])
def test_a_sweep_is_drawn_and_its_pick_opens_as_a_variant(phone, second):
    new_variant(phone, "stones", "Quick", stones=4)
    phone.find("study-variant").click()
    phone.find("question-sweep").check()
    phone.find("study-margin").select_option("5")
    phone.find("sweep-goal").select_option("length")
    phone.find("sweep-target").fill("24")
    phone.find("sweep-number-2").select_option(second)
    phone.find("sweep-to-1").fill("2")
    phone.find("run-study").click()
    expect(phone.find("study-form", "problem")).to_contain_text("2 to 15 values")
    phone.find("sweep-to-1").fill("7")
    phone.find("run-study").click()
    await_verdict(phone)
    expect(phone.find("headline")).to_contain_text(re.compile("at 6.*[Oo]n fresh games"))
    expect(phone.find("sweep").locator(".pick")).to_have_count(1)
    expect(phone.find("sweep").locator(".figures tbody tr")).to_have_count(18 if second else 6)
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
    expect_accessible(phone.page)
    assert second or re.search(r"at 4: 1[2-4]\.", phone.find("as-it-stands").inner_text())
    phone.find("open-pick").click()
    expect(phone.find("variant-name")).to_have_value("Tuned Quick")
    expect(phone.find("option-stones")).to_have_value("6")


@pytest.mark.parametrize(
    ("game", "question"),
    [("territories", "change"), ("territories", "strength"), ("stones", "sweep")],
)
def test_the_workshop_s_screens_are_all_translatable(phone, server, game, question):
    def check(*test_ids):
        expect(phone.find(*test_ids).first).to_be_visible(**SLOW)
        # A report names the bots as a study file does.
        bots = re.compile("Not translated: .*(adept|novice|random)")
        assert [each for each in faults_on(phone.page) if not bots.match(each)] == []
        save_picture(phone.page, f"workshop-{question}-{test_ids[-1]}")

    phone.page.goto(f"{server.url}/workshop?language={LANGUAGE}")
    check(f"new-{game}")
    phone.find(f"new-{game}").click()
    phone.find("variant-name").fill("Ann")
    phone.find("reference").click()
    check("changed-rules")
    for name, shown in (
        ("share", "variant-link"),
        ("print", "open-pdf"),
        ("compare", "differences"),
    ):
        phone.find(f"{name}-variant").click()
        check(shown)
        phone.find("close-dialog").click()
    phone.find("study-variant").click()
    phone.find(f"question-{question}").check()
    phone.find("study-margin").select_option("5")
    check("study-form")
    phone.find("run-study").click()
    check("verdict")
    phone.find("to-workshop").click()
    check("listed-study")
