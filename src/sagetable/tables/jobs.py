"""Which prompts the service answers itself, and when: a bot's at once, a person's on time-out."""

from itertools import takewhile
from typing import NamedTuple

from sagetable.core.messages import msg
from sagetable.tables.table import Prompt, Table

TIME_LIMITS = range(5, 30 * 24 * 3600 + 1)  # seconds a decision

# The page animates what others did before it asks, and that is not the player's thinking time.
_SECONDS_AN_EVENT = 0.8
_LONGEST_ANIMATION = 20
# A rematch, a tournament's round or an accepted challenge may start while a player is elsewhere.
_ARRIVAL_SECONDS = 120


class Job(NamedTuple):
    """A prompt that the service answers once it is due."""

    table_id: str
    prompt: Prompt
    is_clock: bool  # a person's time limit, not a bot's move
    unattended: bool  # at a table where no person is playing

    def is_due_at(self, table: Table, now: float) -> bool:
        """Since it was leased, its prompt may have been answered, or its seat changed hands."""
        if self.is_clock:
            return table.deadlines.get(self.prompt, float("inf")) <= now
        return self.prompt in table.prompts and bool(table.bot_for(self.prompt))


def checked_time_limit(seconds: int) -> int:
    if seconds not in TIME_LIMITS:
        refusal = msg("A time limit is {least} seconds to 30 days, not {given}.")
        raise ValueError(refusal.fill(least=TIME_LIMITS[0], given=seconds))
    return seconds


def jobs_for(table: Table) -> set[Job]:
    unattended = all(occupant.bot for occupant in table.occupants)
    return {
        Job(table.id, prompt, is_clock=not table.bot_for(prompt), unattended=unattended)
        for prompt in table.prompts
        if table.bot_for(prompt) or table.time_limit is not None
    }


def deadline(table: Table, prompt: Prompt, now: float) -> float:
    """When a person's prompt that opens now runs out."""
    assert table.time_limit is not None
    people = [seat for seat, bot in enumerate(table.bots) if not bot]
    unwatched = takewhile(lambda moment: moment.step.seat not in people, reversed(table.recent))
    events = sum(len(moment.events) for moment in unwatched)
    is_unasked = table.id != table.series or table.is_competitive
    arrival = _ARRIVAL_SECONDS if is_unasked and prompt.decision == 0 else 0
    return now + table.time_limit + arrival + min(_SECONDS_AN_EVENT * events, _LONGEST_ANIMATION)
