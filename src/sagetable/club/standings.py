"""A tournament's standings. docs/clubs/tournaments.md states the tie-breaks."""

from collections import Counter
from typing import NamedTuple

from sagetable.club.tournament import Entrant, Tournament


class Standing(NamedTuple):
    rank: int  # shared by those whom no tie-break separates
    entrant: Entrant
    points: int
    opponents_points: int  # Buchholz
    beaten_points: int  # Sonneborn-Berger


def points_of(tournament: Tournament) -> Counter[str]:
    return Counter(pairing.winner for pairing in tournament.pairings if pairing.winner)


def standings(tournament: Tournament) -> list[Standing]:
    """Someone who went before playing any round is left out."""
    points = points_of(tournament)
    opponents, beaten = Counter[str](), Counter[str]()
    for pairing in tournament.pairings:
        for player in pairing.players if pairing.source else ():
            theirs = sum(points[other] for other in pairing.players if other != player)
            opponents[player] += theirs
            beaten[player] += theirs if player == pairing.winner else 0

    # In a knockout, whoever is still in comes before one who has dropped out on equal points.
    through = {each.id for each in tournament.active if tournament.settings.format == "knockout"}

    def score(entrant: Entrant) -> tuple[int, bool, int, int]:
        return points[entrant.id], entrant.id in through, opponents[entrant.id], beaten[entrant.id]

    paired = {player for pairing in tournament.pairings for player in pairing.players}
    shown = [each for each in tournament.entrants if each.status == "playing" or each.id in paired]
    ranks: dict[tuple[int, ...], int] = {}
    return [
        Standing(ranks.setdefault(score(each), place), each, points[each.id], *score(each)[2:])
        for place, each in enumerate(sorted(shown, key=score, reverse=True), 1)
    ]
