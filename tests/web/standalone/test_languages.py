"""The standalone edition downloads the languages that are read, and keeps them offline."""

import re

from playwright.sync_api import expect

from tests.web.support.languages import choose_language, translated
from tests.web.support.offline import await_stored


def languages_fetched(server):
    found = (re.search(r"/ready/([\w-]+)/", path) for path, _ in server.requests)
    return {each[1] for each in found if each}


def test_only_a_chosen_language_is_downloaded_and_it_works_offline(visit, server):
    player = visit(locale="de-DE")
    page = player.page
    page.goto(server.url)
    await_stored(page)
    assert languages_fetched(server) == {"en", "de"}
    choose_language(player, "ja")
    await_stored(page)
    assert languages_fetched(server) == {"en", "de", "ja"}

    server.is_down = True
    page.reload()
    player.find("language").click()
    player.find("language-es").click()
    refusal = "That language could not be downloaded. Check your connection."
    expect(player.find("language-dialog", "problem")).to_have_text(translated("ja", refusal))
    player.find("close-dialog").click()
    player.start(["me", "novice"])
    assert player.await_turn()
    assert re.search("[ぁ-ん]", "".join(player.log()))
