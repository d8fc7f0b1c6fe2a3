import numpy as np
import pytest
from scipy import stats

from sagetable.games.registry import metrics_for
from sagetable.lab.statistics.comparisons import compare
from sagetable.lab.statistics.estimates import Mean, Share, spread
from sagetable.lab.statistics.findings import findings
from sagetable.lab.statistics.series_summary import SeriesSummary
from sagetable.lab.studies.chunk_data import ChunkData
from tests.lab.run_studies import study_of

METRICS = metrics_for("stones")
SWEEP = 'game = "stones"\ngames = 400\nchallengers = []\n[compare]\nrows = [9, 8, 7]'


def invented(series, random, first_wins=0.5, length=50, winners=None):
    """A summary of games that were never played, so that the truth about them is known."""
    games = len(series.indices)
    counts = [each.column for group in METRICS.counts.values() for each in group]
    columns = {name: random.poisson(3, games) for name in (*counts, "lead_changes")}
    columns |= {
        "winner": (random.random(games) > first_wins).astype(int) if winners is None else winners,
        "ending": random.integers(3, size=games),
        "comeback": random.integers(2, size=games),
        "length": random.poisson(length, games),
        "placed": random.poisson(30, games),
    }
    return SeriesSummary(series, [(series.indices.start, ChunkData(columns, {}))])


def found(text, *truths):
    study, random = study_of(text), np.random.default_rng(1)
    pairs = zip(study.series, truths, strict=True)
    comparisons = compare([invented(s, random, **truth) for s, truth in pairs], METRICS)
    return [each.text for each in findings(study, comparisons)]


def test_a_gap_between_shares_has_newcombes_published_interval():
    gap = Share(56, 70).minus(Share(48, 80))
    assert gap.estimate[:3] == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def test_a_gap_between_means_is_welchs():
    random = np.random.default_rng(1)
    samples = random.poisson(5, 40), random.poisson(6, 90)
    one, other = (Mean(each.mean(), each.std(ddof=1), len(each)) for each in samples)
    gap, expected = one.minus(other), stats.ttest_ind(*samples, equal_var=False)
    assert (gap.p, *gap.estimate[1:3]) == pytest.approx(
        (expected.pvalue, *expected.confidence_interval())
    )
    assert Mean(1, 0, 5).minus(Mean(2, 0, 5)) is None


def test_a_rare_thing_is_not_shown_as_zero():
    assert str(Mean(0.00012, 0.011, 240_000).estimate) == "0.00012 (0.00008\u20130.00016)"


def test_a_ratios_interval_holds_though_a_games_stones_go_together():
    series, random, hits = study_of(SWEEP).series[0], np.random.default_rng(1), 0
    for _ in range(400):
        placed = random.poisson(30, 100)
        beside = random.binomial(placed, random.beta(1, 3, 100))
        columns = dict.fromkeys(("winner", "ending", "length"), np.zeros(100, int))
        part = ChunkData({**columns, "placed": placed, "beside": beside}, {})
        _, low, high, _ = SeriesSummary(series, [(0, part)]).mean("beside", "placed").estimate
        hits += low < 0.25 < high
    assert 365 <= hits <= 392


def test_where_nothing_differs_few_reports_find_anything():
    study, random = study_of(SWEEP), np.random.default_rng(1)
    reports = [compare([invented(s, random) for s in study.series], METRICS) for _ in range(20)]
    tempting = [
        any(c.difference.estimate.low > 0 or c.difference.estimate.high < 0 for c in r)
        for r in reports
    ]
    assert sum(tempting) >= 12
    assert sum(any(each.is_clear for each in report) for report in reports) <= 3


@pytest.mark.parametrize("truth", [(1 / 3,) * 3, (0.45, 0.3, 0.25), (0.55, 0.45), (0.25,) * 4])
def test_the_gap_between_the_best_and_the_worst_is_covered_though_they_are_picked(truth):
    random, gap = np.random.default_rng(1), max(truth) - min(truth)
    for of_same_games, counts in (
        (True, random.multinomial(400, truth, 1000)),
        (False, random.binomial(400, truth, (1000, len(truth)))),
    ):
        found = [spread([Share(n, 400) for n in each], of_same_games) for each in counts.tolist()]
        assert 935 <= sum(each.low <= gap <= each.high for each in found) < 1000


def test_a_planted_advantage_is_found_and_its_interval_covers_the_truth():
    study, random = study_of(SWEEP.replace("9, 8, 7", "9, 8")), np.random.default_rng(1)
    tests = []
    for _ in range(200):
        pair = [invented(study.series[0], random), invented(study.series[1], random, 0.7)]
        tests += [c for c in compare(pair, METRICS) if c.baseline and c.measure.key == "seat_1"]
    assert sum(each.is_clear for each in tests) >= 195
    covering = sum(c.difference.estimate.low <= 0.2 <= c.difference.estimate.high for c in tests)
    assert 182 <= covering <= 197


def test_no_difference_is_worded_as_not_found_with_the_room_that_is_left():
    variants, seats = found(SWEEP, {}, {}, {})
    assert variants.startswith("Changing rows makes no clear difference, though shifts of up to")
    assert seats.startswith("No seat is clearly off a fair 50%, though gaps of up to")


def test_an_option_that_changes_nothing_is_named_though_the_bots_change_much():
    text = f'{SWEEP}\nbots = ["adept", "random"]'
    first, *_ = found(text, *[{"length": 50}, {"length": 20}] * 3)
    assert first.startswith("Changing rows makes no clear difference")


def test_a_shift_between_seats_comes_before_a_plainer_one_in_length():
    first, second, *_ = found(SWEEP, {}, {"length": 20}, {"first_wins": 0.75})
    assert first.startswith("Seat 1 gains. With rows=7, seat 1 wins 7")
    assert first.endswith("with rows=9.")
    assert second.startswith("Games are shorter. With rows=8, a game lasts ")


def test_a_seat_that_gains_in_one_variant_and_loses_in_another_is_not_half_reported():
    seats = found(SWEEP, {"first_wins": 0.8}, {}, {"first_wins": 0.3})[-1]
    assert "clearly more than a fair 50%; but with rows=7, seat 1 wins" in seats
    assert seats.endswith("clearly less than a fair 50%.")


def test_a_bot_is_judged_over_all_its_seats_as_they_rotate():
    text = 'game = "stones"\ngames = 90\nbots = ["novice", "novice", "sage"]'
    always_sage = (np.arange(90) + 2) % 3
    bots, seats = found(text, {"winners": always_sage})
    assert "novice wins 0.0% (0.0\u20134.1) of its games against sage" in bots
    assert bots.endswith("clearly less than a fair 66.7%.")
    assert seats.startswith("No seat is clearly off")


def test_a_variant_is_set_against_those_that_differ_in_one_key():
    study, random = study_of(f"{SWEEP}\ncolours = [2, 1]"), np.random.default_rng(1)
    comparisons = compare([invented(each, random) for each in study.series], METRICS)
    assert {
        each.baseline.variant.label
        for each in comparisons
        if each.baseline and each.summary.variant.label == "rows=7, colours=1"
    } == {"rows=9, colours=1", "rows=7, colours=2"}
