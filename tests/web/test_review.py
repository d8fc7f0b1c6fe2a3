from playwright.sync_api import expect

from tests.server.test_kept_records import SAMPLES
from tests.server.test_reviews import MISSED_CAPTURE
from tests.web.axe import expect_accessible
from tests.web.reviewing import await_review, paste


def test_a_mistake_is_shown_beside_the_better_move_and_can_be_played_again(player):
    page = player.page
    paste(player, MISSED_CAPTURE)
    await_review(player)
    expect(page.locator(".commentary")).to_contain_text("Bo wins.")
    expect(page.locator(".scorecard tbody th")).to_have_text(["Ann", "Bo"])

    page.locator("review-chart").get_by_role("button", name="Ann").click()
    expect(page.locator("review-chart g.faint")).to_have_attribute("data-seat", "1")

    page.get_by_role("button", name="Place on 7e. Better: Place on 7d.").press("Enter")
    expect(page.locator(".commentary")).to_contain_text("Better: Place on 7d. Takes one")
    expect(page.locator('.move.played [data-on="7e"]')).to_be_visible()
    expect(page.locator('.move.better [data-on="6d"] .taken')).to_be_visible()
    expect_accessible(page)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".commentary")).to_contain_text("Bo: Place on 4d")
    page.get_by_role("slider").press("ArrowLeft")

    player.button("Play on from here").press("Enter")
    expect_accessible(page)
    page.keyboard.press("Enter")
    player.await_turn()
    table = player.table()
    assert [seat["bot"] for seat in table["seats"]] == [None, "adept"]
    assert (table["view"]["board"], table["view"]["column"]) == ({"5d": 0, "6d": 1}, 7)


def test_a_finished_game_is_shared_by_link_and_downloaded(player, visit):
    player.start(names=["Ann", "<b>Bo</b>"], stones=2)
    while player.await_turn():
        player.place()
    board = player.table()["view"]["board"]
    player.button("Review and share").click()
    player.button("To the end").click()
    player.button("Share").click()
    link = player.page.get_by_role("textbox", name="Link to this game").input_value()

    friend = visit(viewport={"width": 360, "height": 640})
    friend.page.goto(link)
    expect(friend.page.locator(".commentary")).to_contain_text("This is the last position.")
    expect(friend.page.locator("review-chart")).to_contain_text("<b>Bo</b>")
    assert sorted(friend.cells("cell[data-colour]")) == sorted(board)
    expect(friend.button("Play on from here")).to_be_disabled()
    with friend.page.expect_download() as download:
        friend.page.get_by_role("link", name="Download").click()
    assert "\nSeed: " in download.value.path().read_text()


def test_a_fault_is_shown_at_its_line_by_paste_or_file_and_then_a_good_file_opens(phone):
    page, wrong = phone.page, MISSED_CAPTURE.replace("7e", "8e")
    paste(phone, wrong)
    expect(page.locator("mark")).to_have_text("223 8e")
    refusal = page.locator(".problem").text_content()
    assert refusal.startswith("Line 7: ")
    expect(page.get_by_label("Or paste a record")).to_have_value(wrong)
    expect_accessible(page)

    chooser, saved = page.get_by_label("Choose a file"), wrong.replace("\n", "\r").encode("utf-16")
    chooser.set_input_files({"name": "friday.txt", "mimeType": "text/plain", "buffer": saved})
    expect(page.locator(".problem")).to_have_text(f"friday.txt: {refusal}")

    chooser.set_input_files(SAMPLES / "territories-format-1.txt")
    phone.button("Forward").tap()
    expect(page.locator("territories-field .move.played .figure")).to_have_count(5)
    await_review(phone)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect_accessible(page)
