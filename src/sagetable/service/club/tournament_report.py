"""A tournament as anyone with its link may see it: as JSON, and as a spreadsheet."""

from collections import Counter
from typing import Any

from sagetable.club.players import DELETED_NAME
from sagetable.club.standings import standings
from sagetable.club.tournament import Pairing, Tournament
from sagetable.service.club.exports import csv_text

_COLUMNS = ("rank", "player", "name", "points", "opponents_points", "beaten_points", "status")


def tournament_json(tournament: Tournament) -> dict[str, Any]:
    """See `TournamentState` in `server/club/models.py`."""
    settings = tournament.settings._asdict()
    del settings["rounds"]
    return {
        **settings,
        "id": tournament.id,
        "organiser": tournament.organiser,
        "version": tournament.version,
        "planned_rounds": tournament.planned_rounds,
        "over": tournament.is_over,
        "ended_early": tournament.ended,
        "rounds": [
            {
                "tables": [_table(each) for each in pairings if not each.is_bye],
                "byes": [each.winner for each in pairings if each.is_bye],
            }
            for pairings in tournament.rounds
        ],
        "standings": _standings(tournament),
        "corrections": [each._asdict() for each in tournament.corrections],
    }


def standings_csv(tournament: Tournament) -> bytes:
    return csv_text(_COLUMNS, _standings(tournament))


def record_files(tournament: Tournament) -> list[tuple[str, str]]:
    """A file's name for each finished table, with the table's id."""
    return [
        (f"round-{each.round:02}-table-{each.number:03}.txt", each.table_id)
        for each in tournament.pairings
        if each.table_id and each.source
    ]


def _table(pairing: Pairing) -> dict[str, Any]:
    return {
        "id": pairing.table_id,
        "number": pairing.number,
        "players": list(pairing.players),
        "winner": pairing.winner,
        "source": pairing.source,
    }


def _standings(tournament: Tournament) -> list[dict[str, Any]]:
    names, seen = {}, Counter[str]()
    for entrant in tournament.entrants:  # in order of joining, so that a number never changes
        seen[name := entrant.name] += 1
        names[entrant.id] = f"{name} ({seen[name]})" if name and seen[name] > 1 else name
    return [
        {
            "rank": each.rank,
            "player": each.entrant.id,
            "name": names[each.entrant.id] or DELETED_NAME,
            "points": each.points,
            "opponents_points": each.opponents_points,
            "beaten_points": each.beaten_points,
            "status": each.entrant.status,
            "has_profile": bool(each.entrant.name) and not each.entrant.is_guest,
        }
        for each in standings(tournament)
    ]
