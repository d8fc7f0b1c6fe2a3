"""Shares out the seats, since an earlier one is better."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from sagetable.club.tournament import Pairing


class SeatHistory:
    """A player's `lead` gains 1 for each first seat and loses 1 for each last, and so between."""

    def __init__(self, pairings: Iterable[Pairing]) -> None:
        self.lead: dict[str, float] = defaultdict(float)
        self._starts: Counter[str] = Counter()
        self._last_start: Counter[str] = Counter()  # a round
        for pairing in pairings:
            if not pairing.is_bye:
                self._starts[pairing.players[0]] += 1
                self._last_start[pairing.players[0]] = pairing.round
                for seat, player in enumerate(pairing.players):
                    self.lead[player] += 1 - 2 * seat / (len(pairing.players) - 1)

    def seated(self, group: Sequence[str]) -> list[str]:
        """Those who have had the worst seats get the best. At a large table, all start in turn."""
        order = sorted(group, key=lambda each: (self.lead[each], self._last_start[each]))
        first = min(order, key=self._starts.__getitem__) if len(order) > 2 else order[0]
        return [first, *(each for each in order if each != first)]
