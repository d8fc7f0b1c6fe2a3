"""Web Push subscriptions, which are also the queue of notifications to send."""

import sqlalchemy as sa

from sagetable.service.club.store import PushStore, Subscription
from sagetable.storage.club_schema import player_games, subscriptions
from sagetable.storage.database import Database
from sagetable.storage.sql import presence
from sagetable.storage.sql.club import waiting

_SUBSCRIPTIONS = sa.select(*(subscriptions.c[name] for name in Subscription._fields))


class SqlPushStore(PushStore):
    def __init__(self, database: Database) -> None:
        self._database = database

    def subscribe(self, subscription: Subscription) -> None:
        self._database.write(
            sa.delete(subscriptions).filter_by(device=subscription.device),
            sa.insert(subscriptions).values(**subscription._asdict(), sent=0),
        )

    def unsubscribe(self, device_hash: str) -> None:
        self._database.write(sa.delete(subscriptions).filter_by(device=device_hash))

    def is_subscribed(self, device_hash: str) -> bool:
        return bool(self._database.rows(_SUBSCRIPTIONS.filter_by(device=device_hash)))

    def queue(self, now: float, waited: float, quiet: float, gap: float) -> None:
        subscribed = player_games.c.player.in_(sa.select(subscriptions.c.player))
        with self._database.transaction() as connection:
            news = [
                row
                for row in waiting.rows(connection, subscribed)
                if row.notified_decision != waiting.decision_of(row)
                and row.since <= now - waited
                and (row.notified or 0) <= now - quiet
                and row.holder not in presence.connected_holders(connection, row.table_id, now)
            ]
        earliest = subscriptions.c.sent + gap
        for row in news:
            # Only if it is as it was read, so that of two servers one queues it.
            its_row = sa.update(player_games).filter_by(
                table_id=row.table_id, player=row.player, notified=row.notified
            )
            told = its_row.values(notified=now, notified_decision=waiting.decision_of(row))
            idle = sa.update(subscriptions).filter_by(player=row.player, due=None)
            with self._database.transaction(writing=True) as connection:
                if connection.execute(told).rowcount:
                    due = sa.case((earliest > now, earliest), else_=now)
                    connection.execute(idle.values(due=due, attempts=0))

    def lease(self, now: float, seconds: float, most: int) -> list[Subscription]:
        is_due, leased = subscriptions.c.due <= now, []
        oldest = _SUBSCRIPTIONS.where(is_due).order_by(subscriptions.c.due).limit(most)
        for row in self._database.rows(oldest):
            attempt = Subscription(*row)._replace(attempts=row.attempts + 1)
            its_row = sa.update(subscriptions).filter_by(device=row.device).where(is_due)
            if self._database.write(its_row.values(due=now + seconds, attempts=attempt.attempts)):
                leased.append(attempt)
        return leased

    def settle(self, device_hash: str, now: float, retry_at: float | None) -> None:
        its_row = sa.update(subscriptions).filter_by(device=device_hash)
        self._database.write(its_row.values(due=retry_at, sent=now))
