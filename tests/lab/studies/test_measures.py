"""Each game's measures, against counts made another way from the readable rules."""

import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from sagetable.core.running_game import RunningGame
from sagetable.games.registry import metrics_for
from sagetable.games.territories.rules.agenda.state_builder import StateBuilder
from sagetable.games.territories.rules.model.actions import DoubleAttack
from sagetable.games.territories.rules.phases import strikes
from sagetable.interfaces.metrics import Measurements
from sagetable.lab.matches.match import Match
from sagetable.lab.studies.chunk_data import play_and_measure, unpack_chunk
from sagetable.lab.studies.lead_changes import comebacks, lead_changes

EXAMPLES = Path(__file__).parents[3] / "examples/studies/territories"
STONES = [
    Match("stones", {}, ("adept", "random"), 1),
    Match("stones", {"rows": 4, "stones": 7, "wrap": "none"}, ("random",) * 5, 2),
    Match("stones", {"captures": "claim", "colours": 1, "dice": "entered"}, ("novice",) * 2, 3),
]


def stones_by_hand(game):
    counts, cells, standings = Counter(), Counter(), []
    owners, before = game.state.settings.owners, RunningGame(game.setup).state
    for _, (_, action), events, state in game.history():
        for kind, _, facts, _ in events:
            counts[kind] += 1
            if kind == "place":
                cells["placed", facts["cell"]] += 1
                beside = [ray.cells[0] for ray in state.board.rays(action) if ray.cells]
                counts["beside"] += any(
                    owners[before.board.stones[cell]] != facts["seat"]
                    for cell in beside
                    if cell in before.board.stones
                )
            for cell, its_colour in facts["stones"].items() if kind == "capture" else ():
                cells["captured", cell] += 1
                counts.update(captured=1, own=owners[its_colour] == facts["seat"])
        if state.colour < before.colour or state.phase == "over":
            left = np.reshape(state.supply, (len(game.setup.names), -1)).min(axis=1)
            standings.append([state.settings.stones - n for n in left])
        before = state
    return counts, cells, standings


@pytest.mark.parametrize("match", STONES)
def test_stones_measures(match):
    metrics = metrics_for("stones")
    in_bulk = metrics.measure_bulk(match.setup(), match.bots, match.seed, range(3, 15))
    for place, index in enumerate(range(3, 15)):
        game = match.play(index)
        measurements, (counts, cells, standings) = metrics.measure(game), stones_by_hand(game)
        margin = game.state.settings.stones - sorted(standings[-1])[-2]
        expected = {
            "winner": game.winner,
            "ending": {1: 0, 2: 1, 3: 1}.get(margin, 2),
            "length": counts["roll"],
            "placed": counts["place"],
            "captured": counts["captured"],
            "captured_own": counts["own"],
            "misses": counts["miss"],
            "extra_turns": counts["again"],
            "wipes": counts["wipe"],
            "placed_beside_rival": counts["beside"],
            "placed_capturing": counts["capture"],
            "placed_in_fallback": counts["fallback"],
        }
        assert {name: each[0] for name, each in measurements.columns.items()} == expected
        assert {name: each[place] for name, each in in_bulk.columns.items()} == expected
        assert measurements.standings.tolist() == standings
        assert cells == {
            (spec.key, spec.column_labels[column] + spec.row_labels[row]): n
            for spec in metrics.maps(game.setup)
            for (row, column), n in np.ndenumerate(in_bulk.maps[spec.key][place])
            if n
        }
        first = in_bulk.rounds[:place].sum()
        assert in_bulk.standings[first : first + in_bulk.rounds[place]].tolist() == standings


def test_territories_measures(monkeypatch):
    seen, fallen, by_element = Counter(), Counter(), Counter()
    knock_out, carry_out = StateBuilder.knock_out, strikes.carry_out

    def noting_falls(builder, piece, scorer):
        x, y = builder.position.field.spots[piece]
        fallen[y // 50, x // 50] += 1
        knock_out(builder, piece, scorer)

    def noting_strikes(builder, seat, strike):
        by_element[f"strikes_by_{strike.striker}"] += 1
        seen.update(strikes=1, doubles=isinstance(strike, DoubleAttack))
        carry_out(builder, seat, strike)

    match = Match("territories", {"deck": "double-attack:12+swap:9"}, ("adept",) * 3, 1)
    games = [match.play(index) for index in range(5)]
    monkeypatch.setattr(StateBuilder, "knock_out", noting_falls)
    monkeypatch.setattr(strikes, "carry_out", noting_strikes)
    for game in games:
        fallen.clear()
        by_element.clear()
        seen["strikes"] = 0
        measurements = metrics_for("territories").measure(game)
        row, last = (
            {name: each[0] for name, each in measurements.columns.items()},
            game.state.position,
        )
        assert {at: n for at, n in np.ndenumerate(measurements.maps["fallen"][0]) if n} == fallen
        assert row["knockouts"] == fallen.total() == 15 + row["revivals"] - len(last.field.spots)
        assert row["strikes_landed"] + row["strikes_blocked"] == seen["strikes"]
        assert {k: n for k, n in row.items() if k.startswith("strikes_by_") and n} == by_element
        scored = sum(n for name, n in row.items() if name.startswith("knockouts_by_"))
        assert scored == sum(clan.knockouts for clan in last.clans)
        assert row["standing_fire"] == sum(piece.element == "fire" for piece in last.field.spots)
        assert row["pieces_fire"] == 3
        assert row["length"] == len(measurements.standings) == last.round
        decisions = Counter(
            str(action).split()[0] for seat, action in game.steps if seat is not None
        )
        assert row["card_block"] == decisions["block"]
        assert row["card_revive"] == decisions["revive"] + decisions["torrent"]
        assert row["skill_counter"] == decisions["counter"]
        assert row["skill_push"] == decisions["push"]
        assert row["events_forced"] == decisions["force"]
    assert seen["doubles"]


def test_a_card_that_nobody_may_play_sits_in_hand_for_every_round():
    options = {"deck": "pause:30", "without": "pause", "rounds": 4}
    match = Match("territories", options, ("adept",) * 2, 1)
    columns = unpack_chunk(play_and_measure(match, range(20))).columns
    assert columns["unplayed_pause"].tolist() == columns["held_pause"].tolist()
    assert 4 * 20 < columns["unplayed_pause"].sum() <= 4 * 8 * 20
    assert 0 < columns["unplayed_block"].sum() < columns["held_block"].sum()


def test_a_shared_lead_is_no_change_and_level_is_not_behind():
    games = {
        "led, was caught, and led again": ([[1, 0], [1, 1], [2, 1]], 0),
        "came from behind": ([[1, 0], [2, 1], [2, 2], [2, 3]], 1),
        "see-saw": ([[1, 0], [0, 1], [1, 1], [2, 1], [2, 3]], 1),
        "unfinished": ([[1, 0], [1, 0]], -1),
    }
    standings, winners = zip(*games.values(), strict=True)
    rounds = np.array(list(map(len, standings)))
    measurements = Measurements(
        {"winner": np.array(winners)}, {}, np.concatenate(standings), rounds
    )
    assert lead_changes(measurements).tolist() == [0, 1, 3, 0]
    assert comebacks(measurements).tolist() == [False, True, False, False]


def test_a_chunk_is_the_sum_of_its_pieces():
    whole, *pieces = (
        unpack_chunk(play_and_measure(STONES[0], indices))
        for indices in (range(1200), range(7), range(7, 1200))
    )
    for name, column in whole.columns.items():
        assert column.tolist() == [each for piece in pieces for each in piece.columns[name]]
    assert (whole.maps["placed"] == sum(piece.maps["placed"] for piece in pieces)).all()
    assert whole.maps["placed"][0].sum() == whole.columns["placed"].sum()


def test_the_example_hider_never_walks_out_of_camp(monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    match = Match("territories", {}, ("hider:Hider", "adept"), 1, (str(EXAMPLES),))
    game = match.play(0)
    farthest = Counter()
    for seat, action in game.steps:
        if str(action).startswith("move"):
            away = np.hypot(*np.subtract(action.corners[-1], game.state.position.field.camps[seat]))
            farthest[seat] = max(farthest[seat], away)
    assert farthest[0] <= 150 < farthest[1]
