"""Driving the companion for a real table."""

from playwright.sync_api import expect


def start(player, *names):
    for seat, name in enumerate(names):
        player.find(f"name-{seat}").fill(name)
    player.find("start-game").click()
    expect_entries(player, 0)


def expect_entries(player, count):
    expect(player.find("tracker")).to_have_attribute("data-entries", str(count))


def enter(player, *entries):
    for entry in entries:
        before = int(player.find("tracker").get_attribute("data-entries"))
        player.page.locator(f'[data-entry="{entry}"]').click()
        expect_entries(player, before + 1)


def expect_out(player, *pieces):
    out = player.page.locator(".standings .out")
    expect(out).to_have_count(len(pieces))
    assert out.evaluate_all("(all) => all.map((each) => each.dataset.piece)") == list(pieces)
