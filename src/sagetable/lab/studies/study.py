"""The plan of a study: its variants, and a series of games for each line-up of bots."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil, lcm
from typing import Literal, NamedTuple

from sagetable.core.handicaps import Handicap
from sagetable.core.messages import msg
from sagetable.core.options import Options
from sagetable.core.protocol import AnyDefinition
from sagetable.lab.matches.match import Match
from sagetable.lab.matches.wilson import Z

# What a study can compare besides the game's options.
BOTS, VARIANTS = "bots", "variants"

Stage = Literal["planned", "confirmation", "check"]


class StudyVariant(NamedTuple):
    """One combination of player count, options and bots that a study compares with others."""

    label: str
    choices: Mapping[str, str]  # its value for each key that is compared
    options: Options
    bots: tuple[str, ...]
    phrase: str  # the label as a sentence has it, after "with"

    @property
    def players(self) -> int:
        return len(self.bots)


class Series(NamedTuple):
    """The games of one variant with one line-up: its own bots, a challenger, or a handicap."""

    variant: StudyVariant
    challenger: str | None  # plays one seat, against the variant's last bot in all the others
    indices: range  # the ranges never overlap, so the series are statistically independent
    denied: Handicap | None = None  # to one seat, which rotates
    stage: Stage = "planned"

    @property
    def bots(self) -> tuple[str, ...]:
        if self.challenger is None:
            return self.variant.bots
        return (self.challenger, *[self.variant.bots[-1]] * (self.variant.players - 1))

    @property
    def is_main(self) -> bool:
        """Whether the variant's own bots play it as it stands."""
        return self.challenger is None and self.denied is None


class Goal(NamedTuple):
    """What a sweep looks for: equal seats, games of the `target` length, or equal handicaps."""

    name: str  # "seats", "length", or a group of handicaps
    target: float = 0


class FollowUp(NamedTuple):
    """A planned series that is played again on fresh games, because of what the study found."""

    series: int  # its place in the plan
    games: int
    bot: str | None  # takes the place of the variant's bots in a check; None in a confirmation


@dataclass(frozen=True)
class Study:
    """A checked study file, expanded into the series to play."""

    title: str
    definition: AnyDefinition
    seed: int | None  # None if the file gives none, until the study's folder supplies one
    precision: float | None  # the wanted half-width of intervals, if that set the number of games
    series: tuple[Series, ...]  # the planned ones, and then any follow-ups
    folders: tuple[str, ...]  # where to look for users' bots
    source: str  # the file's text
    goal: Goal | None = None
    checks: tuple[str, ...] = ()  # the bots that check the main finding
    check_games: int | None = None

    @property
    def games(self) -> int:
        return self.series[-1].indices.stop

    @property
    def bots(self) -> set[str]:
        return {*self.checks, *(bot for series in self.series for bot in series.bots)}

    @property
    def planned(self) -> list[Series]:
        return [series for series in self.series if series.stage == "planned"]

    def match(self, series: Series) -> Match:
        assert self.seed is not None
        game, options = self.definition.name, series.variant.options
        denied = series.denied.name if series.denied else None
        return Match(game, options, series.bots, self.seed, self.folders, denied=denied)

    def followed_by(self, follow_up: FollowUp) -> "Study":
        series, bot = self.series[follow_up.series], follow_up.bot
        variant = series.variant
        added = series._replace(
            variant=variant._replace(bots=(bot,) * variant.players) if bot else variant,
            indices=range(self.games, self.games + follow_up.games),
            stage="check" if bot else "confirmation",
        )
        return replace(self, series=(*self.series, added))


def choice_phrase(key: str, value: str) -> str:
    """One of a variant's choices, as a sentence has it."""
    return msg("“{name}”", name=value) if key == VARIANTS else f"{key}={value}"


def games_for(precision: float, player_counts: Sequence[int]) -> int:
    """How many games make every share's interval at most `precision` either way.

    The count assumes the widest case, a share of one half, and is rounded up to whole rotations of
    the seats. It is fixed before play, because stopping as soon as the intervals look narrow would
    make them, and the tests, wrong more often than they claim.

    >>> games_for(0.01, [2, 3])
    9606
    """
    return whole_rotations((Z / (2 * precision)) ** 2, lcm(*player_counts))


def whole_rotations(games: float, players: int) -> int:
    return ceil(games / players) * players


def all_series(
    variants: Sequence[StudyVariant],
    challengers: Sequence[str] | None,
    handicaps: Mapping[str, Sequence[Handicap]],
    games: int,
) -> tuple[Series, ...]:
    """A series for each variant, each of its challengers and each of its `handicaps`, by label."""

    def line_ups(variant: StudyVariant) -> Iterator[tuple[str | None, Handicap | None]]:
        yield None, None
        for challenger in _default_challengers(variant) if challengers is None else challengers:
            if challenger != variant.bots[-1]:
                yield challenger, None
        for handicap in handicaps.get(variant.label, ()):
            yield None, handicap

    series: list[Series] = []
    for variant in variants:
        for challenger, denied in line_ups(variant):
            start = series[-1].indices.stop if series else 0
            # A handicap is measured against a fair share, so it must visit each seat equally.
            count = whole_rotations(games, variant.players) if denied else games
            series.append(Series(variant, challenger, range(start, start + count), denied))
    return tuple(series)


def _default_challengers(variant: StudyVariant) -> list[str]:
    """One challenger, to show how much skill matters, unless the variant's bots already differ."""
    if len(set(variant.bots)) > 1:
        return []
    return ["adept" if variant.bots[0] == "random" else "random"]
