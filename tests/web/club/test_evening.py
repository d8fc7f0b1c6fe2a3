"""A club's evening, through the pages alone and on phones."""

import csv
import zipfile
from pathlib import Path

import pdfplumber
from playwright.sync_api import expect

from sagetable.records.reading import read_record
from tests.support.club import Event
from tests.web.support.axe import expect_accessible
from tests.web.support.club import join_club, table_id
from tests.web.support.multiplayer import REACHED
from tests.web.support.player import containing
from tests.web.support.screens import PHONE

NAMES = ["Bo", "Cy", "<i>Di</i>", "Eve"]


def scan(phone, link, name):
    phone.page.goto(link)
    phone.find("your-name").fill(name)
    phone.find("become-player").click()
    expect(phone.find("own-news")).to_be_visible()


def resign(phone):
    phone.find("open-players").click()
    phone.find("resign").click()
    phone.find("confirm-yes").click()
    expect(phone.find("ending")).to_be_visible()


def tap_to_the_end(client, table, phones):
    """`phones` are by player."""
    while not (seen := client.get(f"/api/tables/{table['id']}").json())["over"]:
        phone = phones[table["players"][seen["to_act"][0]]]
        phone.page.wait_for_function(REACHED, arg=seen["step"], polling=20)
        cell = phone.cells("legal")[0]
        is_capture = cell in phone.table()["prompts"][0]["guide"]["previews"]
        for _ in range(1 + is_capture):  # the first tap only previews one
            phone.cell(cell).tap()
        phone.page.wait_for_function(REACHED, arg=seen["step"] + 1, polling=20)


def test_a_whole_evening(visit, client, server, tmp_path):
    organiser, projector = visit(**PHONE), visit()
    join_club(organiser, client)
    organiser.find("new-tournament").click()
    organiser.find("tournament-name").fill("Winter evening")
    organiser.find("timer").select_option("600")
    organiser.find("rounds").fill("3")
    organiser.find("rated").check()
    organiser.find("make-tournament").click()
    expect(organiser.find("qr-code")).to_be_visible()
    link = organiser.find("invite-link").input_value()
    path = f"/api/tournaments/{link.rpartition('/')[2]}"
    projector.page.goto(link.replace("/tournament/", "/projector/"))
    by_name = {name: visit(**PHONE) for name in NAMES}
    for name, phone in by_name.items():
        scan(phone, link, name)
    expect(projector.find("standing")).to_have_count(4)

    def start_round(number):
        """Everyone must arrive at their table with no tap of their own."""
        organiser.find("start-round").click()
        expect(organiser.find("round").locator("option")).to_have_count(number)
        seen = client.get(path).json()
        phones = {each["player"]: by_name[each["name"]] for each in seen["standings"]}
        for table in (tables := seen["rounds"][-1]["tables"]):
            for player in table["players"]:
                phones[player].page.wait_for_url(f"**/t/{table['id']}")
        expect(organiser.find("start-round")).to_be_disabled()
        return phones, tables

    phones, (first, second) = start_round(1)
    by_name["Flo"] = visit(**PHONE)
    scan(by_name["Flo"], link, "Flo")
    tap_to_the_end(client, first, phones)
    expect(phones[first["players"][0]].find("rating-change")).to_contain_text("Rating 1")
    resign(loser := phones[second["players"][0]])
    loser.find("ending", "rematch").click()
    expect(containing(loser.find("standing"), "<i>Di</i>")).to_be_visible()
    expect_accessible(loser.page)

    phones, (first, second) = start_round(2)
    expect(projector.find("byes")).to_be_visible()
    resign(leaver := phones[first["players"][0]])
    leaver.page.goto(link)
    leaver.find("drop-out").click()
    leaver.find("confirm-yes").click()
    for choice in (0, 1):
        expect(organiser.find("pairing").first).to_have_attribute("data-finished", "")
        organiser.find("enter-result").last.click()
        organiser.find("choose-winner").nth(choice).click()
        expect(organiser.find("result-dialog")).to_have_count(0)
    expect(leaver.find("correction")).to_have_count(1)
    expect_accessible(organiser.page)

    phones, tables = start_round(3)
    assert leaver.page.url == link
    for table in tables:
        resign(phones[table["players"][0]])
    final = client.get(path).json()["standings"]
    expect(projector.find("tournament-status")).to_contain_text(final[0]["name"])
    expect(projector.find("points")).to_have_text([str(each["points"]) for each in final])
    expect_accessible(projector.page)
    assert sum(each["points"] for each in final) == 7  # six tables and a bye

    saved = {}
    for test_id in ("standings-csv", "all-records"):
        with organiser.page.expect_download() as download:
            organiser.find(test_id).click()
        saved[test_id] = Path(download.value.path())
    rows = csv.DictReader(saved["standings-csv"].read_text("utf-8-sig").splitlines())
    assert [row["name"] for row in rows] == [each["name"] for each in final]
    with zipfile.ZipFile(saved["all-records"]) as archive:
        games = [read_record(archive.read(name)).game for name in archive.namelist()[1:]]
    assert sorted(game.winner is None for game in games) == [False] * 5 + [True]


def test_thirty_players_pairings_are_printed_on_one_page_and_scroll_on_a_projector(
    player, client, server, tmp_path
):
    event = Event(client, 30, real_boards=True)
    event.start_round()
    player.page.goto(f"{server.url}/tournament/{event.id}")
    expect(player.find("pairing")).to_have_count(15)
    player.page.pdf(path=tmp_path / "pairings.pdf")
    with pdfplumber.open(tmp_path / "pairings.pdf") as printed:
        [text] = [page.extract_text() for page in printed.pages]
    assert text.count("Player ") == 30
    player.find("to-projector").click()
    expect(player.find("qr-code")).to_be_in_viewport(ratio=1)
    expect(player.find("standing").last).to_be_in_viewport(timeout=60_000)


def test_a_player_can_look_at_the_standings_during_their_game(phone, client, server):
    event = Event(client, 1, game="territories")
    scan(phone, link := f"{server.url}/tournament/{event.id}", "Ann")
    [table] = event.start_round()["tables"]
    assert table_id(phone) == table["id"]
    phone.page.goto(link)
    phone.find("go-to-table").click()
    expect(phone.find("game-view")).to_be_visible()


def test_a_player_who_has_wandered_to_the_clubs_page_is_fetched(phone, client):
    event = Event(client, 1, game="territories")
    join_club(phone, client).do("POST", f"{event.path}/join")
    [table] = event.start_round()["tables"]
    [rival] = event.players.values()
    if rival.id == table["players"][0]:
        rival.at(table["id"]).play()
    assert table_id(phone) == table["id"]
