"""What the lab measures in The Sage of Territories."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from sagetable.core.events import Event
from sagetable.core.messages import msg
from sagetable.core.running_game import RunningGame
from sagetable.core.setup import Setup
from sagetable.games.territories.metrics.counting import (
    SQUARE_MM,
    column_of,
    count_events,
    empty_maps,
    knockout_spots,
    with_totals,
)
from sagetable.games.territories.rules.components.cards import EVENTS, HAND_CARDS, Card
from sagetable.games.territories.rules.components.pieces import ELEMENTS
from sagetable.games.territories.rules.geometry.battlefield import CAMP_RADIUS
from sagetable.interfaces.metrics import CountColumn, HeatMap, Measurements, Metrics

_ENDINGS = {
    "last-standing": msg("a win as the last one standing"),
    "most-pieces": msg("a win on pieces"),
    "knockouts": msg("a tie won on knockouts"),
    "throw-off": msg("a tie won by a throw-off"),
}
_COUNTS: dict[str, Sequence[CountColumn]] = {
    msg("Fighting in a game"): (
        CountColumn(
            "knockouts",
            msg("Knockouts"),
            phrase=msg("a game has {estimate} knockouts"),
            trends=(msg("There are fewer knockouts."), msg("There are more knockouts.")),
        ),
        CountColumn("revivals", msg("Revivals")),
        CountColumn("strikes_landed", msg("Strikes landed")),
        CountColumn("strikes_blocked", msg("Strikes blocked")),
        CountColumn("strikes_lapsed", msg("Strikes lapsed")),
        CountColumn("redraws", msg("Redraws")),
    ),
    msg("Cards declared in a game"): [
        CountColumn(column_of("card", card), msg("{card} cards", card=card.label))
        for card in Card
        if card not in EVENTS
    ],
    msg("Skills that take effect in a game"): (
        CountColumn("skill_gust", msg("Wind's longer move")),
        CountColumn("skill_dodge", msg("Wind's dodge")),
        CountColumn("skill_burn", msg("Fire's second knockout")),
        CountColumn("skill_counter", msg("Water's counter")),
        CountColumn("skill_torrent", msg("Water's Torrent")),
        CountColumn("skill_push", msg("Earth's push")),
        CountColumn("skill_heavy_hit", msg("Earth's heavy hit")),
        CountColumn("skill_pause", msg("Thunder's pause")),
        CountColumn("skill_peek", msg("Thunder's peek")),
    ),
    msg("Events in a game"): (
        *(CountColumn(column_of("event", card), card.label) for card in EVENTS),
        CountColumn("events_forced", msg("Events that were forced")),
    ),
}
_COUNTS_OF_STRENGTH: dict[str, Sequence[CountColumn]] = {
    msg("Strikes, by the element that makes them"): [
        CountColumn(f"strikes_by_{each}", each.label, "strikes") for each in ELEMENTS
    ],
    msg("Knockouts in a game, by the element that makes them"): [
        CountColumn(f"knockouts_by_{each}", each.label) for each in ELEMENTS
    ],
    msg("Pieces that are standing at the end"): [
        CountColumn(f"standing_{each}", each.label, f"pieces_{each}") for each in ELEMENTS
    ],
    msg("Cards that sit unplayed, of those in hand in a round"): [
        CountColumn(column_of("unplayed", card), card.label, column_of("held", card))
        for card in HAND_CARDS
    ],
}
_COUNTED = [
    *(each.column for group in _COUNTS.values() for each in group),
    *(f"{what}_by_{each}" for what in ("strikes", "knockouts") for each in ELEMENTS),
]


def _measure(game: RunningGame) -> Measurements:
    events: list[Event] = []
    round_ends = []
    for moment in game.history():
        events += moment.events
        if any(event.kind == "round" and event.facts["round"] > 1 for event in moment.events):
            round_ends.append(moment.state)
    round_ends.append(game.state)
    last, counts = game.state.position, count_events(events)
    standings = [state.position.piece_counts() for state in round_ends]
    unplayed = Counter(
        card for state in round_ends for hand in state.secrets.hands for card in hand
    )
    row = {
        "winner": last.winner,
        "ending": list(_ENDINGS).index(last.ending),
        "length": last.round,
        **{column: counts[column] for column in _COUNTED},
        **{column_of("unplayed", card): unplayed[card] for card in HAND_CARDS},
        **{
            f"standing_{e}": sum(piece.element is e for piece in last.field.spots) for e in ELEMENTS
        },
    }
    fallen = empty_maps(1, last.field.side)
    for x, y in knockout_spots(events):
        fallen[0, y // SQUARE_MM, x // SQUARE_MM] += 1
    columns = with_totals({name: np.array([value]) for name, value in row.items()}, last)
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
    length_unit=msg("rounds"),
    length=CountColumn(
        "length", msg("Length in rounds"), phrase=msg("a game lasts {estimate} rounds")
    ),
    leader_description="whoever has the most pieces on the table",
    endings=_ENDINGS,
    counts={**_COUNTS, **_COUNTS_OF_STRENGTH},
    counts_of_strength=list(_COUNTS_OF_STRENGTH),
    set_by={"rounds": ("length",), "tiebreak": ("ending_knockouts",)},
    maps=_maps,
    measure=_measure,
    measure_bulk=_measure_bulk,
)
