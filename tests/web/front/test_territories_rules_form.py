"""The house rules of Territories in the set-up form: handicaps, the preset, the table's width."""

import json
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from sagetable.games.territories.rules.options.presets import AS_PRINTED
from tests.web.support.axe import expect_accessible


def open_form(player, seats=("me", "me"), names=()):
    player.fill_form("territories", seats, names)
    player.open_house_rules()


def take_away(player, seat, *things):
    player.find("without-who").select_option(seat)
    for thing in things:
        player.find(f"without-{thing}").check()


def test_a_handicap_stays_with_its_player_whoever_starts(player):
    open_form(player, ["me"] * 4, ["Ann", "Bo", "Cy", "Di"])
    take_away(player, "3", "wind")
    take_away(player, "0", "fire", "earth-skill")
    take_away(player, "", "swap")
    player.find("players-3").check()
    player.find("seat-name-1").fill("Mum")
    player.find("starter").select_option("1")
    expect(player.find("without-summary").locator("li")).to_have_text(
        ["Everyone plays without the Swap card.", "Mum plays without Fire and Earth's skill."]
    )
    expect_accessible(player.page)

    player.find("print-and-play").click()
    player.find("open-pdf").focus()
    kit = parse_qs(urlsplit(player.find("open-pdf").get_attribute("href")).query)
    assert kit["names"] == ["Bo", "Cy", "Mum"]
    assert kit["option"] == ["without=p3.fire+p3.earth-skill+swap"]
    player.submit_form()
    assert player.table()["options"]["without"] == "p3.fire+p3.earth-skill+swap"

    player.page.goto(player.server.url)
    player.find("game-card-territories", "play").click()
    expect(player.find("without-summary")).to_contain_text("Mum plays without Fire")


def test_nobody_can_be_left_with_no_piece(player):
    open_form(player)
    take_away(player, "1", "wind", "fire", "water", "earth")
    for seat, is_free in (("1", False), ("", False), ("0", True)):
        player.find("without-who").select_option(seat)
        expect(player.find("without-thunder")).to_be_enabled(enabled=is_free)


def test_the_preset_joins_rules_that_an_earlier_release_stored(player):
    stored = {
        "chairs": [{"kind": "me", "name": "Ann"}, {"kind": "novice", "name": ""}],
        "starter": 0,
        "options": {"rounds": 9, "fire": "dice", "deck": 40, "props": "300/300/35"},
    }
    player.page.goto(player.server.url)
    keep = "setup => localStorage['sagetable.setup.territories'] = setup"
    player.page.evaluate(keep, json.dumps(stored))
    player.find("game-card-territories", "play").click()
    expect(player.find("house-rules-changed")).to_have_text("4 changed")
    preset = player.find("preset-printed")
    preset.check()
    player.open_house_rules()
    player.find("option-shock").select_option("always")
    expect(preset).not_to_be_checked()
    preset.check()
    player.submit_form()
    assert player.table()["options"].items() >= {**stored["options"], **AS_PRINTED.options}.items()


def test_the_width_follows_the_players_and_a_refusal_is_beside_its_cause(phone):
    open_form(phone)
    side = phone.find("option-side")
    phone.find("add-prop").click()
    phone.find("players-4").check()
    expect(side).to_have_value("900")
    side.fill("300")
    expect(phone.page.locator("#problem-side")).to_contain_text("from 450 to 2000")
    side.fill("450")
    assert phone.find("props-map").get_attribute("viewBox") == "0 0 450 450"
    expect(phone.page.locator("#problem-side")).to_be_empty()

    phone.find("house-rules").click()
    phone.find("start-game").click()
    refusal = phone.find("option-props", "option-problem")
    expect(refusal).to_contain_text("too near a camp")
    expect(refusal).to_be_in_viewport()
