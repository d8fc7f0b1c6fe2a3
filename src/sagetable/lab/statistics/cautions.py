"""Warnings about what limits a study's results."""

from collections.abc import Iterator, Sequence

from sagetable.bots.seating import BOTS_GAVE_UP
from sagetable.core.messages import figures, joined, listed, msg
from sagetable.lab.statistics.estimates import MIN_GAMES_FOR_MEANS
from sagetable.lab.statistics.measures import has_enough_games
from sagetable.lab.statistics.series_summary import SeriesSummary
from sagetable.lab.studies.study import Study


def cautions(
    study: Study, summaries: Sequence[SeriesSummary], changed_bots: Sequence[str]
) -> Iterator[str]:
    if unfinished := sum(each.tally.games - each.finished for each in summaries):
        text = msg(
            "{unfinished} of {games} games did not finish, and are left out of the figures."
        ).fill(unfinished=figures(f"{unfinished:,}"), games=figures(f"{study.games:,}"))
        missed = [msg("So the wanted precision may be missed.")] if study.precision else []
        yield joined([text, *missed, BOTS_GAVE_UP])
    if empty := dict.fromkeys(
        each.variant.phrase for each in summaries if not has_enough_games(each)
    ):
        variants = joined(empty, "; ")
        yield msg("Too few games finished to give every figure for: {variants}.", variants=variants)
    if any(has_enough_games(each) and each.finished < MIN_GAMES_FOR_MEANS for each in summaries):
        yield msg(
            "With fewer than {games} finished games, the intervals of averages are rough, and "
            "averages are not tested.",
            games=MIN_GAMES_FOR_MEANS,
        )
    if any(each.denied for each in study.series) and any(map(_is_lopsided, summaries)):
        yield msg(
            "One seat wins so often under these rules that taking something away can change "
            "little. Everything will seem to be worth less than it is."
        )
    if changed_bots:
        yield msg(
            "Some or all of these games were played by another version of {bots}. For this "
            "version alone, run the study in a new folder.",
            bots=listed(changed_bots, "and"),
        )


def _is_lopsided(summary: SeriesSummary) -> bool:
    """Whether a seat is clearly nearer to winning every game than to its fair share."""
    seats, halfway = range(summary.variant.players), (1 + 1 / summary.variant.players) / 2
    if not (summary.series.is_main and summary.finished):
        return False
    return any(summary.seat_share(seat).estimate.low > halfway for seat in seats)
