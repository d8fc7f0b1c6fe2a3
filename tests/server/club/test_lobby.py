from sagetable.service.club.lobby import MOST_CHALLENGES
from sagetable.tables.new_tables import TableRequest
from tests.support.apps import app_client
from tests.support.club import Member
from tests.support.tables import Seated


def shown(client, table):
    """Whether it is among the open tables, and among the games to watch."""
    return tuple(
        table.id in client.get(path).text for path in ("/api/lobby", "/page/lobby/playing")
    )


def test_a_listed_table_is_open_then_watched_then_gone(client, ann, bo):
    ann.beat(bo, rated=True)
    table, by_link = ann.host(listed=True, options={"stones": 5}, time_limit=60), ann.host()
    entry = client.get("/api/lobby").json()["tables"][0]
    assert (entry["id"], entry["time_limit"], len(entry["house_rules"])) == (table.id, 60, 1)
    assert entry["seats"][0]["rating"] == ann.rating()
    assert (shown(client, table), shown(client, by_link)) == ((True, False), (False, False))
    guest = table.join("Guest")
    assert shown(client, table) == (False, True)
    guest.do("POST", "resign")
    assert shown(client, table) == (False, False)


def test_only_its_host_takes_a_table_out(client, ann, bo):
    bo.join(table := ann.host(["me", "open", "open"], listed=True))
    path = f"/page/tables/{table.id}/listing"
    assert (bo.ask("DELETE", path).status_code, shown(client, table)[0]) == (403, True)
    assert (ann.ask("DELETE", path).status_code, shown(client, table)[0]) == (204, False)


def test_the_lobby_is_paged(location):
    with app_client(location) as client:
        made = [Seated.create(client, ["me", "open"], listed=True).id for _ in range(3)]
        first = client.get("/api/lobby?limit=2").json()
        last = client.get(first["next"]).json()
    assert ([each["id"] for each in first["tables"] + last["tables"]], last["next"]) == (
        made[::-1],
        None,
    )


def test_a_deserted_table_drops_out_unless_it_is_slow(offline):
    request = TableRequest("stones", ["me", "open"], [None] * 2, {}, listed=True)
    offline.tables.create(request)
    slow, _ = offline.tables.create(request._replace(time_limit=86_400))
    offline.clock.now += 3600
    assert [each["id"] for each in offline.club.lobby.tables(True, 0, 10)] == [slow.id]


def test_a_challenge_keeps_its_seat_until_it_is_answered(client, ann, bo):
    table = ann.host(challenge=bo.id, listed=True)
    [waiting] = bo.get("/page/me")["waiting"]
    assert (waiting["id"], waiting["is_challenge"], shown(client, table)[0]) == (
        table.id,
        True,
        False,
    )
    stranger = Member(client, "Cy")
    stranger.do("POST", f"/page/tables/{table.id}/decline")
    assert stranger.ask("POST", f"{table.path}/join", name="Cy").status_code == 409
    seen = bo.join(table).read()
    assert [table.id in each.waiting() for each in (ann, bo)] == [
        seat in seen["to_act"] for seat in (0, 1)
    ]


def test_a_challenge_can_be_declined_or_withdrawn(ann, bo):
    declined, withdrawn = (ann.host(challenge=bo.id) for _ in range(2))
    bo.do("POST", f"/page/tables/{declined.id}/decline")
    withdrawn.do("DELETE", "seats/1")
    assert bo.waiting() == []
    ann.host(challenge=bo.id)
    ann.do("DELETE", ann.path)
    assert (bo.waiting(), bo.games()) == ([], [])


def test_challenges_are_checked_and_cannot_pile_up(ann, bo):
    def challenge(rival, seats=("me", "open")):
        return ann.ask(
            "POST", "/api/tables", game="stones", seats=seats, challenge=rival
        ).status_code

    assert [challenge(ann.id), challenge("x" * 22), challenge(bo.id, ["me", "me"])] == [
        422,
        404,
        422,
    ]
    assert [challenge(bo.id) for _ in range(MOST_CHALLENGES + 1)] == [201] * MOST_CHALLENGES + [409]


def test_the_leaderboard_puts_provisional_ratings_last(location):
    with app_client(location) as client:
        ann, bo, cy = (Member(client, name) for name in ("Ann", "Bo", "Cy"))
        for number in range(10):
            bo.beat(ann, rated=True) if number < 2 else ann.beat(bo, rated=True)
        cy.beat(ann, rated=True), cy.beat(ann, rated=True), cy.beat(ann, rated=True)
        leaders = client.get("/page/leaders/stones").json()["leaders"]
    assert [(each["name"], each["provisional"]) for each in leaders] == [
        ("Ann", False),
        ("Bo", False),
        ("Cy", True),
    ]
    assert leaders[2]["rating"] > leaders[0]["rating"]
