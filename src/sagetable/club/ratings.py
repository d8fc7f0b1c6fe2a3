"""Ratings, by openskill's Bradley-Terry model. docs/players/club.md explains the scale.

>>> new = rated([START, of_bot(1500)], [(0, 1)])
>>> round(new[0].mu), new[0].is_provisional
(1477, True)
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from sagetable.core.steps import Seat

PROVISIONAL_GAMES = 10

# As in Elo's scale, a lead of 400 points means odds of ten to one.
_BETA = 400 / math.log(10) / math.sqrt(2)
_DRIFT = 6  # added to the uncertainty at each game, so that a rating can follow a player who learns
_BOT_SIGMA = 1
# The usual `gamma` keeps the uncertainty high for games of many teams, and would stretch the scale.
_MODEL = BradleyTerryFull(beta=_BETA, tau=0, gamma=lambda *_: 1.0)


class Rating(NamedTuple):
    mu: float  # the estimate, which is what people are shown
    sigma: float  # its uncertainty
    games: int

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


START = Rating(1350, 250, 0)


def of_bot(anchor: int) -> Rating:
    return Rating(anchor, _BOT_SIGMA, PROVISIONAL_GAMES)


def rated(before: Sequence[Rating], defeats: Iterable[tuple[Seat, Seat]]) -> list[Rating]:
    """Every seat's rating after a game, from the pairs in which the first seat beat the second.

    The model would take losers of equal rank to have drawn, and so pull their ratings together.
    So each pair is rated alone, with a weight that makes a game count alike at any size of table.
    """
    weight = 2 / len(before)
    drifted = [_MODEL.rating(each.mu, math.hypot(each.sigma, _DRIFT)) for each in before]
    mus, sigmas = [each.mu for each in drifted], [each.sigma for each in drifted]
    played: set[Seat] = set()
    for pair in defeats:
        teams = [[_MODEL.rating(drifted[seat].mu, drifted[seat].sigma)] for seat in pair]
        for seat, [new] in zip(pair, _MODEL.rate(teams), strict=True):
            mus[seat] += weight * (new.mu - drifted[seat].mu)
            sigmas[seat] *= (new.sigma / drifted[seat].sigma) ** weight
        played.update(pair)
    return [
        Rating(mus[seat], sigmas[seat], old.games + 1) if seat in played else old
        for seat, old in enumerate(before)
    ]
