"""The rulebook's search needs no network."""

from playwright.sync_api import expect


def test_the_rulebook_is_searched_offline_and_its_links_stay_inside_it(phone, server):
    page = phone.page
    page.goto(server.url)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=120_000)
    server.is_down = True
    phone.find("game-card-stones", "rulebook").tap()
    phone.find("rulebook-search").fill("wiped")
    expect(page.locator("#S7 mark")).to_be_visible()
    expect(page.locator("#S9")).to_be_hidden()
    phone.find("rulebook-text").locator('a[href="#S9"]').first.tap()
    expect(page.locator("#S9")).to_be_in_viewport()
