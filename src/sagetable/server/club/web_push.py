"""Encrypts a notification, and posts it to a browser's push service."""

import http.client
import json
import logging
import re
from contextlib import closing
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from sagetable.core.messages import msg
from sagetable.service.club.notifications import Delivery
from sagetable.service.club.store import ClubStore, Subscription
from sagetable.tables.errors import BadRequest

_KEYS_SETTING = "push-keys"
_KEPT_SECONDS = 24 * 3600  # by the push service, for a device that is off
_PATH = r"/[!-~]*"
_log = logging.getLogger(__name__)


class PushServices(NamedTuple):
    """Where notifications may go. A visitor supplies the address, so it must not be just any."""

    origins: str  # a pattern
    timeout: float = 10

    def include(self, endpoint: str) -> bool:
        return re.fullmatch(self.origins + _PATH, endpoint) is not None


KNOWN_SERVICES = PushServices(
    r"https://(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)"
)


class WebPush:
    def __init__(self, store: ClubStore, services: PushServices) -> None:
        self._store, self._services = store, services

    @property
    def public_key(self) -> str:
        return self._keys[2]

    def check(self, subscription: Subscription) -> None:
        if not self._services.include(subscription.endpoint):
            raise BadRequest(msg("This browser's push service is not one that Sagetable knows."))
        try:
            self._encrypted(subscription, {})
        except ValueError:
            raise BadRequest(msg("The keys of that subscription are damaged.")) from None

    def send(self, subscription: Subscription, words: dict[str, str]) -> Delivery:
        """It follows no redirect and uses no proxy, so it reaches the checked host alone."""
        if not self._services.include(subscription.endpoint):
            return "gone"
        message, url = self._encrypted(subscription, words), urlsplit(subscription.endpoint)
        # With a topic, a newer notification replaces one that is still undelivered.
        headers = {**message.headers, "topic": "turn", "urgency": "high"}
        kind = http.client.HTTPSConnection if url.scheme == "https" else http.client.HTTPConnection
        try:
            with closing(kind(url.netloc, timeout=self._services.timeout)) as connection:
                path = url._replace(scheme="", netloc="").geturl()
                connection.request("POST", path, message.encrypted, headers)
                status = connection.getresponse().status
        except (OSError, http.client.HTTPException):
            _log.warning("The push service %s did not answer.", url.hostname)
            return "failed"
        if status in (404, 410):
            return "gone"
        if status >= 300:
            _log.warning("The push service %s answered %d.", url.hostname, status)
            return "failed"
        return "sent"

    def _encrypted(self, subscription: Subscription, words: dict[str, str]) -> Any:
        import webpush  # here, because it is slow to import

        private, public, _ = self._keys
        contact = f"webmaster@{subscription.host}"  # the push services insist on one
        sender = webpush.WebPush(private.encode(), public.encode(), contact, _KEPT_SECONDS)
        keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
        return sender.get(
            words, webpush.WebPushSubscription(endpoint=subscription.endpoint, keys=keys)
        )

    @cached_property
    def _keys(self) -> list[str]:
        """Made once and kept in the database, since every subscription is tied to them."""
        from webpush.vapid import VAPID

        if self._store.setting(_KEYS_SETTING) is None:
            private, public, for_browsers = VAPID.generate_keys()
            made = json.dumps([private.decode(), public.decode(), for_browsers])
            self._store.set_setting(_KEYS_SETTING, made, replace=False)
        keys: list[str] = json.loads(str(self._store.setting(_KEYS_SETTING)))
        return keys
