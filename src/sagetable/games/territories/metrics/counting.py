"""Counts cards, skills and knockouts from a game's events."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from sagetable.core.events import Event
from sagetable.games.territories.rules.components.cards import HAND_CARDS
from sagetable.games.territories.rules.components.pieces import ELEMENTS, pieces_of
from sagetable.games.territories.rules.model.position import Position
from sagetable.interfaces.metrics import Arrays

SQUARE_MM = 50  # the side of a heat map's square
_KNOCKOUTS = ("hit", "double-hit", "burn", "counter", "heavy-hit", "lightning")
_COLUMNS = {  # by kind of event
    "hit": "strikes_landed",
    "blocked": "strikes_blocked",
    "lapse": "strikes_lapsed",
    "revive": "revivals",
    "redraw": "redraws",
    "force": "events_forced",
    "gust": "skill_gust",
    "dodge": "skill_dodge",
    "burn": "skill_burn",
    "counter": "skill_counter",
    "push": "skill_push",
    "heavy-hit": "skill_heavy_hit",
    "shock": "skill_pause",
    "peek": "skill_peek",
}


def column_of(group: str, card: str) -> str:
    """The name of the column that counts a card, such as `card_double_attack`."""
    return f"{group}_{card.replace('-', '_')}"


def empty_maps(games: int, side: int) -> NDArray[np.int16]:
    squares = -(-side // SQUARE_MM)
    return np.zeros((games, squares, squares), np.int16)


def count_events(events: Sequence[Event]) -> Counter[str]:
    """How often each thing happened, by column name."""
    counts: Counter[str] = Counter()
    for before, (kind, _, facts, _) in zip([None, *events], events, strict=False):
        counts["knockouts"] += kind in _KNOCKOUTS
        element = str(facts.get("piece", "")).partition(".")[2]
        counts[f"knockouts_by_{element}"] += kind in _KNOCKOUTS
        counts[f"strikes_by_{element}"] += kind in ("hit", "blocked")
        if kind in _COLUMNS:
            counts[_COLUMNS[kind]] += 1
        if kind == "declare":
            counts.update(column_of("card", card) for card in facts["cards"])
            counts["skill_torrent"] += facts["declaration"]["verb"] == "torrent"
        elif kind == "event":
            counts[column_of("event", facts["card"])] += 1
        elif kind == "dodge" and facts["blow"] == "counter":
            counts["skill_counter"] += 1  # a counter that was dodged still counts as used
        elif kind == "double-hit" and before is not None:  # its two hits are one strike
            is_second = before.kind == kind and before.facts["piece"] == facts["piece"]
            counts["strikes_landed"] += not is_second
            counts[f"strikes_by_{element}"] += not is_second
    return counts


def with_totals(columns: Arrays, position: Position) -> Arrays:
    """The columns, and those that some of them are shown as shares of. Any position will do."""
    pieces = Counter(p.element for seat in position.seats for p in position.field.pieces(seat))
    totals = {"strikes": columns["strikes_landed"] + columns["strikes_blocked"]}
    for element in ELEMENTS:
        totals[f"pieces_{element}"] = np.full_like(columns["winner"], pieces[element])
    for card in HAND_CARDS:
        declared, unplayed = (columns[column_of(group, card)] for group in ("card", "unplayed"))
        totals[column_of("held", card)] = declared + unplayed
    return columns | totals


def knockout_spots(events: Sequence[Event]) -> Iterator[Sequence[int]]:
    """Where each piece stood when it was knocked out.

    This follows events and not states, because one step can both move a piece and knock it out.
    """
    spots: dict[str, Sequence[int]] = {}
    for kind, _, facts, _ in events:
        if kind == "deploy":
            spots.update(zip(map(str, pieces_of(facts["seat"])), facts["spots"], strict=True))
        elif kind == "revive":
            spots[facts["piece"]] = facts["at"]
        elif kind in ("move", "push"):
            spots[facts["piece" if kind == "move" else "target"]] = facts["path"][-1]
        elif kind == "exchange":
            one, other = facts["piece"], facts["target"]
            spots[one], spots[other] = spots[other], spots[one]
        elif kind in _KNOCKOUTS:
            yield spots.pop(facts["target"])
