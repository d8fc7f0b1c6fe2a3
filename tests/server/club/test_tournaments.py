import csv
import io
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from sagetable.club.standings import points_of
from sagetable.club.tournament import Settings
from tests.support.club import Event, Member, meetings


@pytest.mark.parametrize(
    ("format", "players", "size", "rounds", "game"),
    [
        ("swiss", 7, 2, 3, "stones"),
        ("swiss", 11, 4, 3, "territories"),
        ("round-robin", 5, 2, 5, "territories"),
        ("knockout", 6, 2, 3, "stones"),
        ("knockout", 9, 3, 2, "stones"),
    ],
)
def test_a_whole_tournament(client, restarted, format, players, size, rounds, game):
    event = Event(client, players, format=format, table_size=size, rounds=3, game=game, rated=True)
    for _ in range(rounds):
        assert not event.read()["over"]
        event.play_round()
    seen = restarted.get(event.path).json()
    assert seen["over"]
    assert event.organiser.ask("POST", f"{event.path}/rounds").status_code == 409
    assert event.organiser.ask("POST", f"{event.path}/join").status_code == 409
    tables = [table for each in seen["rounds"] for table in each["tables"]]
    scorers = [t["winner"] for t in tables] + [
        bye for each in seen["rounds"] for bye in each["byes"]
    ]
    assert event.points() == {player: scorers.count(player) for player in event.players}
    for player in event.players.values():
        played = sum(player.id in table["players"] for table in tables)
        assert player.rating(game)["games"] == len(player.games()) == played
    if size == 2:
        met = meetings(table["players"] for table in tables)
        assert len(met) == len(set(met))


def test_a_game_that_is_played_out_reports_its_winner(client):
    event = Event(client, 2, rounds=1)
    [pairing] = event.start_round()["tables"]
    seats = [event.players[player].at(pairing["id"]) for player in pairing["players"]]
    table = seats[0].read()
    assert [seat["player"] for seat in table["seats"]] == pairing["players"]
    assert event.organiser.ask("POST", f"{event.path}/rounds").status_code == 409
    assert seats[0].ask("PUT", "seats/0", bot="sage").status_code == 409
    while not table["over"]:
        table = seats[table["to_act"][0]].play()
    [result] = event.read()["rounds"][0]["tables"]
    assert (result["winner"], result["source"]) == (pairing["players"][table["winner"]], "played")
    assert seats[0].ask("POST", "rematch").status_code == 409


def test_two_presses_at_once_start_one_round(client):
    event = Event(client, 8)
    with ThreadPoolExecutor(4) as threads:
        answers = threads.map(
            lambda _: event.organiser.ask("POST", f"{event.path}/rounds"), range(4)
        )
    assert sorted(each.status_code for each in answers) == [201, 409, 409, 409]
    assert {len(player.games()) for player in event.players.values()} == {1}


def test_people_arrive_late_drop_out_and_come_back(client):
    event = Event(client, 4, rounds=4)
    first, second = event.start_round()["tables"]
    late, leaver = event.enter("Late"), event.players[first["players"][0]]
    late.do("POST", f"{event.path}/join")
    leaver.do("PUT", f"{event.page}/entrants/{leaver.id}", playing=False)
    assert event.read()["rounds"][0]["tables"][0]["winner"] == first["players"][1]
    event.decide(second)
    event.play_round()
    paired = {
        player for table in event.read()["rounds"][1]["tables"] for player in table["players"]
    }
    assert paired == set(event.players) - {leaver.id}
    assert (
        event.organiser.ask("PUT", f"{event.page}/entrants/{leaver.id}", playing=True).status_code
        == 409
    )
    leaver.do("POST", f"{event.path}/join")
    assert leaver.id in str(event.start_round())


def test_someone_whom_the_organiser_removed_stays_out_until_restored(client):
    event = Event(client, 3)
    troll = next(iter(event.players.values()))
    path = f"{event.page}/entrants/{troll.id}"
    event.organiser.do("PUT", path, playing=False)
    troll.do("PUT", path, playing=False)
    assert troll.ask("POST", f"{event.path}/join").status_code == 403
    assert troll.ask("PUT", path, playing=True).status_code == 403
    assert troll.id not in event.points()
    event.organiser.do("PUT", path, playing=True)
    assert troll.id in event.points()


@pytest.mark.parametrize(("game", "size"), [("stones", 2), ("stones", 3), ("territories", 4)])
def test_no_round_hangs_on_people_who_never_show(offline, game, size):
    organiser, tournaments = offline.player("Organiser"), offline.club.tournaments
    event = tournaments.create(organiser, Settings("Evening", game, "swiss", size, 2, True, 60))
    present, *_ = players = [offline.player(f"P{n}") for n in range(size)]
    for player in players:
        tournaments.join(event, player)
    [pairing] = tournaments.start_round(event, organiser)
    offline.wait(170)  # the limit, and nearly two minutes to arrive
    assert not any(each.has_left for each in offline.tables.read(pairing.table_id).occupants)
    while (table := offline.tables.read(pairing.table_id)).prompts:
        if any(table.occupants[each.seat].player == present.id for each in table.prompts):
            offline.move(table.id, present)
        else:
            offline.wait(210)
    after = offline.club.store.tournament(event)
    assert (after.unfinished, points_of(after)) == ([], {present.id: 1})
    assert [each.status for each in after.entrants] == ["playing"] + ["absent"] * (size - 1)


def test_an_entered_result_stops_the_game_and_changes_no_rating(client):
    event = Event(client, 2, rated=True, rounds=2)
    [pairing] = event.start_round()["tables"]
    winner = event.players[pairing["players"][1]]
    assert event.enter_result(1, 1, event.organiser.id).status_code == 422
    assert event.enter_result(1, 2, winner.id).status_code == 422
    assert event.enter_result(1, 1, winner.id).status_code == 204
    table = winner.at(pairing["id"])
    assert [table.read()[key] for key in ("cancelled", "to_act", "clocks")] == [True, [], []]
    assert table.ask("POST", "resign").status_code == 409
    assert (event.points()[winner.id], winner.rating(), winner.waiting()) == (1, None, [])
    assert event.read()["corrections"] == []


def test_a_correction_is_visible_and_is_made_once(client):
    event = Event(client, 2, rated=True, rounds=1)
    event.play_round()
    wrong, right = event.read()["rounds"][0]["tables"][0]["players"]
    rating = event.players[right].rating()
    for _ in range(2):
        assert event.enter_result(1, 1, right).status_code == 204
    [correction] = event.read()["corrections"]
    assert [correction[key] for key in ("round", "number", "before", "after")] == [
        1,
        1,
        wrong,
        right,
    ]
    assert (event.points(), event.players[right].rating()) == ({right: 1, wrong: 0}, rating)


def test_a_knockout_cannot_be_joined_or_rewritten_once_it_has_moved_on(client):
    event = Event(client, 4, format="knockout")
    event.play_round()
    assert Member(client).ask("POST", f"{event.path}/join").status_code == 409
    event.start_round()
    loser = event.read()["rounds"][0]["tables"][0]["players"][1]
    assert event.enter_result(1, 1, loser).status_code == 409


def test_real_boards_need_no_tables_and_take_people_with_no_phone(client):
    event = Event(client, 1, real_boards=True, rounds=1)
    add = [event.organiser.ask("POST", f"{event.page}/entrants", name="Gran") for _ in range(2)]
    assert [each.status_code for each in add] == [204, 409]
    [table] = event.start_round()["tables"]
    assert table["id"] is None
    event.enter_result(1, 1, None)
    assert (event.read()["over"], set(event.points().values())) == (True, {0})


def test_deleted_players_and_organisers_leave_nothing_hanging(client):
    event = Event(client, 2, rounds=3)
    gone, stays = (event.players[each] for each in event.start_round()["tables"][0]["players"])
    gone.do("DELETE", gone.path)
    names = [(each["name"], each["points"]) for each in event.read()["standings"]]
    assert names == [(stays.name, 1), ("Deleted player", 0)]
    event.organiser.do("DELETE", event.organiser.path)
    assert event.read()["over"]


def test_the_downloads(client):
    event = Event(client, 0, rounds=1)
    for name in ('=HYPERLINK("x")', "Zoë, Jr.", "Sam", "Sam"):
        event.enter(name)
    event.play_round()
    sheet = client.get(f"{event.path}/standings.csv")
    rows = list(csv.DictReader(io.StringIO(sheet.content.decode("utf-8-sig"))))
    assert {row["name"] for row in rows} == {'\'=HYPERLINK("x")', "Zoë, Jr.", "Sam", "Sam (2)"}
    assert [(row["player"], int(row["points"])) for row in rows] == list(event.points().items())
    archive = zipfile.ZipFile(io.BytesIO(client.get(f"{event.page}/records").content))
    assert archive.read("standings.csv") == sheet.content
    for table in event.read()["rounds"][0]["tables"]:
        record = client.get(f"/api/tables/{table['id']}/record").content
        assert archive.read(f"round-01-table-00{table['number']}.txt") == record


def test_polling_is_told_only_of_changes(client):
    event = Event(client, 2)
    [table] = event.start_round()["tables"]
    path = f"{event.page}?version={event.read()['version']}"
    assert client.get(path).status_code == 204
    event.decide(table)
    assert client.get(path).json() == event.read()


@pytest.mark.parametrize(
    "body",
    [
        {"game": "chess"},
        {"format": "ladder"},
        {"table_size": 1},
        {"game": "territories", "table_size": 5},
        {"rounds": 0},
        {"rounds": 31},
        {"name": ""},
        {"time_limit": 1},
        {"rated": True, "real_boards": True},
    ],
)
def test_bad_settings_are_refused(ann, body):
    body = {"name": "Evening", "game": "stones", **body}
    assert ann.ask("POST", "/api/tournaments", **body).status_code == 422


def test_an_organiser_who_plays_can_neither_void_nor_take_their_rated_game(client):
    event = Event(client, 1, rated=True)
    [rival] = event.players
    event.organiser.do("POST", f"{event.path}/join")
    [table] = event.start_round()["tables"]
    assert event.enter_result(1, 1, rival).status_code == 409
    event.organiser.do("PUT", f"{event.page}/entrants/{rival}", playing=False)
    assert (event.organiser.at(table["id"]).read()["over"], event.organiser.rating()) == (
        False,
        None,
    )


def test_the_organiser_can_carry_on_a_tournament_that_they_did_not_end(client):
    robin, swiss = Event(client, 3, format="round-robin"), Event(client, 2, rounds=1)
    robin.play_round(), swiss.play_round()
    path = f"{robin.page}/entrants/{robin.read()['rounds'][0]['byes'][0]}"
    for is_playing in (False, True):
        robin.organiser.do("PUT", path, playing=is_playing)
        assert robin.read()["over"] != is_playing
    for _ in range(2):  # as after a lost answer
        swiss.organiser.do("POST", f"{swiss.page}/extra-round")
    assert (swiss.read()["over"], swiss.read()["planned_rounds"]) == (False, 2)
    swiss.organiser.do("POST", f"{swiss.page}/end")
    assert swiss.organiser.ask("POST", f"{swiss.page}/extra-round").status_code == 409
