from concurrent.futures import ThreadPoolExecutor

import pytest

from sagetable.club.ratings import PROVISIONAL_GAMES, START
from sagetable.service.club.membership import IDLE_DAYS
from sagetable.service.club.store import HistoryFilter
from sagetable.service.upkeep.settings import UpkeepSettings
from sagetable.service.upkeep.upkeep import Upkeep
from sagetable.storage.sql.upkeep.upkeep_store import SqlUpkeepStore
from tests.support.club import Member
from tests.support.tables import ENTERED, Seated, eventually

DAY = 86_400


def results(offline, player):
    found = offline.club.store.history.games(player.id, HistoryFilter(), None, 10)
    return [each.result for each in found]


@pytest.mark.parametrize("game", ["stones", "territories"])
def test_a_rated_result_counts_once(ann, bo, restarted, game):
    table = ann.beat(bo, rated=True, listed=True, game=game)
    bo.at(table.id).through(restarted).do("POST", "resign")
    table.do("POST", "chat", text="Thanks")
    ann.do("DELETE", f"/page/tables/{table.id}/listing")
    won, lost = ann.rating(game), bo.rating(game)
    assert (won["games"], won["provisional"], set(ann.get(ann.path)["ratings"])) == (
        1,
        True,
        {game},
    )
    assert (
        won["rating"] - START.mu == START.mu - lost["rating"] == ann.games()[0]["rating_change"] > 0
    )
    assert (ann.rivals(), bo.rivals()) == ({"Bo": (1, 1, 0)}, {"Ann": (1, 0, 1)})


def test_games_that_end_at_once_all_count(ann, bo):
    tables = [
        (ann, bo)[n % 2].join((bo, ann)[n % 2].host(rated=True)) for n in range(PROVISIONAL_GAMES)
    ]
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda table: table.do("POST", "resign"), tables))
    for player in (ann, bo):
        rating = player.rating()
        assert (rating["games"], rating["provisional"]) == (PROVISIONAL_GAMES, False)
        changes = sum(each["rating_change"] for each in player.games())
        assert abs(START.mu + changes - rating["rating"]) <= PROVISIONAL_GAMES / 2  # rounding
    assert ann.rivals() == {"Bo": (10, 5, 5)}


def test_a_whole_game_against_bots_is_rated_on_their_scale(client, ann):
    table = ann.host(["me", "random", "random"], rated=True).play_to_the_end()
    has_won = table["winner"] == 0
    assert (ann.rating()["rating"] > START.mu) == has_won
    assert ann.rivals() == {"random": (1, has_won, not has_won)}
    by_rival = {}
    for level in ("random", "adept"):
        (player := Member(client)).host(["me", level], rated=True).do("POST", "resign")
        by_rival[level] = player.rating()["rating"]
    assert by_rival["random"] < by_rival["adept"] < START.mu


def test_leaving_a_larger_game_is_a_loss_whatever_the_bot_does(ann):
    table = ann.host(["me", "random", "random"], rated=True)
    table.do("POST", "resign")
    table.wait_until(lambda seen: seen["over"])
    assert (ann.games()[0]["result"], ann.rating()["rating"] < START.mu) == ("loss", True)


def test_if_everyone_leaves_everyone_loses(client, ann, bo):
    table = ann.host(["me", "open", "open"], rated=True)
    players = [ann, bo, Member(client, "Cy")]
    for seated in [each.join(table) for each in players]:
        seated.do("POST", "resign")
    table.wait_until(lambda seen: seen["over"])
    assert [each.rating()["rating"] < START.mu for each in players] == [True] * 3


def test_a_rated_rematch_puts_no_bot_in_a_deleted_rivals_seat(ann, bo):
    bo.join(table := ann.host(rated=True))
    bo.do("DELETE", bo.path)
    assert not ann.at(table.do("POST", "rematch").json()["id"]).read()["started"]


def test_an_unrated_game_changes_no_rating(ann, bo):
    ann.beat(bo)
    assert (ann.rating(), ann.games()[0]["result"]) == (None, "win")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"options": {"stones": 3}}, "standard rules"),
        ({"options": {"dice": "entered"}}, "standard rules"),
        ({"seats": ["me", "me"]}, "device of their own"),
        ({"seats": ["adept", "adept"]}, "needs a person"),
    ],
)
def test_what_cannot_be_rated(ann, body, cause):
    body = {"game": "stones", "seats": ["me", "open"], "rated": True, **body}
    refused = ann.ask("POST", "/api/tables", **body)
    assert (refused.status_code, cause in refused.json()["error"]) == (422, True)


def test_a_rated_game_cannot_start_from_a_record(client, ann):
    source = Seated.create(client, ["me", "me"])
    play_on = {"record": client.post("/api/records", content=source.record()).json()["id"]}
    body = {"game": "stones", "seats": ["me", "adept"], "rated": True, "play_on": play_on}
    assert ann.ask("POST", "/api/tables", **body).status_code == 422


def test_a_rated_game_is_for_players_under_their_own_names(client, ann, bo):
    body = {"game": "stones", "seats": ["me", "open"], "rated": True}
    assert client.post("/api/tables", json=body).status_code == 401
    table = ann.host(rated=True, name="Somebody")
    assert client.post(f"{table.path}/join", json={"name": "Guest"}).status_code == 403
    assert bo.ask("POST", f"{table.path}/join", bot=True).status_code == 403
    bo.do("POST", f"{table.path}/join", name="Nobody")
    assert [seat["name"] for seat in table.read()["seats"]] == ["Ann", "Bo"]
    assert table.ask("DELETE", "seats/1").status_code == 409


def test_a_rated_game_has_no_aids(ann):
    table = ann.host(["me", "random"], rated=True)
    table.wait_until(lambda seen: seen["prompts"])
    table.play()
    seen, page = table.wait_until(lambda seen: seen["prompts"]), f"/page/tables/{table.id}"
    assert seen["aids"] == []
    for kind in ("hint", "overlay"):
        asked = ann.ask("POST", f"{page}/advice", prompt=seen["prompts"][0]["id"], kind=kind)
        assert asked.status_code == 403
    assert ann.ask("POST", f"{page}/undo", undos=0).status_code == 403
    assert table.ask("PUT", "seats/0", bot="sage").status_code == 409
    assert table.ask("GET", "record").status_code == 409


def test_a_rated_rematch_waits_for_the_others_consent(ann, bo):
    rematch = ann.at(ann.beat(bo, rated=True).do("POST", "rematch").json()["id"])
    assert (rematch.read()["started"], bo.waiting()) == (False, [rematch.id])
    seen = bo.join(rematch).read()
    assert (seen["started"], seen["rated"], seen["seats"][0]["mine"]) == (True, True, True)


def test_three_time_outs_in_a_row_are_leaving(offline):
    ann, bo = offline.player("Ann"), offline.player("Bo")
    table_id = offline.table(ann, bo, rated=True, time_limit=60)
    while not (table := offline.tables.read(table_id)).is_over:
        offline.move(table_id, ann) if table.prompts[0].seat == 0 else offline.wait(100)
    assert (len(table.stand_ins), results(offline, bo)) == (2, ["loss"])


def test_a_rated_game_with_no_timer_is_lost_by_vanishing_and_is_never_swept(offline):
    ann, bo = offline.player("Ann"), offline.player("Bo")
    table = offline.tables.read(offline.table(ann, bo, rated=True))
    unstarted = offline.table(ann, ann, rated=True)
    store = SqlUpkeepStore(offline.service.store.database)
    upkeep = Upkeep(store, UpkeepSettings(keep_abandoned_days=1), offline.clock)
    for days, expected in ((IDLE_DAYS - 1, [None]), (2, ["loss"])):
        offline.clock.now += days * DAY
        offline.tables.chat(table.id, ann.key, "Are you there?")
        list(upkeep.sweep())
        offline.club.membership.forfeit_idle_games()
        assert results(offline, (ann, bo)[table.prompts[0].seat]) == expected
    assert upkeep.tables_deleted == 1, unstarted


def test_an_undone_ending_is_taken_out_of_the_history(ann):
    table = ann.host(["me", "me"], options={**ENTERED, "stones": 1})
    seen = table.play_to_the_end()
    assert ann.rivals() == {"Player 2": (1, seen["winner"] == 0, seen["winner"] == 1)}
    ann.do("POST", f"/page/tables/{table.id}/undo", undos=0)
    assert (ann.rivals(), ann.games()[0]["result"]) == ({}, None)


def test_the_history_is_paged_and_filtered(ann, bo):
    tables = [ann.beat(bo, rated=n % 2 == 0).id for n in range(5)]
    lost, running = bo.beat(ann, game="territories").id, ann.host(["me", "novice"]).id
    found, path = [], f"{ann.path}/games?limit=2"
    while path:
        page = ann.get(path)
        found, path = found + [each["id"] for each in page["games"]], page["next"]
    assert found == [running, lost, *reversed(tables)]

    def ids(query):
        return [each["id"] for each in ann.games(f"?{query}")]

    assert ids("game=territories") == ids("result=loss") == [lost]
    assert ids("rated=true") == tables[::-2]
    assert (ids("rival=bot:novice"), len(ids(f"rival={bo.id}"))) == ([running], 6)
    assert "rated=true" in ann.get(f"{ann.path}/games?limit=1&rated=true")["next"]


def test_others_never_learn_of_a_table_made_by_link(client, ann, bo):
    hidden = [ann.beat(bo), ann.beat(bo, rated=True), bo.join(ann.host(rated=True))]
    (with_guest := ann.host()).join("Secret friend").do("POST", "resign")
    listed = ann.beat(bo, listed=True)
    games = client.get(f"{ann.path}/games").json()["games"]
    assert [(each["id"], each["rated"]) for each in games] == [(listed.id, False), (None, True)]
    paths = [f"{ann.path}/games?limit=1", f"/page/players/{ann.id}/statistics", "/api/lobby"]
    text = "".join(client.get(path).text for path in [*paths, "/page/lobby/playing"])
    assert [each.id for each in [*hidden, with_guest] if each.id in text] == []
    assert "Secret friend" not in text


def test_a_private_profile_is_its_players_alone(client, bo):
    ann = Member(client, "Reclusive Zoë")
    ann.beat(bo, rated=True)
    lists = ["/page/leaders/stones?limit=100", "/page/players?name=SIVE ZOE"]
    lists += [f"/page/players/{bo.id}/statistics", f"{bo.path}/games"]
    assert all(ann.id in client.get(path).text for path in lists)
    ann.do("PUT", "/page/me", public=False)
    assert not any(ann.id in client.get(path).text for path in lists)
    assert "Reclusive" not in client.get(f"{bo.path}/games").text
    assert client.get(f"{bo.path}/games?rival={ann.id}").status_code == 403
    assert bo.get(ann.path)["ratings"] == {}
    for path in (f"{ann.path}/games", f"/page/players/{ann.id}/statistics"):
        assert (bo.ask("GET", path).status_code, ann.ask("GET", path).status_code) == (403, 200)


def test_luck_and_skill_are_those_of_the_games_review(client, ann):
    table = ann.host(["me", "random"], options={"stones": 3})
    table.play_to_the_end()
    eventually(lambda: ann.do("POST", "/page/me/scores")["left"] == 0)
    record = client.post("/api/records", content=table.record()).json()["id"]
    score = client.post(f"/page/records/{record}/review").json()["report"]["players"][0]
    [point] = ann.get(f"/page/players/{ann.id}/statistics")["points"]
    assert (point["luck"], point["loss_a_move"]) == (score["luck"], score["loss_a_move"])
