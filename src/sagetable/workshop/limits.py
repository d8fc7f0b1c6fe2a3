"""What the page's studies may cost. docs/hosts/hosting.md states these limits."""

from typing import NamedTuple

from sagetable.core.messages import msg


class StudyLimits(NamedTuple):
    games: int  # planned, in one study
    bots: tuple[str, ...]
    seconds: float | None  # in one run, after which the study is stopped
    kept_days: int | None


FOR_HOST = StudyLimits(5_000_000, ("novice", "adept", "sage"), None, None)
FOR_GUESTS = StudyLimits(100_000, ("novice", "adept"), 600, 7)
BOT_IS_FOR_HOST = msg("Only the server's own computer can run a study with that bot.")

MOST_SAGE_GAMES = 10_000
MOST_SWEPT_VARIANTS = 49
MOST_WORKERS = 8

# Of guests' studies: those of one address, and those of all guests together.
RUNNING_FOR_ADDRESS, RUNNING_FOR_GUESTS = 1, 5
KEPT_FOR_ADDRESS, KEPT_FOR_GUESTS = 10, 50
