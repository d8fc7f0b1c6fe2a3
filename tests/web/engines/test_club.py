"""A club in the engines of Firefox and of Safari."""

from tests.support.club import Event
from tests.web.engines.visitor import by_id


def test_a_newcomer_plays_a_tournament_and_then_sees_their_profile(served, client):
    event = Event(client, 1, rounds=2, rated=True)
    [rival] = event.players.values()
    served.go(f"/tournament/{event.id}")
    served.see(by_id("your-name")).send_keys("Ann")
    served.click(by_id("become-player"))
    served.see(by_id("own-news"))
    for _ in range(2):
        [table] = event.start_round()["tables"]
        served.wait_for(lambda table=table: served.driver.current_url.endswith(table["id"]))
        served.see("game-view")
        rival.at(table["id"]).do("POST", "resign")
        served.see(by_id("rating-change"), "(+")
    served.click(by_id("rematch"))
    served.see(by_id("tournament-status"), "Ann")
    served.click(f"{by_id('standing')} a")
    assert served.see(f"{by_id('rating-chart')} svg").size["width"] > 200
    served.see(by_id("luck-chart"))
    served.click(by_id("to-account"))
    served.click(by_id("new-recovery-code"))
    served.see(by_id("recovery-code"), "-")
