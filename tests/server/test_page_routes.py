import secrets

from tests.support.tables import Seated


def new_browser():
    return {"Sagetable-Browser": secrets.token_hex(16)}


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
