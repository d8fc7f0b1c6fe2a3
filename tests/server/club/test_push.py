from contextlib import closing

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from jwt.utils import base64url_decode

from sagetable.server.club.web_push import KNOWN_SERVICES, WebPush
from sagetable.service.club import notifications
from sagetable.service.club.notifications import MOST_ATTEMPTS, Notifications
from sagetable.service.club.store import Subscription
from sagetable.storage.sql.presence import Presence
from tests.support.apps import app_client
from tests.support.club import Member
from tests.support.push_service import PushService
from tests.support.tables import eventually


@pytest.fixture
def service():
    with closing(PushService()) as running:
        yield running


class Subscriber:
    def __init__(self, offline, service, answer=201, language="en"):
        self.offline, self.store = offline, offline.club.store
        self.player, self.rival = offline.player("Ann"), offline.player("Bo")
        self.device = self.store.players.devices(self.player.id)[0].hash
        asked = service.subscription(answer)
        place = {"endpoint": asked["endpoint"], "language": language, "host": "games.example.org"}
        self.store.push.subscribe(
            Subscription(self.device, self.player.id, **place, **asked["keys"])
        )
        # Two servers, both of which look for notifications to send.
        known = service.as_the_only_one(0.2 if answer == "hang" else 30)
        self._servers = [
            Notifications(self.store, WebPush(self.store, known).send, offline.clock)
            for _ in range(2)
        ]

    def waiting_game(self):
        return self.offline.table(self.player, self.rival, game="territories")

    def wait(self, seconds):
        self.offline.clock.now += seconds
        for server, due in [(each, each.take_due(10)) for each in self._servers]:
            for subscription in due:
                server.deliver(subscription)


def test_a_waiting_game_is_told_once_and_with_no_secret(offline, service):
    ann = Subscriber(offline, service)
    table_id = ann.waiting_game()
    ann.wait(5)
    assert service.received == []
    for _ in range(5):
        ann.wait(3600)
    [(_, headers, words)] = service.received
    assert words == {"title": "Sagetable", "body": "It is your turn in The Sage of Territories."}
    assert table_id not in str(headers)
    token, key = (part.split("=")[1] for part in headers["authorization"].split(", "))
    assert key == WebPush(ann.store, KNOWN_SERVICES).public_key
    signer = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), base64url_decode(key))
    claims = jwt.decode(token, signer, ["ES256"], audience="http://127.0.0.1")
    assert claims["sub"] == "mailto:webmaster@games.example.org"


def test_a_run_of_prompts_is_one_notification_and_so_are_several_games(offline, service):
    ann = Subscriber(offline, service)
    table_id, _ = ann.waiting_game(), ann.waiting_game()
    for _ in range(12):
        ann.wait(30)
        seat = offline.tables.read(table_id).prompts[0].seat
        offline.move(table_id, (ann.player, ann.rival)[seat])
    assert service.bodies() == ["2 games wait for you."]
    while offline.tables.read(table_id).prompts[0].seat:
        offline.move(table_id, ann.rival)
    ann.wait(600)
    assert len(service.received) == 2


def test_nobody_is_told_of_a_table_that_they_have_open(offline, service, monkeypatch):
    monkeypatch.setattr("sagetable.storage.sql.presence.time.time", offline.clock)
    ann = Subscriber(offline, service)
    table = offline.tables.read(ann.waiting_game())
    offline.clock.now += 60
    Presence(offline.service.store.database).report({(table.id, table.host): 1})
    ann.wait(1)
    assert service.received == []
    ann.wait(60)
    assert len(service.received) == 1


def test_a_notification_is_in_its_devices_language(offline, service):
    ann = Subscriber(offline, service, language="en-XA")
    ann.waiting_game()
    ann.wait(60)
    assert not service.bodies()[0].isascii()


@pytest.mark.parametrize("answer", [403, 429, 500, 307, "hang"])
def test_a_service_that_refuses_or_hangs_is_tried_a_few_times(offline, service, answer):
    ann = Subscriber(offline, service, answer)
    ann.waiting_game()
    ann.wait(60), ann.wait(1)
    assert eventually(lambda: len(service.received)) == 1
    for _ in range(MOST_ATTEMPTS + 3):
        ann.wait(3600)
    eventually(lambda: len(service.received) >= MOST_ATTEMPTS)
    assert [path for path, *_ in service.received] == [f"/{answer}"] * MOST_ATTEMPTS
    assert ann.store.push.is_subscribed(ann.device)


@pytest.mark.parametrize("answer", [404, 410])
def test_an_expired_subscription_is_forgotten(offline, service, answer):
    ann = Subscriber(offline, service, answer)
    ann.waiting_game()
    ann.wait(60), ann.wait(3600)
    assert (len(service.received), ann.store.push.is_subscribed(ann.device)) == (1, False)


def test_signing_a_device_out_ends_its_notifications(offline, service):
    ann = Subscriber(offline, service)
    ann.waiting_game()
    ann.store.players.remove_device(ann.device)
    ann.wait(60)
    assert service.received == []


def test_a_running_server_notifies_and_plays_on_while_a_service_hangs(
    location, service, monkeypatch
):
    monkeypatch.setattr(notifications, "WAITED_SECONDS", 0)
    with app_client(location, push_services=service.as_the_only_one()) as client:
        ann, bo, cy = (Member(client, name) for name in ("Ann", "Bo", "Cy"))
        bo.do("PUT", "/page/me/push", **service.subscription("hang"))
        cy.do("PUT", "/page/me/push", **service.subscription())
        table = ann.host(challenge=bo.id)
        eventually(service.bodies)
        ann.host(challenge=cy.id)
        eventually(lambda: len(service.received) == 2)
        assert bo.join(table).read()["started"]
    assert service.bodies() == ["You are challenged to Sage Stones."] * 2


@pytest.mark.parametrize(
    ("endpoint", "is_known"),
    [
        ("https://fcm.googleapis.com/fcm/send/abc:DEF", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/abc", True),
        ("https://web.push.apple.com/abc", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/abc", False),
        ("https://fcm.googleapis.com:8443/abc", False),
        ("https://fcm.googleapis.com.example.org/abc", False),
        ("https://fcm.googleapis.com@example.org/abc", False),
        ("https://example.org/.push.apple.com/abc", False),
        ("https://fcm.googleapis.com/a b\r\nHost: example.org", False),
    ],
)
def test_which_addresses_are_push_services(endpoint, is_known):
    assert KNOWN_SERVICES.include(endpoint) == is_known


def test_a_subscription_elsewhere_or_with_bad_keys_is_refused(location, service, ann):
    assert ann.ask("PUT", "/page/me/push", **service.subscription()).status_code == 422
    with app_client(location, push_services=service.as_the_only_one()) as client:
        damaged = {**service.subscription(), "keys": {"p256dh": "AAAA", "auth": "é"}}
        assert Member(client).ask("PUT", "/page/me/push", **damaged).status_code == 422
