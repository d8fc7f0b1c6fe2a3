"""A companion follows a game at a real table by asking questions. Nothing is stored.

The page keeps the entries, which are the answers so far, and sends them all each time. A game's
companion plays through them, and stops at the first question that has no entry yet. So an undo only
drops the last entry.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from sagetable.core.errors import quoted
from sagetable.core.messages import msg
from sagetable.core.options import Options
from sagetable.core.steps import Seat

MOST_ENTRIES = 5000


class Choice(NamedTuple):
    """An answer on offer. Browsers store its `entry`, so that never changes its meaning."""

    entry: str
    label: str
    picture: str | None = None  # a name that the game's page can draw
    seat: Seat | None = None  # whose heading it is listed under
    style: Literal["plain", "main", "minor", "random"] = "plain"


class Question(NamedTuple):
    """`choices` is read once, and only as far as is needed, so it may be a generator."""

    kind: str
    rule: str
    text: str
    choices: Iterable[Choice]
    notes: Sequence[str] = ()
    asides: Sequence[Choice] = ()  # things to do in passing, after which it is asked again
    is_timed: bool = False


class Unanswered(Exception):
    """The entries have run out at this question."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.kind)
        self.question = question


class Entries:
    """Answers each question with the next entry."""

    def __init__(self, entries: Sequence[str]) -> None:
        self._entries = entries
        self.used = 0

    def answer(self, question: Question) -> str:
        """Raises `Unanswered` if none is left, or `ValueError` if it is not on offer."""
        if self.used == len(self._entries):
            raise Unanswered(question)
        entry = self._entries[self.used]
        offers = question.asides, question.choices
        if not any(choice.entry == entry for choices in offers for choice in choices):
            raise self._misfit()
        self.used += 1
        return entry

    def check_all_used(self) -> None:
        if self.used < len(self._entries):
            raise self._misfit()

    def _misfit(self) -> ValueError:
        reason = msg("Entry {number}, {entry}, does not fit the game at that point.")
        return ValueError(reason.fill(number=self.used + 1, entry=quoted(self._entries[self.used])))


class Line(NamedTuple):
    """Something that has happened, or that the players are to do."""

    kind: str
    rule: str
    text: str


class Token(NamedTuple):
    """A piece, as the standings show it."""

    picture: str
    label: str
    is_out: bool


class Standing(NamedTuple):
    """What there is to remember about one player."""

    seat: Seat
    has_turn_now: bool
    pieces: Sequence[Token]
    score: str
    notes: Sequence[str]


class Stage(NamedTuple):
    """A step of the present round."""

    label: str
    is_current: bool


class Guidance(NamedTuple):
    """Where the entries lead."""

    heading: str
    stages: Sequence[Stage]
    standings: Sequence[Standing]
    reminders: Sequence[str]
    log: Sequence[Line]
    news: Sequence[Line]  # what led up to the question
    question: Question | None  # `None` once the game is over
    cancel_to: int | None  # how many entries to keep, to drop something that is half entered
    is_trial: bool  # whether that is only being tried, and is not yet part of the game


# Takes the names, the options, the entries, and a random number for any choice left to chance.
Companion: TypeAlias = Callable[[Sequence[str], Options, Entries, int], Guidance]
