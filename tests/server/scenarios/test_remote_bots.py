"""What a table does for a bot that has joined it from elsewhere."""

from sagetable.bots.view_data import read_view
from tests.support.tables import ENTERED, Seated, bearer, service_of


def with_bot(client, seats=("me", "open"), game="stones", **body):
    host = Seated.create(client, list(seats), game, name="Ann", **body)
    return host, host.as_token(host.do("POST", "join", name="Robo", bot=True).json()["token"])


def view_for(seated, prompt):
    return seated.client.get(f"{seated.path}/prompts/{prompt}/view", headers=bearer(seated.token))


def test_it_is_marked_as_a_bot_even_after_a_restart(client, restarted):
    host, _ = with_bot(client)
    seat = host.through(restarted).read()["seats"][1]
    assert (seat["bot"], seat["remote"], seat["person"]) == ("remote", True, False)
    assert "Seats: human, remote bot\n" in host.record()


def test_only_its_own_seat_gets_the_whole_view_of_an_open_prompt(client):
    host, bot = with_bot(client, game="territories")
    while not (table := bot.read())["prompts"] or not table["view"]["hand"]:
        (bot if table["prompts"] else host).play()
    prompt = table["prompts"][0]["id"]
    view = read_view("territories", view_for(bot, prompt).json()["view"])
    assert view == service_of(client).tables.read(host.id).game.view(1)
    assert view.known[0] == () != view.hand
    assert view_for(host, prompt).status_code == 403
    assert view_for(host.as_token(None), prompt).status_code == 401
    assert view_for(bot, "1-999").status_code == 409


def test_at_a_real_board_people_roll_for_it_and_undo_without_asking_it(client):
    host, bot = with_bot(client, options={**ENTERED, "dice": "all-entered"})
    roll = host.play("123")["prompts"][0]
    assert (roll["seat"], bot.read()["prompts"]) == (1, [])
    assert bot.send(roll["id"], "111").status_code == 409
    assert host.play("113")["prompts"] == []
    [placing] = bot.read()["prompts"]
    undo = client.post(
        f"/page/tables/{host.id}/undo", json={"undos": 0}, headers=bearer(host.token)
    )
    assert (undo.status_code, host.read()["undos"]) == (204, 1)
    assert bot.send(placing["id"], placing["actions"][0]).status_code == 409


def test_it_never_rolls_for_another_bot(client):
    host, bot = with_bot(client, ["random", "open", "me"], options={"dice": "all-entered"})
    assert [prompt["seat"] for prompt in host.read()["prompts"]] == [0]
    assert bot.read()["prompts"] == []


def test_the_host_can_hand_its_seat_over_and_it_can_take_the_seat_back(client):
    host, bot = with_bot(client, options=ENTERED)
    host.do("PUT", "seats/1", bot="novice")
    assert host.read()["seats"][1]["bot"] == "novice"
    bot.do("PUT", "seats/1", bot=None)
    assert host.read()["seats"][1]["bot"] == "remote"


def test_a_rematch_opens_its_seat(client):
    host, _ = with_bot(client)
    host.do("POST", "resign")
    rematch = Seated(client, host.do("POST", "rematch").json()["id"], host.token)
    assert [seat["open"] for seat in rematch.read()["seats"]] == [True, False]
    rematch.do("POST", "join", name="Robo", bot=True)
    assert rematch.read()["to_act"]
