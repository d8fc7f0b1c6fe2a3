"""What the lab measures in The Sage of Territories."""

from collections.abc import Sequence

import numpy as np

from sagetable.core.events import Event
from sagetable.core.running_game import RunningGame
from sagetable.core.setup import Setup
from sagetable.games.territories.metrics.counting import (
    SQUARE_MM,
    column_of,
    count_events,
    empty_maps,
    knockout_spots,
)
from sagetable.games.territories.rules.components.cards import EVENTS, Card
from sagetable.games.territories.rules.geometry.battlefield import CAMP_RADIUS
from sagetable.interfaces.metrics import CountColumn, HeatMap, Measurements, Metrics

_ENDINGS = {
    "last-standing": "A last one standing",
    "most-pieces": "A win on pieces",
    "knockouts": "A tie won on knockouts",
    "throw-off": "A tie won by a throw-off",
}
_COUNTS = {
    "Fighting in a game": (
        CountColumn("knockouts", "Knockouts"),
        CountColumn("revivals", "Revivals"),
        CountColumn("strikes_landed", "Strikes landed"),
        CountColumn("strikes_blocked", "Strikes blocked"),
        CountColumn("strikes_lapsed", "Strikes lapsed"),
        CountColumn("redraws", "Redraws"),
    ),
    "Cards declared in a game": [
        CountColumn(column_of("card", card), f"{card.label} cards")
        for card in Card
        if card not in EVENTS
    ],
    "Skills that take effect in a game": (
        CountColumn("skill_gust", "Wind's longer move"),
        CountColumn("skill_dodge", "Wind's dodge"),
        CountColumn("skill_burn", "Fire's second knockout"),
        CountColumn("skill_counter", "Water's counter"),
        CountColumn("skill_torrent", "Water's Torrent"),
        CountColumn("skill_push", "Earth's push"),
        CountColumn("skill_heavy_hit", "Earth's heavy hit"),
        CountColumn("skill_pause", "Thunder's pause"),
        CountColumn("skill_peek", "Thunder's peek"),
    ),
    "Events in a game": (
        *(CountColumn(column_of("event", card), card.label) for card in EVENTS),
        CountColumn("events_forced", "Events that were forced"),
    ),
}
_COUNTED = [each.column for group in _COUNTS.values() for each in group]


def _measure(game: RunningGame) -> Measurements:
    events: list[Event] = []
    standings = []
    for moment in game.history():
        events += moment.events
        if any(event.kind == "round" and event.facts["round"] > 1 for event in moment.events):
            standings.append(moment.state.position.piece_counts())
    last, counts = game.state.position, count_events(events)
    standings.append(last.piece_counts())
    row = {
        "winner": last.winner,
        "ending": list(_ENDINGS).index(last.ending),
        "length": last.round,
        **{column: counts[column] for column in _COUNTED},
    }
    fallen = empty_maps(1, last.field.side)
    for x, y in knockout_spots(events):
        fallen[0, y // SQUARE_MM, x // SQUARE_MM] += 1
    columns = {name: np.array([value]) for name, value in row.items()}
    return Measurements(
        columns, {"fallen": fallen}, np.array(standings), np.array([len(standings)])
    )


def _measure_bulk(setup: Setup, levels: Sequence[str], seed: int, indices: range) -> Measurements:
    from sagetable.games.territories.metrics import bulk_measures  # late, because it needs Numba

    return bulk_measures.measure_games(setup, levels, seed, indices, _COUNTED)


def _maps(setup: Setup) -> list[HeatMap]:
    field = RunningGame(setup).state.position.field
    camps = [(x, y, CAMP_RADIUS, str(seat + 1)) for seat, (x, y) in enumerate(field.camps)]
    props = [(x, y, radius, "") for x, y, radius in field.props]
    rings = [
        (x / SQUARE_MM, y / SQUARE_MM, radius / SQUARE_MM, name)
        for x, y, radius, name in camps + props
    ]
    return [HeatMap("fallen", "Where pieces fall", rings=rings)]


METRICS = Metrics(
    length_unit="rounds",
    leader_description="whoever has the most pieces on the table",
    endings=_ENDINGS,
    counts=_COUNTS,
    maps=_maps,
    measure=_measure,
    measure_bulk=_measure_bulk,
)
