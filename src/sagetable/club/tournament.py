"""A tournament as immutable data, and the checks on what people may do to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, groupby
from typing import Literal, NamedTuple

from sagetable.core.messages import msg
from sagetable.core.setup import checked_name, checked_setup
from sagetable.games.registry import find_game
from sagetable.tables.errors import BadRequest, Conflict, Forbidden, as_bad_request
from sagetable.tables.jobs import checked_time_limit

Format = Literal["swiss", "round-robin", "knockout"]
# Someone who `left` or was `absent` from a game can come back. One who was `removed` cannot.
Status = Literal["playing", "left", "absent", "removed"]
Source = Literal["played", "forfeit", "entered", "bye"]  # of a result

MOST_ENTRANTS: dict[Format, int] = {"swiss": 1000, "round-robin": 32, "knockout": 1000}
MOST_SWISS_ROUNDS = 30
MOST_CORRECTIONS = 500
USUAL_TIME_LIMIT = 120


class Settings(NamedTuple):
    name: str
    game: str
    format: Format
    table_size: int
    rounds: int | None  # of a Swiss; by default it follows from the number of players
    rated: bool
    time_limit: int = USUAL_TIME_LIMIT
    real_boards: bool = False  # no tables are made, and the organiser enters every result


class Entrant(NamedTuple):
    id: str  # a player's, unless the organiser added them by name
    number: int  # in order of joining
    name: str
    rating: float  # when they joined, for seeding
    status: Status = "playing"
    is_guest: bool = False


class Pairing(NamedTuple):
    """One table of one round. A bye is a pairing of one player, who has won it."""

    round: int  # from 1
    number: int  # from 1
    players: Sequence[str]  # by seat
    table_id: str | None = None
    winner: str | None = None
    source: Source | None = None  # None until it has a result

    @property
    def is_bye(self) -> bool:
        return len(self.players) == 1


class Correction(NamedTuple):
    round: int
    number: int
    before: str | None  # the winner
    after: str | None
    at: float


@dataclass(frozen=True)
class Tournament:
    id: str
    organiser: str
    settings: Settings
    created: float
    entrants: Sequence[Entrant] = ()
    pairings: Sequence[Pairing] = ()  # by round and number
    corrections: Sequence[Correction] = ()
    ended: bool = False  # early, by the organiser
    version: int = 0  # rises with each change

    @cached_property
    def rounds(self) -> list[list[Pairing]]:
        return [list(each) for _, each in groupby(self.pairings, lambda pairing: pairing.round)]

    @cached_property
    def active(self) -> list[Entrant]:
        """Those whom the next round would pair, the best seed first."""
        playing = [each for each in self.entrants if each.status == "playing"]
        if self.settings.format == "knockout" and self.rounds:
            through = {pairing.winner for pairing in self.rounds[-1]}
            playing = [each for each in playing if each.id in through]
        return by_seed(playing)

    @cached_property
    def met(self) -> set[frozenset[str]]:
        return {frozenset(two) for each in self.pairings for two in combinations(each.players, 2)}

    @property
    def unfinished(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.source is None]

    @property
    def planned_rounds(self) -> int | None:
        """Of a Swiss. By default: enough to leave one player unbeaten, and at least three."""
        if self.settings.format != "swiss":
            return None
        if self.settings.rounds or not self.rounds:
            return self.settings.rounds
        paired = (sum(len(pairing.players) for pairing in each) for each in self.rounds)
        players = max(len(self.active), *paired)
        return min(players - 1, max(3, (players - 1).bit_length()))

    @cached_property
    def is_over(self) -> bool:
        if self.ended or not self.rounds or self.unfinished:
            return self.ended
        if self.settings.format == "swiss":
            return len(self.rounds) >= (self.planned_rounds or 0)
        if self.settings.format == "knockout":
            return len(self.active) < 2
        ids = [each.id for each in self.active]
        return all(frozenset(two) in self.met for two in combinations(ids, 2))

    def entrant(self, entrant_id: str) -> Entrant | None:
        return next((each for each in self.entrants if each.id == entrant_id), None)

    def pairing(self, round: int, number: int) -> Pairing:
        for pairing in self.pairings:
            if (pairing.round, pairing.number) == (round, number) and not pairing.is_bye:
                return pairing
        raise BadRequest(msg("Round {round} has no table {number}.", round=round, number=number))

    def open_pairing_of(self, entrant_id: str) -> Pairing | None:
        return next((each for each in self.unfinished if entrant_id in each.players), None)

    def check_organiser(self, player_id: str) -> None:
        if player_id != self.organiser:
            raise Forbidden(msg("Only the organiser can do that."))

    def check_is_on(self) -> None:
        if self.is_over:
            raise Conflict(msg("This tournament is over."))

    def check_can_go_on(self) -> None:
        """The organiser may carry on one that has run its course, but not one that they ended."""
        if self.ended:
            raise Conflict(msg("This tournament is over."))

    def check_has_room(self) -> None:
        self.check_is_on()
        if self.settings.format == "knockout" and self.rounds:
            raise Conflict(msg("This knockout has begun, so nobody else can join."))
        if len(self.entrants) >= (most := MOST_ENTRANTS[self.settings.format]):
            raise Conflict(msg("This tournament is full, at {most} players.", most=most))

    def check_round_is_finished(self) -> None:
        self.check_is_on()
        if self.unfinished:
            raise Conflict(msg("Some games are not finished. Wait, or enter their results."))

    def check_result(self, pairing: Pairing, winner: str | None) -> None:
        if winner is not None and winner not in pairing.players:
            raise BadRequest(msg("The winner must be one of that table's players."))
        if self.settings.rated and not pairing.source and self.organiser in pairing.players:
            raise Conflict(msg("You cannot stop a rated game of your own. Play it out, or resign."))
        if self.settings.format == "knockout" and pairing.round < len(self.rounds):
            raise Conflict(msg("The next round was drawn from that result, so it must stand."))
        if pairing.source is not None and len(self.corrections) >= MOST_CORRECTIONS:
            raise Conflict(msg("This tournament has had too many corrections."))


def by_seed(entrants: Sequence[Entrant]) -> list[Entrant]:
    return sorted(entrants, key=lambda each: (-each.rating, each.number))


def checked_settings(settings: Settings) -> Settings:
    """Raises `BadRequest` with the cause."""
    with as_bad_request():
        name, definition = checked_name(settings.name), find_game(settings.game)
        checked_setup(definition, settings.table_size, {})
        checked_time_limit(settings.time_limit)
    rounds = settings.rounds if settings.format == "swiss" else None
    if rounds is not None and not 1 <= rounds <= MOST_SWISS_ROUNDS:
        raise BadRequest(msg("A Swiss has 1 to {most} rounds.", most=MOST_SWISS_ROUNDS))
    if settings.rated and settings.real_boards:
        raise BadRequest(msg("Games at real boards cannot be rated."))
    return settings._replace(name=name, game=definition.name, rounds=rounds)
