"""A table, and the small types that it is made of."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import Literal, NamedTuple

from sagetable.bots.seating import REMOTE, bots_give_up
from sagetable.core.errors import quoted
from sagetable.core.events import Moment
from sagetable.core.messages import msg
from sagetable.core.running_game import RunningGame
from sagetable.core.steps import Seat
from sagetable.records.credits import Credits, Departure, EarlierPlayer
from sagetable.tables.errors import Conflict, Forbidden, UnknownToken
from sagetable.tables.tokens import PlayerKey, is_players, stored_form

CHAT_SHOWN = 100  # messages
RECENT_MOMENTS = 24


class Occupant(NamedTuple):
    """Who is in a seat: a person, a bot, a bot standing in for a person, or nobody yet."""

    name: str
    bot: str | None = None  # a level; with a holder too, it stands in for them
    holder: str | None = None  # the person; see `tokens`
    resigned: bool = False
    removed: bool = False
    left_after: int | None = None  # the step after which they resigned or were removed
    seated_at: int = 0  # the `seq` at which they joined
    remote: bool = False  # the holder is a bot, which plays from elsewhere as a person would
    player: str | None = None  # whose seat it is; while it is open, whom it is kept for

    @property
    def playing_bot(self) -> str | None:
        """The level that plays the seat now, or `REMOTE`; `None` if no bot does."""
        return self.bot or (REMOTE if self.remote else None)

    @property
    def has_left(self) -> bool:
        return self.resigned or self.removed

    @property
    def is_persons(self) -> bool:
        """Whether the seat goes by a person's name, whoever plays it now."""
        return self.holder is not None or self.removed

    @property
    def person_id(self) -> int | None:
        """Tells one person in a seat from the next."""
        return None if self.holder is None else self.seated_at

    @property
    def is_open(self) -> bool:
        return self.bot is None and self.holder is None


class Prompt(NamedTuple):
    """A seat's next decision. Other seats' moves leave its id as it is."""

    seat: Seat
    decision: int  # counts the seat's prompts, and never goes back: not even for an undo

    def __str__(self) -> str:
        return f"{self.seat}-{self.decision}"

    @classmethod
    def read(cls, text: str) -> "Prompt":
        match = re.fullmatch(r"([0-9])-([0-9]{1,9})", text)
        if match is None:
            raise Conflict(msg("This table has no prompt {prompt}.", prompt=quoted(text)))
        return cls(int(match[1]), int(match[2]))


class HelpUse(NamedTuple):
    """One hint, overlay or undo, at the prompt that was next for its seat."""

    kind: Literal["hint", "overlay", "undo"]
    seat: Seat
    decision: int


class UndoRequest(NamedTuple):
    """A player asks the others to let them take a choice back."""

    id: int
    seat: Seat
    kept: int  # how many steps would remain
    asked_at: float
    waiting_for: Sequence[Seat]
    declined_by: Seat | None = None


class ChatMessage(NamedTuple):
    number: int
    name: str | None  # None when the table itself speaks
    text: str


class Caller(NamedTuple):
    """Whoever sent a request, as their token identifies them."""

    holder: str | None = None  # None for a spectator
    seats: tuple[Seat, ...] = ()
    is_host: bool = False

    def check_holds(self, seat: Seat) -> None:
        if seat not in self.seats:
            raise Forbidden(msg("That is not your seat."))


class Listing(NamedTuple):
    """A table in a browser's list of games. A store can give it without replaying the game."""

    id: str
    series: str
    holder: str  # the browser's person
    game: str
    occupants: tuple[Occupant, ...]
    to_act: list[Seat]
    winner: Seat | None
    winner_name: str | None
    step: int
    updated: float


@dataclass(frozen=True, kw_only=True, eq=False)
class Table:
    """An immutable snapshot of a table, which threads and caches can share."""

    id: str
    series: str  # the id of the first table in a run of rematches
    host: str  # a holder
    seed: int
    time_limit: int | None  # seconds a decision
    occupants: tuple[Occupant, ...]
    game: RunningGame  # copy it before playing on
    decisions: tuple[int, ...]  # by seat: the number of its next prompt
    inherited: int = 0  # how many of the steps came from a record, and so not from the seed
    earlier_players: Sequence[EarlierPlayer] = ()  # of those steps
    help_used: frozenset[HelpUse] = frozenset()
    undo_request: UndoRequest | None = None
    seq: int = 0  # rises with each committed change
    holders: Mapping[str, str | None] = field(default_factory=dict)  # by token hash; None: revoked
    deadlines: Mapping[Prompt, float] = field(default_factory=dict)
    failing: frozenset[Prompt] = frozenset()  # prompts whose job has failed at least once
    stand_ins: Mapping[int, str] = field(default_factory=dict)  # as in `Credits`
    recent: tuple[Moment, ...] = ()  # the last few, so that sending them needs no replay
    chat: tuple[ChatMessage, ...] = ()
    messages_by_people: int = 0  # in the whole chat, of which `chat` is only the end
    rematch: str | None = None  # the next table's id
    rated: bool = False
    listed: bool = False  # in the lobby
    tournament: str | None = None  # its id
    cancelled: bool = False  # a tournament's game that was settled without being played out

    @property
    def started(self) -> bool:
        return not any(occupant.is_open for occupant in self.occupants)

    @property
    def is_over(self) -> bool:
        return self.game.winner is not None

    @property
    def is_competitive(self) -> bool:
        """Whether the result counts for something, so that people must play their own seats."""
        return self.rated or self.tournament is not None

    @property
    def bots(self) -> list[str | None]:
        """Every seat's `playing_bot`."""
        return [occupant.playing_bot for occupant in self.occupants]

    @property
    def is_stalled(self) -> bool:
        """Whether bots alone have given up a game that may never end."""
        return bots_give_up(self.bots, self.game)

    @cached_property
    def prompts(self) -> list[Prompt]:
        if not self.started or self.cancelled or self.is_stalled:
            return []
        return [Prompt(seat, self.decisions[seat]) for seat in self.game.to_act]

    @cached_property
    def undos(self) -> int:
        return sum(use.kind == "undo" for use in self.help_used)

    @property
    def is_at_one_screen(self) -> bool:
        """Nobody but the host has ever had a place, and no two browsers could be rivals."""
        is_hosts_alone = self.started and set(self.holders.values()) == {self.host}
        seats = len(self.seats_of(self.host))
        return is_hosts_alone and (seats == 1 or (seats > 1 and self._table_tokens() == 1))

    def _table_tokens(self) -> int:
        return sum(not is_players(stored) for stored in self.holders)

    @property
    def is_at_real_board(self) -> bool:
        return self.game.setup.definition.has_real_board(self.game.setup.options)

    @cached_property
    def credits(self) -> Credits:
        departures = [
            Departure(seat, each.resigned, each.left_after)
            for seat, each in enumerate(self.occupants)
            if each.has_left and seat != self.game.resigned
        ]
        return Credits(self.game, self.stand_ins, self.earlier_players, departures)

    def last_stand_in(self, seat: Seat) -> str | None:
        """The stand-in that made the seat's latest decision, if one did."""
        steps = self.game.steps
        its_own = (number for number in range(len(steps), 0, -1) if steps[number - 1].seat == seat)
        return self.stand_ins.get(next(its_own, 0))

    def has_place(self, occupant: Occupant) -> bool:
        """Whether a person is of the group. One removed after the game still has their seat."""
        return occupant.holder is not None and occupant.holder in self.holders.values()

    def seats_played_by(self, caller: Caller) -> list[Seat]:
        """Those of the caller's seats that no bot of the server's is playing."""
        return [seat for seat in caller.seats if not self.occupants[seat].bot]

    def bot_for(self, prompt: Prompt) -> str | None:
        """The level with which the server answers an open prompt; `None` if a caller does."""
        return None if self._is_left_to_people else self.occupants[prompt.seat].bot

    @property
    def _is_left_to_people(self) -> bool:
        definition, _, options = self.game.setup
        return not all(self.bots) and definition.is_left_to_people(self.game.state, options)

    def asks(self, caller: Caller, prompt: Prompt) -> bool:
        """Whether an open prompt is the caller's to answer. Any person may answer for a bot."""
        bots = self.bots
        if bots[prompt.seat] and self._is_left_to_people:
            return not all(bots[seat] for seat in caller.seats)
        return prompt.seat in self.seats_played_by(caller)

    @property
    def messages_said(self) -> int:
        return self.chat[-1].number if self.chat else 0

    def caller(self, token: str | None) -> Caller:
        """Who holds this token. Without one, or as a player with no place here, a spectator."""
        if token is None:
            return Caller()
        token_hash = stored_form(token)
        if token_hash not in self.holders:
            if isinstance(token, PlayerKey):
                return Caller()
            raise UnknownToken(msg("That token is not for this table."))
        if (holder := self.holders[token_hash]) is None:
            raise UnknownToken(msg("The host has removed you from this table."))
        return Caller(holder, self.seats_of(holder), holder == self.host)

    def member(self, token: str | None) -> Caller:
        """The caller, who must not be a spectator."""
        if token is None:
            raise UnknownToken(msg("Only the people at this table can do that. Send your token."))
        if (caller := self.caller(token)).holder is None:
            raise Forbidden(msg("Only the people at this table can do that."))
        return caller

    def seats_of(self, holder: str) -> tuple[Seat, ...]:
        return tuple(seat for seat, each in enumerate(self.occupants) if each.holder == holder)

    def without_tokens_of(self, holder: str) -> "Table":
        holders = {key: None if who == holder else who for key, who in self.holders.items()}
        return replace(self, holders=holders)

    def after(self, game: RunningGame, moments: Sequence[Moment]) -> "Table":
        """The table once a copy of its game has been played on through these moments."""
        decisions = list(self.decisions)
        for moment in moments:
            if moment.step.seat is not None:
                decisions[moment.step.seat] += 1
        recent = (*self.recent, *moments)[-RECENT_MOMENTS:]
        return replace(self, game=game, decisions=tuple(decisions), recent=recent)

    def remembers_since(self, step: int) -> bool:
        """Whether the moments after a step are at hand, with no replay."""
        return step >= len(self.game.steps) - len(self.recent)

    def moments_after(self, step: int) -> Iterable[Moment]:
        if self.remembers_since(step):
            return [moment for moment in self.recent if moment.number > step]
        return islice(self.game.history(), step, None)
