"""The quantities that are measured in a series of games, each with its words."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from sagetable.core.messages import Message, capitalised, listed, msg
from sagetable.interfaces.metrics import CountColumn, Metrics
from sagetable.lab.statistics.estimates import Mean, Share
from sagetable.lab.statistics.series_summary import ENTRY, SeriesSummary


class MeasureTopic(IntEnum):
    """What a measure is about. All but `DETAILS` can be the subject of a finding."""

    SEATS = 0
    LENGTH = 1
    ACTION = 2
    ENDINGS = 3
    BOTS = 4
    LEADS = 5
    STRENGTH = 6
    DETAILS = 7


class Measure(NamedTuple):
    """One quantity measured in a series, such as the wins of seat 1."""

    topic: MeasureTopic
    key: str  # the same in every series that has this measure
    label: str
    statistic: Share | Mean
    clause: str = ""  # states the estimate, for a sentence
    sample: int | None = None  # the index of a game that shows it
    fair: float | None = None  # the share to expect if no seat or bot had an advantage
    trends: tuple[str, str] = ("", "")  # sentences on its falling and its rising


_LENGTH_TRENDS = msg("Games are shorter."), msg("Games are longer.")
_ENDING_TRENDS = (msg("Games end differently."),) * 2
_COMEBACK_TRENDS = msg("Comebacks are rarer."), msg("Comebacks are more common.")
_LEAD_TRENDS = msg("The lead changes less often."), msg("The lead changes more often.")
_SKILL_TRENDS = msg("Skill counts for less."), msg("Skill counts for more.")


def has_enough_games(summary: SeriesSummary) -> bool:
    return summary.finished >= 2


def measures_of(summary: SeriesSummary, metrics: Metrics) -> Iterator[Measure]:
    """The series must have a finished game."""
    if summary.series.denied:
        yield _denial(summary, summary.series.denied.name, summary.series.denied.label)
        return
    yield from (_wins_of_bot(summary, bot) for bot in bots_to_judge(summary))
    if not summary.series.is_main:
        return
    players = summary.variant.players
    yield from (_wins_of_seat(summary, seat) for seat in range(players if players > 2 else 1))
    yield _count(summary, MeasureTopic.LENGTH, metrics.length._replace(trends=_LENGTH_TRENDS))
    for place, (key, ending) in enumerate(metrics.endings.items()):
        share, sample = summary.share(summary.endings[place]), summary.game_with("ending", place)
        clause = msg("{share} of games end in {ending}", share=str(share.estimate), ending=ending)
        label = capitalised(ending)
        yield Measure(
            MeasureTopic.ENDINGS,
            f"ending_{key}",
            label,
            share,
            clause,
            sample,
            None,
            _ENDING_TRENDS,
        )
    share, sample = summary.comebacks(), summary.game_with("comeback", 1)
    clause = msg("{share} of wins are comebacks", share=str(share.estimate))
    yield Measure(
        MeasureTopic.LEADS,
        "comeback",
        msg("Comebacks"),
        share,
        clause,
        sample,
        None,
        _COMEBACK_TRENDS,
    )
    phrase = msg("the lead changes {estimate} times a game")
    changes = CountColumn("lead_changes", msg("Lead changes"), phrase=phrase, trends=_LEAD_TRENDS)
    yield _count(summary, MeasureTopic.LEADS, changes)
    for group in metrics.counts.values():
        for count in (each for each in group if summary.has_mean(each.column, each.out_of)):
            yield _count(
                summary, MeasureTopic.ACTION if count.phrase else MeasureTopic.DETAILS, count
            )


def bots_to_judge(summary: SeriesSummary) -> list[str]:
    """The bots whose wins are worth testing. Of two, the second would only mirror the first."""
    kinds = list(dict.fromkeys(summary.series.bots))
    return kinds if len(kinds) > 2 else kinds[:-1]


def bot_label(summary: SeriesSummary, bot: str) -> Message:
    return msg("{bot} against {rivals}", bot=bot, rivals=_rivals(summary, bot))


def _rivals(summary: SeriesSummary, bot: str) -> Message:
    return listed(dict.fromkeys(each for each in summary.series.bots if each != bot), "and")


def _wins_of_bot(summary: SeriesSummary, bot: str) -> Measure:
    share, rivals = summary.bot_share(bot), _rivals(summary, bot)
    label = msg("Wins of {bot} against {rivals}", bot=bot, rivals=rivals)
    clause = msg(
        "{bot} wins {share} of its games against {rivals}",
        bot=bot,
        share=str(share.estimate),
        rivals=rivals,
    )
    sample = summary.game_with(ENTRY, summary.series.bots.index(bot))
    key, fair = f"wins of {bot_label(summary, bot)}", summary.fair_share(bot)
    return Measure(MeasureTopic.BOTS, key, label, share, clause, sample, fair, _SKILL_TRENDS)


def _wins_of_seat(summary: SeriesSummary, seat: int) -> Measure:
    share, number = summary.seat_share(seat), seat + 1
    label = msg("Wins of seat {number}", number=number)
    clause = msg("seat {number} wins {share} of games", number=number, share=str(share.estimate))
    sample, fair = summary.game_with("winner", seat), 1 / summary.variant.players
    trends = msg("Seat {number} loses.", number=number), msg("Seat {number} gains.", number=number)
    return Measure(MeasureTopic.SEATS, f"seat_{number}", label, share, clause, sample, fair, trends)


def _denial(summary: SeriesSummary, name: str, thing: str) -> Measure:
    share, players = summary.denied_share(), summary.variant.players
    label = msg("Wins without {thing}", thing=thing)
    clause = msg(
        "a seat without {thing} wins {share} of games", thing=thing, share=str(share.estimate)
    )
    trends = (
        capitalised(msg("{thing} is worth more.", thing=thing)),
        capitalised(msg("{thing} is worth less.", thing=thing)),
    )
    did_better = share.estimate.value > 1 / players
    sample = summary.game_with(ENTRY, *([0] if did_better else range(1, players)))
    return Measure(
        MeasureTopic.STRENGTH, f"without_{name}", label, share, clause, sample, 1 / players, trends
    )


def _count(summary: SeriesSummary, topic: MeasureTopic, count: CountColumn) -> Measure:
    mean = summary.mean(count.column, count.out_of)
    if count.phrase is None:
        return Measure(topic, count.column, count.label, mean)
    clause = count.phrase.fill(estimate=str(mean.estimate))
    sample = summary.game_nearest(count.column, mean.value)
    return Measure(topic, count.column, count.label, mean, clause, sample, None, count.trends)
