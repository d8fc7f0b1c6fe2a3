"""Tells players by Web Push that a game waits for them. docs/players/club.md says when."""

from collections.abc import Callable, Sequence
from typing import Literal, TypeAlias

from sagetable.core.messages import msg, msg_plural
from sagetable.games.registry import GAMES
from sagetable.locales.translator import translator_for
from sagetable.service.club.store import ClubStore, Subscription, Waiting
from sagetable.service.table_service import TimeSource

Delivery = Literal["sent", "gone", "failed"]
Send: TypeAlias = Callable[[Subscription, dict[str, str]], Delivery]

WAITED_SECONDS = 20
QUIET_SECONDS = 600  # between two for one game
GAP_SECONDS = 60  # between two for one device
MOST_ATTEMPTS = 5
_LEASE_SECONDS = 60
_FIRST_RETRY_SECONDS = 30


class Notifications:
    def __init__(self, store: ClubStore, send: Send, now: TimeSource) -> None:
        self._store, self._send, self._now = store, send, now

    def take_due(self, most: int) -> list[Subscription]:
        """Those that the caller is now to `deliver`, and that no other server will."""
        push = self._store.push
        push.queue(self._now(), WAITED_SECONDS, QUIET_SECONDS, GAP_SECONDS)
        return push.lease(self._now(), _LEASE_SECONDS, most)

    def deliver(self, subscription: Subscription) -> None:
        """It may wait for the push service, so call it where nothing else has to."""
        push, attempts = self._store.push, subscription.attempts
        waiting = self._store.history.waiting(subscription.player)
        delivery = self._send(subscription, _words(waiting, subscription)) if waiting else "sent"
        if delivery == "gone":
            push.unsubscribe(subscription.device)
        elif delivery == "failed" and attempts < MOST_ATTEMPTS:
            retry_at = self._now() + _FIRST_RETRY_SECONDS * 4 ** (attempts - 1)
            push.settle(subscription.device, self._now(), retry_at)
        else:
            push.settle(subscription.device, self._now(), None)


def _words(waiting: Sequence[Waiting], subscription: Subscription) -> dict[str, str]:
    """A locked screen shows these, so they hold no name, no card and no table's id."""
    first = waiting[0]
    if len(waiting) > 1:
        body = msg_plural(
            "{count} game waits for you.", "{count} games wait for you.", len(waiting)
        )
    elif first.is_challenge:
        body = msg("You are challenged to {game}.", game=GAMES[first.table.game].title)
    else:
        body = msg("It is your turn in {game}.", game=GAMES[first.table.game].title)
    return {"title": "Sagetable", "body": translator_for([subscription.language]).text(body)}
