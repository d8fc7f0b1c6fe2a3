"""The browser's language is the default, and a menu changes it."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.support.languages import choose_language, translated
from tests.web.support.screens import PHONE

JAPANESE = re.compile("[ぁ-ん]")


@pytest.mark.parametrize(
    ("locale", "tag"), [("de-AT", "de"), ("es-MX", "es"), ("ja", "ja"), ("zh-CN", "zh-Hans")]
)
def test_the_browser_s_language_is_the_only_one_fetched(visit, server, locale, tag):
    phone, fetched = visit(locale=locale, **PHONE), []
    phone.page.on("request", lambda request: fetched.append(request.url))
    phone.page.goto(server.url)
    link = phone.find("game-card-territories", "rulebook")
    expect(link).to_have_text(translated(tag, "Rulebook"))
    assert sum("/page/messages" in url for url in fetched) == 1
    link.click()
    expect(phone.page.locator("#T1")).not_to_contain_text("Your pieces")
    expect(phone.page.locator("html")).to_have_attribute("lang", tag)


def test_a_change_in_mid_game_rewords_the_log_and_is_remembered(visit, server):
    phone = visit(locale="de-DE", **PHONE)
    phone.sit_at("stones", ["me", "me"], options={"dice": "entered"})
    phone.enter_roll("113")
    phone.place("5c")
    phone.await_turn()
    lines = len(phone.log())
    phone.find("settings").click()
    choose_language(phone, "ja")
    phone.await_turn()
    assert len(phone.log()) == lines
    assert JAPANESE.search("".join(phone.log()))

    phone.page.goto(server.url)
    expect(phone.find("workshop")).to_have_text(translated("ja", "Workshop"))
    phone.find("language").click()
    expect(phone.find("language-ja")).to_have_attribute("aria-current", "true")
    phone.find("language-browser").click()
    expect(phone.find("workshop")).to_have_text(translated("de", "Workshop"))


def test_the_menu_overrules_the_address_and_says_if_a_language_cannot_be_had(player, server):
    player.page.goto(f"{server.url}/?language=es")
    choose_language(player, "en")
    assert "language" not in player.page.url
    player.page.route("**/page/messages*", lambda route: route.abort())
    player.find("language").click()
    expect(player.find("language-dialog")).to_contain_text("AI model")
    player.find("language-de").click()
    expect(player.find("language-dialog", "problem")).to_contain_text("could not be downloaded")
