"""From the player's switch, through a stand-in for the push service, to the notification."""

import json
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect

from sagetable.core.messages import msg
from sagetable.games.registry import GAMES
from sagetable.locales.translator import translator_for
from tests.support.club import Member
from tests.support.push_service import PushService
from tests.support.server import Server
from tests.support.tables import eventually
from tests.web.support.club import join_club
from tests.web.support.languages import choose_language

PUSHING_TO_LOOPBACK = """
from sagetable.server.club import web_push
from sagetable.service.club import notifications
web_push.KNOWN_SERVICES = web_push.PushServices(r"http://127[.]0[.]0[.]1:[0-9]+")
notifications.WAITED_SECONDS = 0
from sagetable.cli.main import main
main()
"""
# The browser's own would go to its maker's push service.
SUBSCRIBE = """(made) => {
  const subscription = { toJSON: () => made, unsubscribe: async () => delete localStorage.push };
  PushManager.prototype.getSubscription = async () => (localStorage.push ? subscription : null);
  PushManager.prototype.subscribe = async () => (localStorage.push = "on") && subscription;
}"""
NOTIFICATIONS = """async () =>
  (await (await navigator.serviceWorker.ready).getNotifications()).map(({ body }) => body)"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    command = (sys.executable, "-c", PUSHING_TO_LOOPBACK)
    running = Server(tmp_path_factory.mktemp("server") / "tables.sqlite3", command).start()
    yield running
    running.stop()


def test_a_notification_is_asked_for_sent_and_shown(visit, client, server):
    phone = visit(permissions=["notifications"])
    page, session, workers = phone.page, phone.page.context.new_cdp_session(phone.page), []

    def soon(probe):
        return eventually(lambda: page.wait_for_timeout(50) or probe())

    with closing(PushService()) as service:
        page.add_init_script(f"({SUBSCRIBE})({json.dumps(service.subscription())})")
        ann = join_club(phone, client)
        phone.find("notify").check()
        soon(lambda: ann.get("/page/me/account")["notified"])
        Member(client, "Bo").host(challenge=ann.id)
        [(_, _, words)] = soon(lambda: service.received)
    page.reload()
    expect(phone.find("notify")).to_be_checked()
    session.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: workers.extend(e["registrations"])
    )
    session.send("ServiceWorker.enable")
    worker = soon(lambda: workers)[0]["registrationId"]
    message = {"origin": server.url, "registrationId": worker, "data": json.dumps(words)}
    session.send("ServiceWorker.deliverPushMessage", message)
    assert soon(lambda: page.evaluate(NOTIFICATIONS)) == ["You are challenged to Sage Stones."]
    phone.find("notify").uncheck()
    soon(lambda: not ann.get("/page/me/account")["notified"])


def test_notifications_follow_a_change_of_language(visit, client, server):
    phone = visit(permissions=["notifications"])
    with closing(PushService()) as service:
        phone.page.add_init_script(f"({SUBSCRIBE})({json.dumps(service.subscription())})")
        ann = join_club(phone, client)
        phone.find("notify").check()
        eventually(
            lambda: phone.page.wait_for_timeout(50) or ann.get("/page/me/account")["notified"]
        )
        phone.page.goto(server.url)
        choose_language(phone, "de")
        Member(client, "Bo").host(challenge=ann.id)
        [(_, _, words)] = eventually(lambda: service.received)
    challenge = msg("You are challenged to {game}.", game=GAMES["stones"].title)
    assert words["body"] == translator_for(["de"]).text(challenge) != challenge
