"""The next round of any tournament. The same tournament always gives the same round."""

from random import Random

from sagetable.club.pairing import knockout, round_robin, swiss
from sagetable.club.pairing.seating import SeatHistory
from sagetable.club.tournament import Pairing, Tournament
from sagetable.core.messages import msg
from sagetable.tables.errors import Conflict

_FORMATS = {"swiss": swiss.tables, "round-robin": round_robin.tables, "knockout": knockout.tables}


def next_round(tournament: Tournament) -> list[Pairing]:
    """The tables, the leaders' first, and then the byes. Raises `Conflict` with the cause."""
    tournament.check_round_is_finished()
    if len(tournament.active) < 2:
        raise Conflict(msg("A round needs at least two players."))
    round = len(tournament.rounds) + 1
    random, seats = Random(f"{tournament.id} {round}"), SeatHistory(tournament.pairings)
    tables = _FORMATS[tournament.settings.format](tournament, seats, random)
    return [
        Pairing(round, number, players)
        if len(players) > 1
        else Pairing(round, number, players, winner=players[0], source="bye")
        for number, players in enumerate(sorted(tables, key=lambda each: len(each) == 1), 1)
    ]
