"""Luck and skill over time, which come from reviewing a player's games one after another."""

from collections.abc import Callable

from sagetable.club.players import Player
from sagetable.service.application import Service
from sagetable.service.club.store import HistoryStore

SCORED_GAMES = 50  # the latest


def score_next(
    player: Player,
    history: HistoryStore,
    service: Service,
    keep: Callable[[str], str],
    charge: Callable[[], None],
) -> int:
    """Advance the review of their newest game that has none, and return how many are left.

    Reviews cost much time, so this runs only while the player has their profile open. `keep`
    stores a record and gives its id. `charge` is called when a review is about to begin.
    """
    points = history.points(player.id, SCORED_GAMES)
    unscored = [each.table_id for each in points if each.luck is None and not each.is_cancelled]
    if not unscored:
        return 0
    report = service.reviews.ask(keep(service.tables.record(unscored[0])), charge).report
    if report is None:
        return len(unscored)
    for seat, score in enumerate(report["players"]):
        loss = score["loss_a_move"] if score["decisions"] else None
        history.set_score(unscored[0], seat, score["luck"], loss)
    return len(unscored) - 1
