"""Choosing a language as a player does."""

from playwright.sync_api import expect

from sagetable.core.messages import msg
from sagetable.locales.translator import translator_for


def choose_language(player, tag):
    """From a page that shows the Language button."""
    player.find("language").click()
    with player.page.expect_event("load"):
        player.find(f"language-{tag}").click()
    expect(player.page.locator("html")).to_have_attribute("lang", tag)


def translated(tag, text, **arguments):
    message = msg(text, **arguments)
    found = translator_for([tag]).text(message)
    assert found != message
    return found
