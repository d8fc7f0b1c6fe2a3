import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.pdf import pages_of, text
from tests.web.support.axe import expect_accessible
from tests.web.support.multiplayer import invitation_link, sit_down
from tests.web.support.player import Player, containing
from tests.web.support.screens import PHONE
from tests.web.support.workshop import downloaded, new_variant, set_rules

SAMPLES = Path(__file__).parents[2] / "samples/variants"
NAME, NOTE = "<img src=x> & co", "<script>alert(1)</script>\nSecond line"


def test_a_variant_is_previewed_saved_copied_compared_and_deleted(phone):
    page = phone.page
    new_variant(phone, "territories", NAME, NOTE, range=310)
    expect(phone.find("preview-card").first).to_contain_text("310 mm")
    board = phone.find("preview-board").locator("img")
    assert "310 mm" in board.get_attribute("alt")
    phone.find("option-push").scroll_into_view_if_needed()
    expect(board).to_be_in_viewport(ratio=0.95)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect_accessible(page)

    page.reload()  # before it is saved
    expect(phone.find("variant-note")).to_have_value(NOTE)
    phone.find("save-variant").click()
    expect(phone.find("variant-status")).to_have_text("Saved in this browser.")
    phone.find("copy-variant").click()
    expect(phone.find("variant-name")).to_have_value(f"Copy of {NAME}")
    set_rules(phone, move=150)
    phone.find("compare-variant").click()
    phone.find("compare-with").select_option("1")
    expect(phone.find("differences").locator("th")).to_have_text([NAME, f"Copy of {NAME}"])
    expect(phone.find("differences").locator("td")).to_have_text(
        ["Move: 100 mm.", "Move: 150 mm.", "", ""]
    )
    expect_accessible(page)
    phone.find("close-dialog").click()
    phone.find("delete-variant").click()
    phone.find("confirm-yes").click()
    expect(phone.find("saved-variant")).to_have_count(1)
    expect(containing(phone.find("saved-variant"), NAME)).to_contain_text("<script>alert(1)")
    expect_accessible(page)


def test_rules_that_cannot_be_played_are_not_saved_and_nothing_typed_is_lost(player):
    new_variant(player, "territories", "Tiny", side=300)
    player.find("variant-players-4").check()
    player.find("play-variant").click()
    expect(player.find("problem")).to_contain_text("no room for 4 camps")
    expect(player.find("variant-status")).to_have_text("Not saved yet.")
    set_rules(player, side=500)
    player.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error(); }; }")
    player.find("save-variant").click()
    expect(player.find("problem")).to_contain_text("would not store")
    player.find("play-variant").click()
    expect(player.find("play-dialog", "players-4")).to_be_checked()


def test_two_tabs_do_not_save_over_each_other(player, server):
    new_variant(player, "territories", "Mine", range=310)
    player.find("save-variant").click()
    expect(player.find("delete-variant")).to_be_visible()
    player.find("variant-note").fill("From the first tab")
    other = Player(player.page.context.new_page(), server)
    other.page.goto(player.page.url)
    expect(other.find("variant-name")).to_have_value("Mine")
    set_rules(other, move=150)
    other.find("save-variant").click()
    expect(other.find("variant-status")).to_have_text("Saved in this browser.")
    player.page.reload()
    player.find("save-variant").click()
    expect(player.find("problem")).to_contain_text("saved beside it")
    player.find("to-workshop").click()
    expect(player.find("saved-variant")).to_contain_text(["From the first tab", "2 rules changed"])


def test_a_variant_reaches_another_browser_by_link_and_by_file(player, visit):
    new_variant(player, "stones", NAME, NOTE, stones=4)
    player.find("share-variant").click()
    link, file = player.find("variant-link").input_value(), downloaded(player, "download-variant")
    assert file.suggested_filename == "img-src-x-co.variant.json"
    friend = visit()

    def expect_the_variant():
        expect(friend.find("variant-name")).to_have_value(NAME)
        expect(friend.find("variant-note")).to_have_value(NOTE)
        expect(friend.find("changed-rules")).to_have_text("Stones a colour: 4.")
        friend.find("save-variant").click()
        expect(friend.find("delete-variant")).to_be_visible()
        friend.find("to-workshop").click()
        expect(friend.find("saved-variant")).to_have_count(1)

    friend.page.goto(link)
    expect_the_variant()
    friend.find("variant-file").set_input_files(file.path())
    expect_the_variant()
    friend.find("pasted-link").fill(link.replace(player.server.url, "https://elsewhere.test"))
    friend.find("open-link").click()
    expect_the_variant()

    friend.find("variant-file").set_input_files(__file__)
    expect(friend.find("problem").first).to_contain_text("test_variants.py: This ")
    for broken, cause in ((link[:-9], "cut short"), (link[:-20] + "AA" + link[-18:], "damaged")):
        friend.page.goto("about:blank")
        friend.page.goto(broken)
        expect(friend.find("error-page")).to_contain_text(cause)


def test_stored_variants_and_links_still_open(player, server):
    player.page.goto(server.url + (SAMPLES / "link-1.txt").read_text().strip())
    expect(player.find("changed-rules").locator("li")).to_have_count(3)
    for key, value in json.loads((SAMPLES / "browser-1.json").read_text("utf-8")).items():
        player.page.evaluate("([k, v]) => localStorage.setItem(k, JSON.stringify(v))", [key, value])
    player.find("to-workshop").click()
    player.find("saved-variant").click()
    expect(player.find("variant-name")).to_have_value("Zoë\u2019s long reach")
    expect(player.find("variant-players-3")).to_be_checked()
    expect(player.find("changed-rules")).to_contain_text("Range: 300 mm.")
    expect(player.find("variant-status")).to_have_text("Saved in this browser.")


def test_a_variant_is_printed_and_played_with_a_friend_and_a_timer(player, visit):
    new_variant(player, "territories", "Long reach", "Fights start sooner", range=310)
    player.find("print-variant").click()
    kit = " ".join(map(text, pages_of(downloaded(player, "open-pdf").path().read_bytes())[-5:]))
    assert all(words in kit for words in ("Long reach", "Fights start sooner", "310 mm"))
    player.find("close-dialog").click()

    player.find("play-variant").click()
    player.find("seat-kind-2").select_option("open")
    player.find("timer").select_option("600")
    player.submit_form()
    friend = visit(**PHONE)
    sit_down(friend, invitation_link(player), "Bo")
    expect(friend.find("game-view")).to_be_visible()
    table = friend.table()
    assert (table["options"]["range"], table["time_limit"]) == (310, 600)

    player.page.goto(player.server.url)
    player.find("game-card-territories", "play").click()
    expect(player.find("house-rules-changed")).to_have_text("none")
