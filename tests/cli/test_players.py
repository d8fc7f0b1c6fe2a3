from tests.support.apps import app_client
from tests.support.club import Event, Member
from tests.support.tables import Seated, new_browser


def test_the_operator_renames_and_bars_while_the_server_runs(sagetable_command, location):
    def players(*arguments):
        run = sagetable_command("players", *arguments, "--db", location)
        assert run.returncode == 0, run.stderr
        return run.stdout

    with app_client(location) as client:
        ann, rude = Member(client, "Ann"), Member(client, "Rude", browser := new_browser())
        event = Event(client, 0)
        rude.do("POST", f"{event.path}/join")
        table, listed = ann.join(rude.host(rated=True)), rude.host(listed=True)
        assert players("rename", "Rude", "Polite") == "Rude is now Polite.\n"
        assert client.get(rude.path).json()["name"] == "Polite"

        players("bar", f"https://games.example.org/player/{rude.id}")
        assert f"{rude.id}  Polite  (barred)" in players("list", "pol")
        assert (table.read()["winner"], event.points()) == (1, {})
        assert rude.at(table.id).ask("POST", "chat", text="Hey").status_code == 403
        assert (
            client.post("/api/players", json={"name": "Again"}, headers=browser).status_code == 409
        )
        assert listed.id not in client.get("/api/lobby").text
        assert rude.id not in client.get("/page/leaders/stones").text

        players("unbar", rude.id)
        assert rude.host(rated=True).read()["rated"]


def test_closed_registration_leaves_playing_by_link(sagetable_command, tmp_path):
    with app_client(location := str(tmp_path / "tables.sqlite3")) as client:
        ann = Member(client)
        sagetable_command("players", "close", "--db", location)
        assert client.post("/api/players", json={"name": "Bo"}).status_code == 403
        assert Seated.create(client, ["me", "open"]).join("Bo").read()["started"]
        listed = {"game": "stones", "seats": ["me", "open"], "listed": True}
        assert client.post("/api/tables", json=listed).status_code == 401
        assert ann.host(listed=True).read()["listed"]
        sagetable_command("players", "open", "--db", location)
        assert Member(client, "Bo").id


def test_an_unclear_request_changes_nothing(sagetable_command, tmp_path):
    with app_client(location := str(tmp_path / "tables.sqlite3")) as client:
        twins = [Member(client, "Sam").id for _ in range(2)]
    for arguments, cause in (
        (["bar", "Sam"], twins[1]),
        (["bar", "Nobody"], "no player"),
        (["rename", twins[0], ""], "cannot be empty"),
    ):
        run = sagetable_command("players", *arguments, "--db", location)
        assert (run.returncode, cause in run.stderr) == (2, True), run.stderr
    assert "barred" not in sagetable_command("players", "list", "--db", location).stdout
