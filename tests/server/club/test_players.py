import csv
import io
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa
from starlette.websockets import WebSocketDisconnect

from sagetable.records.reading import read_record
from sagetable.service.club.accounts import CODE_SECONDS, NewDevice
from sagetable.storage.schema import metadata
from sagetable.tables.errors import Forbidden
from tests.support.apps import app_client
from tests.support.club import Member
from tests.support.tables import Seated, bearer, new_browser, service_of


def who(client, browser):
    return (client.get("/page/me", headers=browser).json()["player"] or {}).get("id")


def link_code(member):
    return member.do("POST", "/page/me/device-link")["link"]["url"].partition("#device=")[2]


def sign_in(client, way, code, browser):
    return client.post(f"/page/sign-in/{way}", json={"code": code}, headers=browser)


def test_a_player_needs_only_a_name(client, restarted):
    made = client.post("/api/players", json={"name": "  Zoë  <b> "})
    assert (made.status_code, set(made.json())) == (201, {"id", "token"})
    seen = restarted.get(f"/api/players/{made.json()['id']}").json()
    assert (seen["name"], seen["ratings"]) == ("Zoë <b>", {})


@pytest.mark.parametrize("name", ["", " ", "x" * 41, "a\0b", "a\u202eb"])
def test_a_bad_name_is_refused(client, ann, name):
    assert client.post("/api/players", json={"name": name}).status_code == 422
    assert ann.ask("PUT", "/page/me", name=name).status_code == 422


def test_a_browser_that_lost_the_answer_gets_the_same_player(client):
    browser = new_browser()
    assert Member(client, "Ann", browser).id == Member(client, "Ann", browser).id
    assert client.post("/api/players", json={"name": "Bo"}, headers=browser).status_code == 409


def test_a_players_token_works_wherever_their_table_token_would(client, ann, bo):
    made = Seated.create(client, ["me", "open"], headers=ann.headers)
    theirs = {ann.id: ann.at(made.id), bo.id: bo.join(made)}
    table = ann.at(made.id).read()
    assert table == made.read()
    assert [(seat["name"], seat["player"]) for seat in table["seats"]] == [
        ("Ann", ann.id),
        ("Bo", bo.id),
    ]
    theirs[table["seats"][table["to_act"][0]]["player"]].play()
    with theirs[bo.id].watch() as live:
        assert [seat["mine"] for seat in live.receive_json()["seats"]] == [False, True]
    theirs[bo.id].do("POST", "chat", text="Hello")
    theirs[bo.id].do("POST", "resign")
    rematch = theirs[ann.id].do("POST", "rematch").json()["id"]
    assert [seat["mine"] for seat in bo.at(rematch).read()["seats"]] == [True, False]


def test_at_someone_elses_table_a_player_only_watches(ann, bo):
    table = ann.host(["me", "me"])
    assert bo.at(table.id).read()["prompts"] == []
    assert bo.at(table.id).send("0-0", "1a").status_code == 403


def test_a_players_key_is_not_a_token(ann):
    assert ann.host().as_token(f"player:{ann.id}").ask("POST", "start").status_code == 401


def test_a_private_link_never_holds_a_players_token(ann):
    assert ann.get(f"/page/tables/{ann.host().id}/links")["private"] is None


def test_joining_twice_keeps_one_seat(ann, bo):
    table = ann.host(["me", "open", "open"])
    bo.join(table), bo.join(table), ann.join(table)
    assert [seat["open"] for seat in table.read()["seats"]] == [False, False, True]


def test_a_browsers_games_become_its_players(client, bo):
    browser = new_browser()
    won = Seated.create(client, ["me", "open"], headers=browser, name="Guest")
    bo.join(won).do("POST", "resign")
    shared = Seated.create(client, ["me", "me"], headers=browser, names=["Cy", "Ann"])
    ann = Member(client, "Ann", browser)
    assert [(g["id"], g["seat"], g["result"]) for g in ann.games()] == [
        (shared.id, 1, None),
        (won.id, 0, "win"),
    ]
    assert ann.rivals() == {"Bo": (1, 1, 0)}
    assert "hint" in ann.at(shared.id).read()["aids"]
    assert shared.read()["prompts"]  # by the token that it had
    other = new_browser()
    sign_in(client, "link", link_code(ann), other)
    for device in (browser, other):
        listed = client.get("/page/tables", headers=device).json()["tables"]
        assert sorted(each["id"] for each in listed) == sorted([won.id, shared.id])


def test_a_link_adds_one_device_even_if_several_race(client, ann):
    code, browsers = link_code(ann), [new_browser() for _ in range(4)]
    with ThreadPoolExecutor(4) as threads:
        answers = threads.map(lambda each: sign_in(client, "link", code, each), browsers)
    assert sorted(each.status_code for each in answers) == [204, 403, 403, 403]
    assert [who(client, each) for each in browsers].count(ann.id) == 1


def test_a_link_expires(offline):
    accounts = offline.club.accounts
    code = accounts.new_code("add-device", offline.player("Ann").id)
    offline.clock.now += CODE_SECONDS + 1
    with pytest.raises(Forbidden, match="too old"):
        accounts.sign_in_by_link(code, NewDevice("k" * 32))


def test_a_recovery_code_works_as_people_copy_it_until_it_is_replaced(client, ann):
    old, code = (ann.do("POST", "/page/me/recovery-code")["code"] for _ in range(2))
    typed = f" {code.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')}\n"
    assert sign_in(client, "recovery-code", typed, browser := new_browser()).status_code == 204
    assert who(client, browser) == ann.id
    assert sign_in(client, "recovery-code", old, new_browser()).status_code == 403
    assert "has 19" in sign_in(client, "recovery-code", code[1:], new_browser()).json()["error"]


def test_guessing_is_limited_but_signing_in_is_not(shared_location):
    with app_client(shared_location, "203.0.113.5") as client:
        code = Member(client).do("POST", "/page/me/recovery-code")["code"]

        def attempt(typed):
            return sign_in(client, "recovery-code", typed, new_browser()).status_code

        assert {attempt(code) for _ in range(30)} == {204}
        assert [attempt("0" * 20) for _ in range(11)] == [403] * 10 + [429]
        assert attempt(code) == sign_in(client, "link", "0", new_browser()).status_code == 429


def test_a_device_that_is_signed_out_loses_every_seat_and_its_socket(client, ann, bo):
    sign_in(client, "link", link_code(ann), phone := new_browser())
    table = Seated.create(client, ["me", "open"], "territories", phone)
    bo.join(table)
    token_path = f"/page/tables/{table.id}/token"
    on_phone = table.as_token(client.get(token_path, headers=phone).json()["token"])
    spare = link_code(ann)
    with on_phone.watch() as live:
        assert live.receive_json()["seats"][0]["mine"]
        [device] = [each for each in ann.get("/page/me/account")["devices"] if not each["is_this"]]
        ann.do("DELETE", f"/page/me/devices/{device['id']}")
        with pytest.raises(WebSocketDisconnect) as closed:
            live.receive_json()
    assert closed.value.code == 4401
    assert on_phone.send("0-0", "pass").status_code == 401
    assert client.get(token_path, headers=phone).json() == {"token": None, "removed": False}
    assert client.get("/page/tables", headers=phone).json()["tables"] == []
    assert sign_in(client, "link", spare, phone).status_code == 403
    assert ann.at(table.id).read()["seats"][0]["mine"]


def test_no_secret_is_stored(client):
    ann = Member(client, "Ann", browser := new_browser())
    recovery = ann.do("POST", "/page/me/recovery-code")["code"]
    ann.host()
    secrets = [
        ann.token[7:],
        *browser.values(),
        link_code(ann),
        recovery,
        recovery.replace("-", ""),
    ]
    database = service_of(client).store.database
    stored = repr([database.rows(sa.select(each)) for each in metadata.tables.values()])
    assert ann.id in stored
    assert [each for each in secrets if each in stored] == []


def test_a_new_name_shows_in_a_rivals_history(ann, bo):
    ann.beat(bo)
    bo.do("PUT", "/page/me", name="Bob")
    assert [seat["name"] for seat in ann.games()[0]["seats"]] == ["Ann", "Bob"]
    assert ann.rivals() == {"Bob": (1, 1, 0)}


def test_the_export_has_every_game_but_no_hidden_card(client, bo):
    ann = Member(client, "=Ann")
    finished = [ann.beat(bo, rated=True, game=game) for game in ("stones", "territories")]
    bo.join(ann.host(game="territories"))
    archive = zipfile.ZipFile(io.BytesIO(ann.ask("GET", "/page/me/export").content))
    rows = list(csv.DictReader(io.StringIO(archive.read("games.csv").decode("utf-8-sig"))))
    assert [(row["result"], row["players"]) for row in rows] == [
        (result, "'=Ann, Bo") for result in ("", "win", "win")
    ]
    assert (rows[0]["file"], len(archive.namelist())) == ("", 3)
    for row, table in zip(rows[:0:-1], finished, strict=True):
        assert archive.read(row["file"]).decode() == table.record()
        assert read_record(archive.read(row["file"])).game.winner == 0


def test_deleting_yourself_resigns_your_games_and_spares_your_rivals(client, ann, bo):
    lost = ann.beat(bo, rated=True)
    record, running = lost.record(), bo.join(ann.host(rated=True))
    waiting = ann.host(listed=True)
    assert ann.ask("DELETE", ann.path).status_code == 204
    assert client.get(ann.path).status_code == 404
    assert (
        client.post(
            "/api/tables", json={"game": "stones", "seats": ["me", "me"]}, headers=bearer(ann.token)
        ).status_code
        == 401
    )
    assert [(each["id"], each["result"]) for each in bo.games()] == [
        (running.id, "win"),
        (lost.id, "loss"),
    ]
    assert (bo.rating()["games"], bo.rivals()) == (2, {"Deleted player": (2, 1, 1)})
    assert lost.record() == record
    assert ann.id not in client.get("/page/leaders/stones?limit=100").text
    assert waiting.id not in client.get("/api/lobby").text
