"""Opening a record in the browser."""

from playwright.sync_api import expect

from tests.support.tables import PATIENCE


def paste(player, record):
    player.page.goto(player.server.url)
    player.page.get_by_role("link", name="Open a record").click()
    player.page.get_by_label("Or paste a record").fill(record)
    player.button("Open").click()


def await_review(player):
    expect(player.page.locator("key-moments")).to_be_visible(timeout=PATIENCE * 1000)
