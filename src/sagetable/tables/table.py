"""A table at one `seq`. It never changes, so threads and the cache can share it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from sagetable.bots.seating import bots_give_up
from sagetable.core.errors import quoted
from sagetable.core.running import Moment, RunningGame
from sagetable.core.steps import Seat
from sagetable.tables.errors import Conflict, UnknownToken
from sagetable.tables.tokens import hashed

_RECENT_MOMENTS = 32


class Occupant(NamedTuple):
    name: str
    bot: str | None
    token_hash: str | None

    @property
    def is_open(self) -> bool:
        return self.bot is None and self.token_hash is None


class Prompt(NamedTuple):
    """A seat's next decision. Other seats' moves leave its id as it is."""

    seat: Seat
    decision: int  # how many the seat has made before

    def __str__(self) -> str:
        return f"{self.seat}-{self.decision}"

    @classmethod
    def read(cls, text: str) -> "Prompt":
        match = re.fullmatch(r"([0-9])-([0-9]{1,9})", text)
        if match is None:
            raise Conflict(f"This table has no prompt {quoted(text)}.")
        return cls(int(match[1]), int(match[2]))


@dataclass(frozen=True)
class Table:
    id: str
    seq: int
    seed: int
    occupants: tuple[Occupant, ...]
    token_hashes: frozenset[str]
    game: RunningGame  # copy it before playing on
    decisions: tuple[int, ...]  # made so far, by seat
    time_limit: int | None = None  # seconds a decision
    deadlines: Mapping[Prompt, float] = field(default_factory=dict)
    timed_out: frozenset[int] = frozenset()  # the numbers of the steps that the clock took
    recent: tuple[Moment, ...] = ()

    @property
    def started(self) -> bool:
        return not any(occupant.is_open for occupant in self.occupants)

    @property
    def bots(self) -> list[str | None]:
        return [occupant.bot for occupant in self.occupants]

    @property
    def is_stalled(self) -> bool:
        return bots_give_up(self.bots, self.game)

    @property
    def prompts(self) -> list[Prompt]:
        if not self.started or self.is_stalled:
            return []
        return [Prompt(seat, self.decisions[seat]) for seat in self.game.to_act]

    def seats_of(self, token: str | None) -> tuple[Seat, ...]:
        """The seats that a token holds: none for a spectator."""
        if token is None:
            return ()
        token_hash = hashed(token)
        if token_hash not in self.token_hashes:
            raise UnknownToken("That token is not for this table.")
        return tuple(s for s, each in enumerate(self.occupants) if each.token_hash == token_hash)

    def after(self, game: RunningGame, moments: Sequence[Moment]) -> "Table":
        """The table once a copy of its game has been played on through these moments."""
        decisions = list(self.decisions)
        for moment in moments:
            if moment.step.seat is not None:
                decisions[moment.step.seat] += 1
        recent = (*self.recent, *moments)[-_RECENT_MOMENTS:]
        return replace(self, game=game, decisions=tuple(decisions), recent=recent)

    def moments_after(self, step: int) -> Iterable[Moment]:
        if step >= len(self.game.steps) - len(self.recent):
            return [moment for moment in self.recent if moment.number > step]
        return islice(self.game.history(), step, None)
