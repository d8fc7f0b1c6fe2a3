"""A server's own bots and a remote bot, as the page shows them."""

import pytest
from playwright.sync_api import expect

from tests.support.server import Server, http_client
from tests.support.tables import Seated
from tests.web.support.multiplayer import seat_row
from tests.web.support.player import containing


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    (folder / "my_bots.py").write_text("def first(view):\n    return view.actions()[0]\n")
    offers = "--bot", "mine=my_bots:first", "--bot", "constructor=my_bots:first"
    running = Server(folder / "tables.sqlite3", options=offers).start()
    yield running
    running.stop()


def test_a_served_bot_and_a_remote_one_share_a_table(player, server):
    player.start(["me", "open", "constructor"], dice="entered")
    expect(player.find("bot-level")).to_have_value("adept")
    expect(player.find("seat-3", "seat-state")).to_have_text("Constructor bot")
    with http_client(server.url) as client:
        spectator = Seated(client, player.table()["id"], None)
        spectator.do("POST", "join", name="Robo", bot=True)
    player.await_turn()
    expect(containing(player.page.locator("[data-seat-tag]"), "Robo")).to_have_attribute(
        "data-seat-tag", "bot"
    )
    player.find("open-players").click()
    row = seat_row(player, "Robo")
    expect(row).to_contain_text("Remote bot · Away")
    row.get_by_test_id("hand-to-bot").click()
    player.find("confirm", "bot-level").select_option("mine")
    player.find("confirm-yes").click()
    expect(row).to_contain_text("Mine bot is playing")
