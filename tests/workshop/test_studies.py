"""The page's studies, through their routes."""

import csv
import json
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from random import Random

import psutil
import pytest

from sagetable.server import app
from sagetable.workshop import limits
from sagetable.workshop.runner import idle_process
from tests.lab.run_studies import run_to_end, study_of
from tests.support.server import Server, http_client
from tests.support.studies import await_study, start_study, study_request, variant
from tests.support.tables import Seated, eventually, new_browser

SAMPLE = Path(__file__).parents[1] / "samples/workshop/format-1"
LONG_RUN = {"question": "strength", "of": variant("territories"), "margin": 1}


def bars(study, key):
    return next(r["bars"] for chart in study["charts"] for r in chart["rows"] if r["key"] == key)


def test_a_change_is_studied_and_its_exports_are_those_of_the_command(host, tmp_path):
    path = start_study(host, of={**variant(name='=<b>"x"\\', stones=3), "note": "<i>Why"})
    study = await_study(host, path)
    assert (study["state"], study["played"]) == ("done", study["games"])
    usual, short = bars(study, "length")
    assert (usual["is_clear"], short["is_clear"]) == (False, True)
    assert short["high"] < usual["low"]
    assert '“=<b>"x"\\”' in study["verdict"]["findings"][0]["text"]
    assert study["verdict"]["findings"][0]["link"].startswith("/open#record=")
    assert "novice" in study["verdict"]["checks"][0]["text"]

    files = {name: host.get(f"{path}/files/{name}") for name in ("study.toml", "games.csv")}
    results, rows = run_to_end(study_of(files["study.toml"].text), tmp_path / "again")
    assert files["games.csv"].content == (tmp_path / "again/games.csv").read_bytes()
    assert [f.text for f in results.findings] == [f["text"] for f in study["verdict"]["findings"]]
    assert len(list(csv.DictReader(files["games.csv"].text.splitlines()))) == len(rows)
    report = host.get(f"{path}/files/report.html")
    assert report.headers["content-disposition"].startswith("attachment")
    assert "&lt;i&gt;Why" in report.text
    assert "Stones a colour: 3." in report.text.partition("</header>")[0]
    assert "http://testserver/open#record=" in report.text
    assert host.get(f"{path}/files/about.json").status_code == 404

    translated = host.get(path, headers={"Sagetable-Language": "en-XA"}).json()
    assert translated["verdict"]["findings"][0]["text"] != study["verdict"]["findings"][0]["text"]
    assert host.delete(path).status_code == 204
    assert host.get(path).status_code == 404
    assert list((tmp_path / "tables-studies").iterdir()) == []


def test_charts_fill_in_with_no_verdict_and_a_study_outlives_a_stop_and_a_restart(
    new_client, usual_priority
):
    with new_client() as client:
        path = start_study(client, **LONG_RUN)
        running = await_study(client, path, lambda s: s["seconds_left"] and s["charts"])
        assert running["verdict"] is None
        assert not any(
            b["is_clear"] for c in running["charts"] for r in c["rows"] for b in r["bars"]
        )
        assert client.get(f"{path}/files/games.csv").status_code == 409
        assert client.post(f"{path}/stop").status_code == 204
        stopped = client.get(path).json()
        assert (stopped["state"], stopped["verdict"]) == ("stopped", None)
        assert client.post(f"{path}/carry-on").status_code == 204
        before = await_study(client, path, lambda s: s["played"] > stopped["played"])
    with new_client() as client:
        assert client.get(path).json()["played"] >= before["played"]
        assert await_study(client, path, lambda s: s["played"] > before["played"] + 3000)
        assert [each["state"] for each in client.get("/page/studies").json()["studies"]] == [
            "running"
        ]


def test_a_sweep_of_a_card_keeps_the_rest_of_the_variants_deck(host):
    numbers = [{"key": "deck.swap", "values": [4, 0]}, {"key": "rounds", "values": [2, 4]}]
    of = variant("territories", deck=40, rounds=9, hands="open")
    study = await_study(
        host, start_study(host, "sweep", of, numbers=numbers, goal="length", target=4)
    )
    sweep = study["sweep"]
    assert {each["label"]: each["values"] for each in sweep["axes"]} == {
        "Swap cards": [0, 4],
        "Last round": [2, 4],
    }
    assert len(sweep["points"]) == 4
    assert (sweep["pick"]["options"]["rounds"], sweep["pick"]["options"]["hands"]) == (4, "open")
    assert "double-attack:2+" in sweep["pick"]["options"]["deck"]


def test_the_sage_checks_a_finished_study_which_keeps_its_verdict_meanwhile(host, tmp_path):
    path = start_study(host, of=variant(stones=1))
    first = await_study(host, path)
    assert first["can_check_with_sage"]
    file = tmp_path / "tables-studies" / first["id"] / "study.toml"
    file.write_text(f"check_games = 2\n{file.read_text(encoding='utf-8')}", encoding="utf-8")
    for _ in range(2):  # as after a lost answer
        assert host.post(f"{path}/check-with-sage").status_code == 204
    assert host.get(path).json()["verdict"]["findings"] == first["verdict"]["findings"]
    second = await_study(host, path)
    assert second["verdict"]["played_by"].endswith("checked by novice and sage.")
    assert (second["games"], second["can_check_with_sage"]) == (first["games"] + 4, False)


def finish(table):
    choices = Random(1)
    while not (state := table.read())["over"]:
        table.play(choices.choice(state["prompts"][0]["actions"]))
    return state


def test_peoples_finished_games_are_measured_and_no_others(
    new_client, usual_priority, location, tmp_path, monkeypatch
):
    monkeypatch.setattr(app, "user_data_path", lambda *_, **__: tmp_path)
    client = new_client(location=location)

    def table(players=2, **options):
        return Seated.create(client, ["me"] * players, options={"stones": 2, **options})

    path = start_study(client, of=variant(stones=2))
    assert client.get(f"{path}/people").json()["people"] == [{"games": 0, "figures": {}}] * 2
    counted = [finish(table()), finish(table(dice="entered"))]
    finish(table(rows=5))
    finish(table(players=3))
    table()
    table().do("POST", "resign", seat=0)
    usual, short = client.get(f"{path}/people").json()["people"]
    assert (usual["games"], short["games"]) == (0, 2)
    first_seat = short["figures"]["seat_1"]
    assert first_seat["value"] == sum(each["winner"] == 0 for each in counted) / 2
    assert first_seat["high"] - first_seat["low"] > 0.6
    assert "(" not in short["figures"]["length"]["text"]


def test_a_request_that_is_sent_again_makes_no_second_study(new_client):
    client, request = new_client(), study_request()
    first, second = (client.post("/page/studies", json=request).json() for _ in range(2))
    assert first == second
    assert len(client.get("/page/studies").json()["studies"]) == 1


def sweep_of(key, values, **more):
    return {
        "question": "sweep",
        "goal": "seats",
        "numbers": [{"key": key, "values": values}],
        **more,
    }


@pytest.mark.parametrize(
    ("changes", "status", "cause"),
    [
        ({"bot": "os:getcwd"}, 422, "'bot'"),
        ({"challengers": "os:getcwd"}, 422, "Extra inputs"),
        ({"variant": variant(bots="os:getcwd")}, 422, "There is no option 'bots'"),
        (sweep_of("bots", [1, 2]), 422, "There is no number 'bots'"),
        (sweep_of("rows", ["os:getcwd", 5]), 422, "wrong type"),
        (sweep_of("rows", [3, 5]), 422, "rows must be a whole number from 4 to 9"),
        (sweep_of("rows", [5, 5]), 422, "at least two values"),
        (sweep_of("rows", [4, 5], goal="length"), 422, "length to aim for"),
        (sweep_of("rows", [4, 5], goal="elements"), 422, "There is no goal"),
        (sweep_of("stones", list(range(1, 17))), 422, "too large"),
        ({"question": "sweep"}, 422, "needs a goal"),
        ({"question": "strength"}, 422, "nothing that one seat could lack"),
        ({"baseline": variant(players=3)}, 422, "same game and players"),
        ({"variant": variant(name="a\x00b")}, 422, "cannot be shown"),
        ({"bot": "sage", "margin": 1}, 413, "the limit is 10,000"),
    ],
)
def test_a_bad_request_is_refused_and_stores_nothing(new_client, tmp_path, changes, status, cause):
    refused = new_client().post("/page/studies", json={**study_request(), **changes})
    assert refused.status_code == status
    assert cause in refused.json()["error"]
    assert not (tmp_path / "tables-studies").exists()


def test_a_name_cannot_add_a_key_to_the_study_file(new_client):
    client, name = new_client(), 'x"}]\\ \n bots = "os:getcwd'
    path = start_study(client, of=variant(name=name))
    keys = tomllib.loads(client.get(f"{path}/files/study.toml").text)
    assert (keys["bots"], keys["variants"][1]["name"]) == ("adept", " ".join(name.split()))


@pytest.mark.parametrize(
    ("address", "headers"), [("192.0.2.1", {}), ("127.0.0.1", {"X-Forwarded-For": "192.0.2.1"})]
)
def test_a_guest_needs_the_hosts_leave(new_client, address, headers):
    guest = new_client(address)
    guest.headers.update(headers)
    assert "--allow-studies" in guest.get("/page/studies").json()["refusal"]
    assert guest.post("/page/studies", json=study_request()).status_code == 403


@pytest.mark.parametrize(
    ("flags", "variable", "status"),
    [((), "false", 403), ((), "true", 201), (("--allow-studies",), "", 201)],
)
def test_the_host_gives_leave_by_a_flag_or_a_variable(
    tmp_path, monkeypatch, flags, variable, status
):
    monkeypatch.setenv("SAGETABLE_ALLOW_STUDIES", variable)
    server = Server(tmp_path / "tables.sqlite3", options=flags).start()
    try:
        with http_client(
            server.url, headers={**new_browser(), "X-Forwarded-For": "192.0.2.1"}
        ) as guest:
            assert guest.post("/page/studies", json=study_request()).status_code == status
    finally:
        server.stop()


def test_a_guest_with_leave_has_limits(new_client, monkeypatch):
    guest, other = new_client("192.0.2.1", True), new_client("192.0.2.2", True)
    other.headers["Sagetable-Browser"] = "b" * 32

    def refusal(client, **changes):
        answer = client.post("/page/studies", json=study_request(**changes))
        return answer.status_code, answer.json().get("error", "")

    assert refusal(guest, bot="sage")[0] == 403
    assert "the limit is 100,000" in refusal(guest, **LONG_RUN)[1]
    path = start_study(guest)
    assert refusal(guest) == (429, "A study from your address is running. Wait for it, or stop it.")
    assert other.get(path).json()["can_manage"] is False
    assert other.get("/page/studies").json()["studies"] == []
    assert [other.post(f"{path}/stop").status_code, other.delete(path).status_code] == [403, 403]
    assert guest.post(f"{path}/check-with-sage").status_code == 403
    monkeypatch.setattr(limits, "RUNNING_FOR_GUESTS", 1)
    assert "Too many studies are waiting" in refusal(other)[1]
    assert guest.post(f"{path}/stop").status_code == 204
    monkeypatch.setattr(limits, "KEPT_FOR_ADDRESS", 1)
    assert "for an address" in refusal(guest)[1]
    monkeypatch.setattr(limits, "KEPT_FOR_GUESTS", 1)
    assert "no room" in refusal(other)[1]
    assert new_client().delete(path).status_code == 204
    assert refusal(other)[0] == 201


def test_a_guests_study_is_stopped_without_leave_or_past_its_time_and_deleted_in_the_end(
    new_client, usual_priority, monkeypatch
):
    path = start_study(new_client("192.0.2.1", True), "strength", variant("territories"), margin=2)
    with new_client("192.0.2.1") as guest:
        assert "no longer runs studies" in await_study(guest, path)["reason"]
    hurried = limits.FOR_GUESTS._replace(seconds=0.6)
    monkeypatch.setattr("sagetable.workshop.runner.FOR_GUESTS", hurried)
    with new_client("192.0.2.1", True) as guest:
        assert guest.post(f"{path}/carry-on").status_code == 204
        assert "limit of 0.01 minutes" in await_study(guest, path)["reason"]
    monkeypatch.setattr("sagetable.workshop.runner.FOR_GUESTS", hurried._replace(kept_days=0))
    with new_client("192.0.2.1", True) as guest:
        assert await_study(guest, path, lambda study: "error" in study)


def test_a_damaged_study_fails_with_its_cause_and_the_next_one_runs(
    new_client, usual_priority, tmp_path
):
    waiting = new_client()
    damaged, sound = start_study(waiting), start_study(waiting)
    (tmp_path / "tables-studies" / damaged[-24:] / "progress.sqlite3").write_text("x" * 999)
    with new_client() as client:
        failed = await_study(client, damaged)
        assert failed["state"] == "failed"
        assert "not a database" in failed["reason"]
        assert str(tmp_path) not in failed["reason"]
        assert await_study(client, sound)["state"] == "done"


@pytest.mark.skipif(sys.platform != "linux", reason="It reads Linux's priorities.")
def test_a_studys_process_has_the_lowest_priority():
    with idle_process() as worker:
        (child,) = (p for p in psutil.Process().children() if p.pid == worker._process.pid)
        assert eventually(lambda: child.nice() == 19)


def test_the_server_plans_a_study_without_loading_numpy(tmp_path):
    request = json.dumps(study_request("strength", variant("territories")))
    script = f"""import sys
from tests.support.apps import app_client
client = app_client({str(tmp_path / "db")!r})
client.headers["Sagetable-Browser"] = "b" * 32
assert client.post("/page/studies", json={request}).is_success
print({{"numpy", "numba", "scipy"}} & sys.modules.keys())"""
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True) == "set()\n"


def test_a_stored_study_still_opens_in_the_page_and_in_the_lab(new_client, tmp_path):
    folder = shutil.copytree(SAMPLE, tmp_path / "tables-studies" / ("a" * 24))
    study = new_client().get(f"/page/studies/{folder.name}").json()
    assert (study["state"], study["title"]) == (
        "done",
        "What value would give “Zoë's” the right length?",
    )
    assert study["variants"][0]["note"] == "Shorter games"
    assert study["sweep"]["pick"]["options"] == {"stones": 6}
    results, rows = run_to_end(study_of((folder / "study.toml").read_text("utf-8")), folder)
    assert len(rows) == study["games"]
    assert results.confirmation.estimate.value == study["sweep"]["pick"]["confirmed"]["value"]
