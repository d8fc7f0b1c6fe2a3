from tests.support.tables import Seated, bearer, new_browser, quiet_action


def listed(client, browser):
    return client.get("/page/tables", headers=browser).json()["tables"]


def test_a_browser_gets_back_its_own_tables_and_tokens(client):
    mine, theirs = new_browser(), new_browser()
    older = Seated.create(client, ["me", "me"], headers=mine)
    newer = Seated.create(client, ["me", "me"], headers=mine)
    Seated.create(client, ["me", "me"], headers=theirs)
    assert [(t["id"], t["token"]) for t in listed(client, mine)] == [
        (newer.id, newer.token),
        (older.id, older.token),
    ]
    assert listed(client, new_browser()) == []


def test_every_unfinished_game_is_listed_but_only_ten_finished_ones(client):
    browser = new_browser()
    unfinished = Seated.create(client, ["me", "me"], headers=browser)
    for _ in range(11):
        Seated.create(client, ["me", "me"], headers=browser, options={"stones": 1}).play()
    tables = listed(client, browser)
    assert [table["over"] for table in tables] == [True] * 10 + [False]
    assert tables[-1]["id"] == unfinished.id


def test_only_its_own_browser_takes_a_table_off_the_list(client):
    browser = new_browser()
    ann = Seated.create(client, ["me", "me"], headers=browser)
    client.delete(f"/page/tables/{ann.id}", headers=new_browser())
    assert len(listed(client, browser)) == 1
    client.delete(f"/page/tables/{ann.id}", headers=browser)
    assert listed(client, browser) == []
    assert ann.read()["prompts"]


def test_the_catalogue_gives_defaults_by_player_count(client):
    stones = client.get("/page/catalogue").json()["games"][0]
    options = {option["name"]: option for option in stones["options"]}
    assert options["stones"]["defaults"] == {"2": 10, "3": 10, "4": 10, "5": 10, "6": 8}
    assert options["colours"]["players"] == [2]


def test_a_setup_is_checked_without_making_a_table(client):
    def check(**body):
        return client.post("/page/check-setup", json={"game": "territories", "players": 2, **body})

    assert check(options={"rounds": 5}).status_code == 204
    refusal = check(options={"deck": "41"})
    assert refusal.status_code == 422
    assert "48, 40 or counts" in refusal.json()["error"]
    assert refusal.json()["option"] == "deck"
    assert check(options={"side": 300}, players=4).json()["option"] == "side"
    assert "2 to 4 players" in check(options={}, players=10**30).json()["error"]


def test_a_preview_is_a_legal_move_for_the_seats_owner_alone(client):
    ann = Seated.create(client, ["me", "open"], "territories")
    people = [ann, ann.join("Bo")]
    while True:
        mover = next(each for each in people if each.read()["prompts"])
        prompt = mover.read()["prompts"][0]
        if any(action.startswith("move") for action in prompt["actions"]):
            break
        mover.play(quiet_action(prompt))
    before, body = mover.read(), {"prompt": prompt["id"], "piece": "thunder", "to": [300, 300]}

    def preview(who):
        return client.post(f"/page/tables/{ann.id}/preview", json=body, headers=bearer(who.token))

    others = [each for each in (*people, ann.as_token(None)) if each is not mover]
    assert [preview(each).status_code for each in others] == [403, 403]
    action = preview(mover).json()["action"]
    assert mover.read() == before
    assert mover.send(prompt["id"], action).status_code == 200
    assert preview(mover).status_code == 409


def test_only_a_private_link_holds_the_token_and_only_after_the_hash(client):
    ann = Seated.create(client, ["me", "open"])
    path, invitation = f"/page/tables/{ann.id}/links", f"http://testserver/t/{ann.id}"
    links = client.get(path, headers=bearer(ann.token)).json()
    assert links["invite"]["url"] == invitation
    assert links["private"]["url"] == f"{invitation}#seat={ann.token}"
    assert client.get(path).json() == {**links, "private": None}
