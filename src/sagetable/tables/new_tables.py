"""Creates a table: from its host's request, from a record to play on from, or as a rematch."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from sagetable.bots.levels import LEVELS
from sagetable.bots.seating import SEATS_HEADER, USUAL_BOT, names_of_people, seat_names
from sagetable.core.errors import quoted
from sagetable.core.messages import listed, msg, msg_plural
from sagetable.core.running_game import RunningGame
from sagetable.core.setup import checked_setup
from sagetable.core.steps import Step
from sagetable.games.registry import find_game
from sagetable.records.credits import Credits, read_credits
from sagetable.records.record import Record
from sagetable.tables.change import Change, TableEditor
from sagetable.tables.errors import BadRequest, as_bad_request
from sagetable.tables.jobs import checked_time_limit
from sagetable.tables.table import Occupant, Table
from sagetable.tables.tokens import Credential, PlayerRef

_FOR_PEOPLE = ("me", "open")
_NO_HOST = "nobody"  # no token has this holder


class TableRequest(NamedTuple):
    """A table, as its host asks for it."""

    game: str
    seats: Sequence[str]  # each "me", "open" or a bot's level
    names: Sequence[str | None]
    options: Mapping[str, object]
    time_limit: int | None = None
    past: Sequence[Step] = ()  # to play on from: the first steps of a game with these options
    past_credits: Credits | None = None  # of that game
    served: Sequence[str] = ()  # the bots that the server offers beside the levels
    rated: bool = False  # it needs a `player`
    listed: bool = False
    tournament: str | None = None
    player: PlayerRef | None = None  # the host, if they are one
    challenged: PlayerRef | None = None  # for whom the first open seat is kept

    @property
    def has_people(self) -> bool:
        return any(kind in _FOR_PEOPLE for kind in self.seats)


def table_request(
    game: str,
    seats: Sequence[str],
    name: str | None = None,
    names: Sequence[str | None] | None = None,
    options: Mapping[str, object] | None = None,
    time_limit: int | None = None,
) -> TableRequest:
    """From the fields of `POST /api/tables`, where `name` is for the first `me` seat."""
    given = [None] * len(seats) if names is None else names
    mine = seats.index("me") if "me" in seats else None
    filled = [name if seat == mine and each is None else each for seat, each in enumerate(given)]
    return TableRequest(game, seats, filled, options or {}, time_limit)


def create_table(
    request: TableRequest, table_id: str, host: Credential, seed: int, now: float
) -> Change:
    with as_bad_request():
        table = _build_table(request, table_id, host.hash, seed)
        if table.rated:
            _check_can_be_rated(table)
    editor = TableEditor.for_new_table(table, now)
    editor.grant_token(host, table.host)
    if request.player:
        editor.grant_token(request.player.credential, table.host)
    return editor.finish()


def create_tournament_table(
    request: TableRequest, players: Sequence[PlayerRef], table_id: str, seed: int, now: float
) -> Change:
    """It has no host, and starts at once."""
    table = _build_table(request, table_id, _NO_HOST, seed)
    occupants = tuple(
        seat._replace(holder=player.credential.hash, player=player.id)
        for seat, player in zip(table.occupants, players, strict=True)
    )
    table = replace(table, occupants=occupants)
    editor = TableEditor.for_new_table(table, now)
    for player in players:
        editor.grant_token(player.credential, player.credential.hash)
    return editor.finish()


def create_rematch(
    table: Table, rematch_id: str, seed: int, now: float, caller: str | None = None
) -> Change:
    """The same group with the next player starting. `caller` is the holder who asked for it.

    Nobody may be put in a rated game unasked, so there the others' seats are only kept for them.
    """
    old_seats = (*range(1, len(table.occupants)), 0)
    group = [_returning(table, table.occupants[seat]) for seat in old_seats]
    if table.rated:
        group = [each if each.holder == caller else each._replace(holder=None) for each in group]
    names = seat_names([each.bot for each in group], [each.name or None for each in group])
    rematch = Table(
        id=rematch_id,
        series=table.series,
        host=table.host,
        seed=seed,
        time_limit=table.time_limit,
        occupants=tuple(each._replace(name=name) for each, name in zip(group, names, strict=True)),
        game=RunningGame(table.game.setup.reseated(old_seats)._replace(names=tuple(names))),
        decisions=(0,) * len(group),
        rated=table.rated,
        listed=table.listed,
    )
    editor = TableEditor.for_new_table(rematch, now)
    editor.copy_tokens(table)
    return editor.finish()


def playing_on(request: TableRequest, record: Record, step: int | None) -> TableRequest:
    """The request, for a table that starts from the record's first steps: by default, all."""
    game, notes = record
    definition, names, options = game.setup
    with as_bad_request():
        is_same_game = find_game(request.game) is definition
    if not is_same_game or len(request.seats) != len(names):
        raise BadRequest(
            msg_plural(
                "That record is of {game}, with {count} seat.",
                "That record is of {game}, with {count} seats.",
                len(names),
                game=definition.title,
            )
        )
    if request.options:
        raise BadRequest(msg("A game that is played on keeps its record's options. Give none."))
    if step is not None and not 0 <= step <= len(game.steps):
        raise BadRequest(
            msg(
                "That record has the steps 0 to {last}, not {step}.",
                last=len(game.steps),
                step=step,
            )
        )
    credits = read_credits(game, notes)
    people = names_of_people(names, notes.header(SEATS_HEADER), credits.is_left_to_a_bot)
    return request._replace(
        names=_names_from_record(request, people),
        options=options,
        past=game.steps[:step],
        past_credits=credits,
    )


def _names_from_record(request: TableRequest, names: Sequence[str | None]) -> Sequence[str | None]:
    """A person goes by the record's name for the seat, unless it is a bot's; a bot by its level."""
    if len(request.names) != len(names):
        return request.names  # `_build_table` refuses these
    return [
        old if new is None and kind in _FOR_PEOPLE else new
        for kind, new, old in zip(request.seats, request.names, names, strict=True)
    ]


def _build_table(request: TableRequest, table_id: str, host: str, seed: int) -> Table:
    """Raises `ValueError` with the cause."""
    definition = find_game(request.game)
    checked_setup(definition, len(request.seats), {})  # first, because naming many seats is slow
    _check_request(request)
    bots = [None if kind in _FOR_PEOPLE else kind for kind in request.seats]
    players = _players_by_seat(request)
    setup = checked_setup(definition, seat_names(bots, _names(request, players)), request.options)
    ids = [player and player.id for player in players]
    table = Table(
        id=table_id,
        series=table_id,
        host=host,
        seed=seed,
        time_limit=request.time_limit,
        occupants=tuple(
            Occupant(name, bot, host if kind == "me" else None, player=player)
            for name, bot, kind, player in zip(setup.names, bots, request.seats, ids, strict=True)
        ),
        game=RunningGame(setup),
        decisions=(0,) * len(bots),
        rated=request.rated,
        listed=request.listed,
        tournament=request.tournament,
    )
    return _inheriting(table, request.past, request.past_credits) if request.past else table


def _players_by_seat(request: TableRequest) -> list[PlayerRef | None]:
    """At a shared screen, the host's own seat is the one with their name, or else the first."""
    players: list[PlayerRef | None] = [None] * len(request.seats)
    mine = [seat for seat, kind in enumerate(request.seats) if kind == "me"]
    if (host := request.player) and mine:
        players[next((seat for seat in mine if request.names[seat] == host.name), mine[0])] = host
    if request.challenged:
        if not mine or "open" not in request.seats:
            raise ValueError(msg("A challenge needs a seat for you and an open seat."))
        if host and host.id == request.challenged.id:
            raise ValueError(msg("You cannot challenge yourself."))
        players[request.seats.index("open")] = request.challenged
    return players


def _names(request: TableRequest, players: Sequence[PlayerRef | None]) -> list[str | None]:
    """In a rated game, players go by their own names."""
    return [
        player.name if player and (name is None or request.rated) else name
        for name, player in zip(request.names, players, strict=True)
    ]


def _check_can_be_rated(table: Table) -> None:
    setup, seats = table.game.setup, table.occupants
    if setup.changes() or table.inherited:
        raise ValueError(msg("A rated game is played from the start, by the standard rules."))
    if any(each.bot and each.bot not in setup.definition.bot_ratings for each in seats):
        raise ValueError(msg("Only the built-in bots can play a rated game."))
    if len(table.seats_of(table.host)) > 1:
        raise ValueError(msg("In a rated game, each person plays on a device of their own."))
    if all(table.bots):
        raise ValueError(msg("A rated game needs a person in it."))


def _check_request(request: TableRequest) -> None:
    kinds = (*_FOR_PEOPLE, *LEVELS, *request.served)
    for kind in request.seats:
        if kind not in kinds:
            refusal = msg("A seat must be {kinds}, not {given}.")
            raise ValueError(refusal.fill(kinds=listed(kinds), given=quoted(kind)))
    if len(request.names) != len(request.seats):
        raise ValueError(
            msg_plural(
                "There is {count} seat, so give as many names, not {given}.",
                "There are {count} seats, so give as many names, not {given}.",
                len(request.seats),
                given=len(request.names),
            )
        )
    if request.time_limit is not None:
        checked_time_limit(request.time_limit)


def _inheriting(table: Table, past: Sequence[Step], past_credits: Credits | None) -> Table:
    if not table.started:
        raise ValueError(
            msg("Whoever has a record knows its secrets, so play on with no open seat.")
        )
    game = table.game.copy()
    for step in past:
        game.apply(step)
    if game.winner is not None:
        raise ValueError(
            msg("The game is over at step {step}. Play on from an earlier one.", step=len(past))
        )
    credits = past_credits.played_on(game) if past_credits else Credits(game)
    return replace(
        table,
        game=game,
        inherited=len(past),
        earlier_players=credits.earlier,
        stand_ins=credits.stand_ins,
    )


def _returning(table: Table, occupant: Occupant) -> Occupant:
    """A bot that takes a removed player's seat no longer goes by their name."""
    if table.has_place(occupant) and occupant.remote:
        return Occupant("")  # it joined for one game, and its seat is open for it to join again
    if table.has_place(occupant):
        return Occupant(occupant.name, holder=occupant.holder, player=occupant.player)
    if table.rated and occupant.is_persons:
        return Occupant("")  # nobody has agreed to be rated against a bot
    return Occupant("", occupant.bot or USUAL_BOT) if occupant.is_persons else occupant
