"""The rulebook's search box, and the summary that a reader sees first."""

import pytest
from playwright.sync_api import expect

from sagetable.games.registry import GAMES
from tests.web.support.axe import expect_accessible

SUMMARY = "#in-brief ~ :not(nav, nav ~ *)"
LENGTHEN = """(blocks) => {
  for (const line of blocks.flatMap((b) => (b.matches("ol") ? [...b.children] : [b])))
    line.append(" ", line.textContent.slice(0, Math.ceil(line.textContent.length * 0.3)));
}"""


def open_page(reader, game):
    reader.page.goto(f"{reader.server.url}/rules/{game}")
    return reader.find("rulebook-text")


def open_dialog(reader, game):
    reader.page.goto(f"{reader.server.url}/learn/{game}")
    reader.find("rulebook").tap()
    return reader.find("rulebook-dialog", "rulebook-text")


def search(reader, query):
    reader.find("rulebook-search").fill(query)
    return reader.find("rulebook-search-status")


def shown(text, selector):
    return text.locator(selector).filter(visible=True)


def rules_shown(text):
    return shown(text, "p[id]").evaluate_all("rules => rules.map((rule) => rule.id)")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("open_rulebook", [open_page, open_dialog])
def test_the_summary_fits_the_first_screen_with_room_for_a_longer_language(
    phone, game, open_rulebook
):
    text = open_rulebook(phone, game)
    expect(text.locator("h2").first).to_have_id("in-brief")
    summary = text.locator(SUMMARY)
    expect(summary).to_have_count(3)
    summary.evaluate_all(LENGTHEN)
    for part in (phone.find("rulebook-search"), *summary.all()):
        expect(part).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("open_rulebook", [open_page, open_dialog])
def test_a_search_shows_only_what_matches_and_a_link_leads_out_of_it(phone, open_rulebook):
    text = open_rulebook(phone, "territories")
    whole = text.inner_text()
    text.locator("#T26").scroll_into_view_if_needed()
    expect(search(phone, "\uff28ÉAVY  hit")).to_have_text("4 matches")
    expect(shown(text, "h2, h3")).to_have_text(
        ["Your first game", "Skills", "Options", "The numbers"]
    )
    expect(text.locator("#your-first-game")).to_be_in_viewport()
    # Wind's second row has no name of its own.
    names = ["Wind: Gust Assault", "Earth: Earth Shatter", "range"]
    assert shown(text, "td:first-child").all_inner_texts() == names
    assert rules_shown(text) == []
    assert {each.lower() for each in text.locator("mark").all_inner_texts()} == {"heavy", "hit"}
    expect_accessible(phone.page)

    shown(text, 'a[href="#T23"]').first.tap()
    expect(text.locator("#T23")).to_be_focused()
    box, rule = phone.find("rulebook-search").bounding_box(), text.locator("#T23").bounding_box()
    assert 0 < box["y"] < box["y"] + box["height"] < rule["y"] < 200
    expect(phone.find("rulebook-search")).to_have_value("")
    expect(text.locator("mark")).to_have_count(0)
    assert text.inner_text() == whole
    assert whole.count("Gust Assault") == 1


def test_a_number_finds_its_whole_rule_and_no_other(phone):
    text = open_page(phone, "territories")
    expect(search(phone, "t2")).to_have_text("1 match")
    assert rules_shown(text) == ["T2"]
    search(phone, "t23")
    assert rules_shown(text) == ["T23"]
    expect(shown(text, "tbody tr")).to_have_count(9)
    search(phone, "T20")
    expect(shown(text, "li em:first-child")).to_have_text(["Move", "Redraw:", "Wait."])
    expect(search(phone, "t23 dodge")).to_have_text("2 matches")


def test_a_search_by_keyboard_says_when_nothing_matches(player):
    text, keys = open_page(player, "stones"), player.page.keyboard
    for query in ("castling", "s99", "<img src=x>.*(", "?"):
        search(player, query)
        expect(text.get_by_role("status")).to_contain_text("Nothing matches.")
        expect(shown(text, "h2, p[id], table, nav")).to_have_count(0)
    search(player, "")
    assert len(rules_shown(text)) == 13
    keys.type("unbroken")
    keys.press("Enter")
    expect(text.locator("#S9")).to_be_focused()
    expect(shown(text, "img")).to_have_count(2)


def test_text_with_no_spaces_is_searched_and_marked_across_bold_type(phone):
    def paragraph(rule, bold, rest):
        title = {"tag": "strong", "attributes": {}, "children": [f"{rule} {bold}"]}
        return {"tag": "p", "attributes": {"id": rule}, "children": [title, rest]}

    content = [
        "",
        paragraph("T1", "ブロック", "は攻撃を止めます。"),
        paragraph("T2", "移动", "最多100毫米。"),
    ]
    phone.page.route(
        "**/page/rulebook/*", lambda route: route.fulfill(json={"title": "T", "content": content})
    )
    text = open_page(phone, "territories")
    for query, rule, marks in [
        ("ﾌﾞﾛｯｸは", "T1", ["ブロック", "は"]),
        ("攻撃ブロック", "T1", ["ブロック", "攻撃"]),
        ("\uff1100 毫米", "T2", ["100毫米"]),
    ]:
        search(phone, query)
        assert (rules_shown(text), text.locator("mark").all_inner_texts()) == ([rule], marks)
