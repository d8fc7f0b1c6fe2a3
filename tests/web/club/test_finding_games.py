from playwright.sync_api import expect

from tests.support.club import Member
from tests.web.support.axe import expect_accessible
from tests.web.support.club import join_club, table_id, to_declarations
from tests.web.support.player import containing
from tests.web.support.review import THINKING


def test_a_guest_finds_a_rated_table_in_the_live_lobby(phone, player, client, server):
    player.page.goto(f"{server.url}/club")
    expect(player.find("lobby")).to_be_visible()
    ann = join_club(phone, client, "Hostess")
    phone.find("new-table").click()
    phone.find("make-table").click()
    containing(player.find("listed-table"), "Hostess").get_by_test_id("go-to-table").click()
    player.find("your-name").fill("Newcomer")
    player.find("take-seat").click()
    expect(phone.find("game-view")).to_be_visible()
    ann.at(table_id(phone)).do("POST", "resign")
    expect(player.find("rating-change")).to_contain_text("(+")
    player.find("rematch").click()
    phone.find("rematch").click()
    expect(phone.find("take-seat")).to_have_text("Accept")
    phone.find("take-seat").click()
    expect(player.find("game-view")).to_be_visible()


def test_a_rated_game_against_a_bot_from_the_front_page(phone, client):
    join_club(phone, client)
    phone.fill_form("stones", ["me", "random"], [])
    phone.find("rated").check()
    phone.submit_form()
    assert phone.await_turn()
    expect(phone.find("hint")).to_be_hidden()
    assert (phone.table()["rated"], phone.table()["seats"][0]["name"]) == (True, "Ann")


def test_a_challenge_is_sent_declined_and_accepted(phone, player, client, server):
    bo = join_club(player, client, "Challenged Bo")
    join_club(phone, client)
    phone.find("player-search").fill("challenged")
    phone.find("find-player").click()
    phone.find("found-player").get_by_role("link").click()
    phone.find("challenge").click()
    phone.find("make-table").click()
    expect(player.find("waiting-game")).to_contain_text("Ann")
    expect_accessible(player.page)
    player.find("decline").click()
    expect(phone.find("chat-lines")).to_contain_text("Challenged Bo declined.")
    Member(client, "Cy").host(challenge=bo.id)
    player.page.goto("about:blank")
    player.page.goto(f"{server.url}/club#waiting")  # as a notification does
    player.find("take-seat").click()
    expect(player.find("game-view")).to_be_visible()


def test_a_profile_has_charts_rivals_and_every_game_with_its_review(phone, client):
    ann, bo = join_club(phone, client), Member(client, "Bo")
    for _ in range(21):
        ann.beat(bo, rated=True)
    ann.host(["me", "random"], options={"stones": 3}).play_to_the_end()
    phone.find("to-profile").click()
    expect(phone.find("rating-stones")).to_contain_text(str(ann.rating()["rating"]))
    for chart in ("rating", "luck"):
        expect(phone.find(f"{chart}-chart")).to_be_visible(**THINKING)
    expect(phone.find("rival").first).to_have_text("Bo21210")
    expect_accessible(phone.page)
    expect(phone.find("past-game")).to_have_count(20)
    phone.find("show-more").click()
    expect(phone.find("past-game")).to_have_count(22)
    phone.find("filter-rival").select_option("bot:random")
    expect(phone.find("past-game")).to_have_count(1)
    phone.find("review").click()
    expect(phone.find("review-view")).to_be_visible(**THINKING)


def test_a_plan_outlives_a_reload_and_a_lost_request_and_holds_with_the_tab_closed(
    phone, client, server
):
    mine, theirs = to_declarations(join_club(phone, client), Member(client, "Bo"))
    phone.page.goto(f"{server.url}/t/{mine.id}")
    phone.page.route("**/plan/passing", lambda route: route.abort())
    phone.find("plan-passing").click()
    expect(phone.find("plan-trouble")).to_contain_text("not saved")
    phone.page.unroute("**/plan/passing")
    expect(phone.find("plan-trouble")).to_be_empty()
    phone.find("plan-move").click()
    phone.find("choices").locator("[data-key=fire]").click()
    phone.page.keyboard.press("ArrowDown")
    phone.find("move-here").click()
    expect(phone.find("planned-move")).to_contain_text("Fire")
    phone.page.reload()
    expect(phone.find("planned-move")).to_contain_text("Fire")
    expect(phone.find("auto-pass").get_by_role("button")).to_be_visible()
    expect_accessible(phone.page)
    phone.page.close()
    before = mine.read()["view"]["pieces"]
    theirs.play("pass")
    theirs.wait_until(lambda table: table["prompts"])
    theirs.play("wait")
    after = theirs.wait_until(lambda table: table["view"]["round"] == 2)["view"]["pieces"]
    assert [each["id"] for each in after if each not in before] == ["p1.fire"]
