from concurrent.futures import ThreadPoolExecutor

import pytest

import sagetable
from tests.support.tables import Seated, service_of, stored_jobs

ENTERED = {"dice": "entered"}


def test_a_game_against_a_bot_ends_as_its_record_says(client):
    ann = Seated.create(client, ["me", "adept"], name="Ann", options={"stones": 4})
    table = ann.play_to_the_end()
    again = sagetable.load(ann.record())
    assert again.names == ("Ann", "Adept bot")
    assert "\nSeats: human, adept\n" in ann.record()
    assert again.winner == table["winner"] is not None
    assert again.view(0).to_json() == table["view"]


def test_bots_alone_finish_their_game(client):
    host = Seated.create(client, ["random", "novice", "adept"], options={"stones": 3})
    assert host.wait_until(lambda table: table["over"])["winner"] in (0, 1, 2)


def test_bots_alone_give_up_a_game_that_will_not_end(client, monkeypatch):
    monkeypatch.setattr("sagetable.bots.seating.LONGEST_BOT_GAME", 20)
    host = Seated.create(client, ["random"] * 6, options={"rows": 4, "stones": 20})
    table = host.wait_until(lambda table: table["notice"])
    assert "may never end" in table["notice"]
    assert table["to_act"] == stored_jobs(service_of(client)) == []


def test_a_game_starts_when_its_seats_are_full(client):
    ann = Seated.create(client, ["me", "open"], name="Ann")
    waiting = ann.read()
    assert (waiting["started"], waiting["step"], waiting["prompts"]) == (False, 0, [])

    bo = ann.join("Bo")
    table = bo.read()
    assert table["started"]
    assert table["seq"] > waiting["seq"]
    assert [(seat["name"], seat["mine"]) for seat in table["seats"]] == [
        ("Ann", False),
        ("Bo", True),
    ]
    assert len(ann.read()["prompts"] + table["prompts"]) == 1
    assert "Players: Ann, Bo" in ann.record()


def test_two_people_with_one_name_can_be_told_apart(client):
    second = Seated.create(client, ["me", "open"], name="Ann").join("Ann")
    assert [seat["name"] for seat in second.read()["seats"]] == ["Ann", "Ann 2"]


def test_racing_joins_give_the_seat_one_owner(client):
    ann = Seated.create(client, ["me", "open"])
    with ThreadPoolExecutor(8) as pool:
        joins = pool.map(
            lambda n: client.post(f"{ann.path}/join", json={"name": f"N{n}"}), range(8)
        )
        assert sorted(join.status_code for join in joins) == [200] + [409] * 7


def test_opening_a_link_changes_nothing(client):
    ann = Seated.create(client, ["me", "open"])
    before = ann.read()
    assert client.get(f"/t/{ann.id}").status_code == 200
    assert ann.as_token(None).read()["seats"][1]["open"]
    assert ann.read() == before


def test_an_action_resent_during_a_triples_extra_turn_applies_once(client):
    ann = Seated.create(client, ["me", "me"], options=ENTERED)
    prompt = ann.play("222")["prompts"][0]["id"]
    ann.send(prompt, "6a")
    extra_turn = ann.play("222")

    assert ann.send(prompt, "A6").status_code == 200
    assert ann.send(prompt, "6b").status_code == 409
    assert ann.send(prompt, "nonsense").status_code == 409
    assert ann.read() == extra_turn


def test_racing_answers_place_one_stone(client):
    ann = Seated.create(client, ["me", "me"])
    prompt = ann.read()["prompts"][0]
    with ThreadPoolExecutor(9) as pool:
        answers = pool.map(lambda cell: ann.send(prompt["id"], cell), prompt["actions"])
        assert sorted(answer.status_code for answer in answers) == [200] + [409] * 8
    assert len(ann.read()["view"]["board"]) == 1


def test_an_illegal_action_cites_its_rule_and_leaves_the_prompt_open(client):
    ann = Seated.create(client, ["me", "me"], options=ENTERED)
    before = ann.play("113")
    refusal = ann.send(before["prompts"][0]["id"], "4a")
    assert refusal.status_code == 422
    assert refusal.json()["rule"] == "S5"
    assert "column 5" in refusal.json()["error"]
    assert ann.read() == before


def test_only_a_seats_owner_answers_its_prompt(client):
    ann = Seated.create(client, ["me", "open"], options=ENTERED)
    bo = ann.join("Bo")
    stranger = ann.as_token(Seated.create(client, ["me", "me"]).token)
    prompt = ann.read()["prompts"][0]["id"]

    assert bo.read()["prompts"] == ann.as_token(None).read()["prompts"] == []
    assert bo.send(prompt, "113").status_code == 403
    assert ann.as_token(None).send(prompt, "113").status_code == 401
    assert stranger.send(prompt, "113").status_code == 401
    assert ann.read()["step"] == 0


@pytest.mark.parametrize("prompt", ["0-7", "", "first"])
def test_a_prompt_that_was_never_open_is_a_conflict(client, prompt):
    assert (
        Seated.create(client, ["me", "me"], options=ENTERED).send(prompt, "113").status_code == 409
    )


@pytest.mark.parametrize(("captures", "previewed"), [("auto", ["6d"]), ("claim", [])])
def test_captures_are_previewed_unless_they_must_be_claimed(client, captures, previewed):
    ann = Seated.create(client, ["me", "me"], options={**ENTERED, "captures": captures})
    claim = ["x-"] if captures == "claim" else []
    for action in ["112", "4d", *claim, "122", "5d", *claim, "123", "123", "222"]:
        table = ann.play(action)
    assert list(table["prompts"][0]["guide"]["previews"]) == previewed


def test_an_unknown_table_says_so(client):
    lost = Seated(client, "lost", None)
    for response in (
        client.get(lost.path),
        client.get(f"{lost.path}/record"),
        lost.send("0-0", "5d"),
    ):
        assert response.status_code == 404
        assert "no such table" in response.json()["error"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "chess"}, "Choose stones"),
        ({"seats": ["me"]}, "2 to 6 players"),
        ({"seats": ["me", "wizard"]}, "me, open, random"),
        ({"seats": "me"}, "'seats' in the body"),
        ({"options": {"wrap": "sideways"}}, "all, rows or none"),
        ({"options": {"seed": 1}}, "no option 'seed'"),
        ({"names": ["Ann"]}, "as many names, not 1"),
        ({"name": " "}, "cannot be empty"),
        ({"name": "A" * 41}, "over 40 characters"),
        ({"name": "\x1b[2J"}, "cannot be shown"),
    ],
)
def test_a_bad_request_for_a_table_names_its_cause(client, body, cause):
    response = client.post("/api/tables", json={"game": "stones", "seats": ["me", "me"], **body})
    assert response.status_code == 422
    assert cause in response.json()["error"]


def test_the_public_routes_are_described(client):
    assert set(client.get("/openapi.json").json()["paths"]) == {
        "/api/tables",
        "/api/tables/{id}",
        "/api/tables/{id}/join",
        "/api/tables/{id}/actions",
        "/api/tables/{id}/record",
        "/api/tables/{id}/chat",
        "/api/tables/{id}/start",
        "/api/tables/{id}/seats/{seat}",
        "/api/tables/{id}/resign",
        "/api/tables/{id}/rematch",
        "/api/records",
        "/api/records/{id}",
        "/healthz",
        "/api/players",
        "/api/players/{id}",
        "/api/players/{id}/games",
        "/api/lobby",
        "/api/tournaments",
        "/api/tournaments/{id}",
        "/api/tournaments/{id}/join",
        "/api/tournaments/{id}/rounds",
        "/api/tournaments/{id}/standings.csv",
    }
