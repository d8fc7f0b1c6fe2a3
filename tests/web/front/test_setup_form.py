"""The set-up and print forms use the values that they show, and lose none."""

from itertools import combinations
from math import dist
from urllib.parse import parse_qs, urlsplit

import pdfplumber
from playwright.sync_api import expect

from tests.web.support.axe import expect_accessible


def open_form(player, game, seats=("me", "me"), names=()):
    player.fill_form(game, seats, names)
    player.open_house_rules()
    player.find("print-and-play").click()
    return player.page


def kit_link(page):
    return page.get_by_test_id("open-pdf")


def downloaded_kit(page):
    """The kit's query and its text."""
    with page.expect_download() as started:
        kit_link(page).click()
    with pdfplumber.open(started.value.path()) as pdf:
        text = " ".join(each.extract_text() for each in pdf.pages)
    return parse_qs(urlsplit(started.value.url).query, keep_blank_values=True), text


def choose_players(page, count):
    page.get_by_test_id(f"players-{count}").check()


def expect_refused(page, field, typed):
    """Both buttons point at the field, which keeps what was typed when the form is redrawn."""
    field.clear()
    field.press_sequentially(typed)
    for players in (3, 2):
        choose_players(page, players)
    for control in (kit_link(page), page.get_by_test_id("start-game")):
        control.click()
        expect(field).to_be_focused()
        expect(field).to_have_value(typed)


def test_a_number_out_of_range_is_neither_printed_nor_played(player):
    page = open_form(player, "stones")
    field = page.get_by_test_id("option-stones")
    for typed in ("25", "", "2.5"):
        expect_refused(page, field, typed)
    field.fill("15")
    assert "Stones: 15 each" in downloaded_kit(page)[1]


def test_nor_is_a_wrong_count_of_cards_or_size_of_prop(player):
    page = open_form(player, "territories")
    page.get_by_test_id("deck-select").select_option("own")
    expect_refused(page, page.locator("input[name=attack]"), "45")
    page.get_by_test_id("deck-select").select_option("48")
    player.find("add-prop").click()
    expect_refused(page, page.get_by_test_id("prop-radius"), "250")


def test_a_kit_that_the_rules_refuse_is_explained_in_the_form(player):
    page = open_form(player, "territories")
    page.get_by_test_id("deck-select").select_option("own")
    for count in page.get_by_test_id("deck-editor").locator("input").all():
        count.fill("0")
    kit_link(page).click()
    expect(player.find("setup-form")).to_contain_text("cards that are not events")


def test_each_new_prop_has_room_of_its_own(player):
    open_form(player, "territories")
    for _ in range(12):
        player.find("add-prop").click()
    player.submit_form()
    props = player.table()["view"]["props"]
    assert len(props) == 12
    for one, other in combinations(props, 2):
        assert dist(one["at"], other["at"]) > one["radius"] + other["radius"]


def test_seats_and_names_outlast_a_change_of_mind(player):
    page = open_form(player, "stones", ["me", "me", "me"], ["Ann", "", "Cy"])
    page.get_by_test_id("starter").select_option("2")
    choose_players(page, 2)
    expect(page.get_by_test_id("starter")).to_have_value("0")
    choose_players(page, 3)
    page.get_by_test_id("seat-kind-1").select_option("open")
    expect(page.get_by_test_id("seat-name-1")).to_have_value("")
    page.get_by_test_id("seat-kind-1").select_option("me")

    assert downloaded_kit(page)[0]["names"] == ["Cy", "Ann", ""]
    player.submit_form()
    assert [seat["name"] for seat in player.table()["seats"]] == ["Cy", "Ann", "Player 2"]


def test_the_form_says_what_a_timer_does_at_a_real_board(player):
    page = open_form(player, "stones")
    note = player.find("timer-note")
    page.locator("select[name=dice]").select_option("entered")
    expect(note).to_be_empty()
    page.get_by_test_id("timer").select_option("45")
    expect(note).to_contain_text("the timer only counts down")


def test_the_front_page_prints_a_blank_kit_for_any_number(phone, server):
    page = phone.page
    page.goto(server.url)
    phone.find("game-card-stones", "print-kit").click()
    assert "10 each, or 8 with six players" in downloaded_kit(page)[1]
    choose_players(page, 3)
    page.get_by_test_id("house-rules").click()
    page.get_by_test_id("option-stones").fill("7")
    query, text = downloaded_kit(page)
    assert query["names"] == ["", "", ""]
    assert "Stones: 7 each" in text
    expect_accessible(page)


def test_a_blank_kit_of_territories_takes_its_numbers_and_handicaps(player, server):
    player.page.goto(server.url)
    player.find("game-card-territories", "print-kit").click()
    choose_players(player.page, 2)
    player.set_house_rules({"range": 260})
    player.find("without-who").select_option("1")
    player.find("without-fire").check()
    query, text = downloaded_kit(player.page)
    assert query["option"] == ["range=260", "without=p2.fire"]
    assert "260" in text
