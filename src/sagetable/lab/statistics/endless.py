"""Variants whose games often never end, which matters more than any figure about the rest."""

from collections.abc import Sequence

from sagetable.core.messages import msg
from sagetable.lab.matches.tally import UNFINISHED
from sagetable.lab.statistics.estimates import Share
from sagetable.lab.statistics.findings import Finding
from sagetable.lab.statistics.series_summary import SeriesSummary

_MOST_UNFINISHED = 0.05  # with more, the finished games are no fair sample of a variant


def is_often_endless(summary: SeriesSummary) -> bool:
    return summary.tally.games - summary.finished > _MOST_UNFINISHED * summary.tally.games


def most_endless(summaries: Sequence[SeriesSummary]) -> SeriesSummary | None:
    endless = [each for each in summaries if each.series.is_main and is_often_endless(each)]
    return min(endless, key=lambda each: each.finished / each.tally.games, default=None)


def endless_finding(summary: SeriesSummary) -> Finding:
    games = summary.tally.games
    text = (
        msg("With {variant} and {bot} bots, {share} of games do not end.")
        if summary.series.stage == "check"
        else msg(
            "The game may never end. With {variant}, {share} of games were still going when the "
            "bots gave up, and its other figures describe only the rest."
        )
    )
    share = str(Share(games - summary.finished, games).estimate)
    filled = text.fill(variant=summary.variant.phrase, bot=summary.variant.bots[0], share=share)
    return Finding(filled, summary.game_with("winner", UNFINISHED))
