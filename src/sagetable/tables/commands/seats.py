"""People joining, leaving and resigning, and bots taking their seats."""

from collections.abc import Collection
from dataclasses import dataclass

from sagetable.bots.levels import checked_level
from sagetable.bots.seating import USUAL_BOT, default_name, distinct_name
from sagetable.core.messages import msg
from sagetable.core.steps import Seat
from sagetable.tables.change import TableEditor
from sagetable.tables.commands.chat import announce
from sagetable.tables.errors import BadRequest, Conflict, Forbidden, as_bad_request
from sagetable.tables.table import Occupant, Table
from sagetable.tables.tokens import Credential, PlayerRef


@dataclass(frozen=True)
class JoinTable:
    """Take the first open seat. A browser or a player that asks again keeps the seat it has."""

    name: str
    credential: Credential
    is_bot: bool = False
    player: PlayerRef | None = None

    def apply(self, editor: TableEditor) -> None:
        table, player = editor.table, self.player
        credentials = [*([player.credential] if player else []), self.credential]
        known = filter(None, (_holder_of(table, each) for each in credentials))
        holder = next(known, self.credential.hash)
        if not table.seats_of(holder):
            self._sit(editor, holder)
        for credential in credentials:
            if credential.hash not in table.holders:
                editor.grant_token(credential, holder)

    def _sit(self, editor: TableEditor, holder: str) -> None:
        table, player = editor.table, self.player
        if table.rated and (player is None or self.is_bot):
            raise Forbidden(msg("This game is rated, so only a player of this club can sit down."))
        player_id = player.id if player else None
        seat = _open_seat(table, player_id)
        name = _name_for(table, seat, player.name if player and table.rated else self.name)
        editor.set_seat(
            seat,
            Occupant(name, None, holder, seated_at=table.seq, remote=self.is_bot, player=player_id),
        )
        news = msg("{name} sat down, and is a bot.") if self.is_bot else msg("{name} sat down.")
        announce(editor, news.fill(name=name))


def _open_seat(table: Table, player_id: str | None) -> Seat:
    """The seat that is kept for this player, or else the first that is kept for nobody."""
    kept_for = {seat: each.player for seat, each in enumerate(table.occupants) if each.is_open}
    for wanted in (player_id, None):
        for seat, player in kept_for.items():
            if player == wanted:
                return seat
    if kept_for:
        raise Conflict(msg("The seats that are left are kept for other players."))
    raise Conflict(msg("This table is full."))


@dataclass(frozen=True)
class AddBrowser:
    """Give another browser a token of its own for the caller's seats, in the whole series."""

    token: str | None
    credential: Credential

    def apply(self, editor: TableEditor) -> None:
        table = editor.table
        holder = table.member(self.token).holder
        assert holder is not None
        already = _holder_of(table, self.credential) or holder
        if already != holder and (table.seats_of(already) or already == table.host):
            raise Conflict(msg("This browser already has another place at this table."))
        editor.grant_token(self.credential, holder, in_series=True)


@dataclass(frozen=True)
class StartWithBots:
    """The host fills the open seats with bots."""

    token: str | None
    level: str
    served: Collection[str] = ()  # the bots that the server offers beside the levels

    def apply(self, editor: TableEditor) -> None:
        if not editor.table.member(self.token).is_host:
            raise Forbidden(msg("Only the host can start the game."))
        _check_level(self.level, () if editor.table.rated else self.served)
        for seat, occupant in enumerate(editor.table.occupants):
            if occupant.is_open:
                name = _name_for(editor.table, seat, default_name(seat, self.level))
                editor.set_seat(seat, Occupant(name, self.level))


@dataclass(frozen=True)
class HandOverSeat:
    """Hand a person's seat to a bot or, with no level, back to them."""

    token: str | None
    seat: Seat
    level: str | None
    person_id: int | None = None  # if given, refuse unless this person is still in the seat
    connected: Collection[str] = ()  # the holders who are connected to the table
    served: Collection[str] = ()

    def apply(self, editor: TableEditor) -> None:
        table, seat, level = editor.table, self.seat, self.level
        if level is not None:
            _check_level(level, self.served)
        caller, occupant = table.member(self.token), _occupant(table, seat)
        if seat not in caller.seats and not caller.is_host:
            raise Forbidden(msg("Only the host can hand over another player's seat."))
        _check_person(occupant, self.person_id)
        if occupant.holder is None or occupant.resigned:
            raise Conflict(msg("No person is playing that seat."))
        _check_is_running(table)
        if table.is_competitive:
            raise Conflict(msg("In a rated game or a tournament, no bot may play for a person."))
        if level and seat not in caller.seats and occupant.holder in self.connected:
            refusal = msg("{name} is connected, so only they can hand their seat to a bot.")
            raise Conflict(refusal.fill(name=occupant.name))
        if occupant.bot and not level and table.time_limit and seat in table.game.to_act:
            # Otherwise handing a seat over and straight back would reset its clock.
            raise Conflict(msg("The bot is making this move. Try again in a moment."))
        if level != occupant.bot:
            editor.set_seat(seat, occupant._replace(bot=level))
            news = msg("A bot is playing for {name}.") if level else msg("{name} is back.")
            announce(editor, news.fill(name=occupant.name))


@dataclass(frozen=True)
class RemovePlayer:
    """Leave one's own seat before the game or, as the host, remove a person from the series."""

    token: str | None
    seat: Seat
    person_id: int | None = None  # if given, refuse unless this person is still in the seat

    def apply(self, editor: TableEditor) -> None:
        table = editor.table
        caller, occupant = table.member(self.token), _occupant(table, self.seat)
        _check_person(occupant, self.person_id)
        if self.seat in caller.seats and not table.started:
            reopen(editor, self.seat, msg("{name} left.", name=occupant.name))
            return
        if not caller.is_host:
            raise Forbidden(msg("Only the host can remove a player."))
        if occupant.is_open and occupant.player:
            news = msg("The seat is no longer kept for {name}.", name=occupant.name)
            reopen(editor, self.seat, news)
            return
        if table.rated and table.started and not table.is_over:
            raise Conflict(msg("Nobody can be removed from a rated game."))
        if occupant.holder == caller.holder or not table.has_place(occupant):
            raise Conflict(msg("Only another person can be removed."))
        Expel(str(occupant.holder), in_series=True).apply(editor)


@dataclass(frozen=True)
class Expel:
    """Revoke a person's tokens. Before the game their seat opens, and during it a bot plays on.

    It checks nobody's rights: it only follows from a `RemovePlayer`.
    """

    holder: str
    in_series: bool = False

    def apply(self, editor: TableEditor) -> None:
        table = editor.table
        editor.revoke_tokens(self.holder, in_series=self.in_series)
        for seat in table.seats_of(self.holder):
            occupant = table.occupants[seat]
            news = msg("{name} was removed by the host.", name=occupant.name)
            if not table.started:
                reopen(editor, seat, news)
                continue
            if not table.is_over:  # a finished game stays as it was played
                editor.set_seat(
                    seat, _replaced(table, occupant)._replace(holder=None, removed=True)
                )
            editor.set_undo_request(None)
            editor.say(None, news)


@dataclass(frozen=True)
class Resign:
    """Of two players, the other wins. With more, a bot plays on."""

    token: str | None
    seat: Seat | None = None  # needed only by a caller with several seats

    def apply(self, editor: TableEditor) -> None:
        table = editor.table
        caller = table.member(self.token)
        if self.seat is None and len(caller.seats) > 1:
            raise BadRequest(msg("You hold several seats: say which one resigns."))
        seat = next(iter(caller.seats), -1) if self.seat is None else self.seat
        caller.check_holds(seat)
        occupant = table.occupants[seat]
        if occupant.resigned:
            return
        _check_is_running(table)
        give_up(editor, seat)


def give_up(editor: TableEditor, seat: Seat, *, is_absent: bool = False) -> None:
    """Resign a person's seat in a running game, at their wish or because they are not moving."""
    table = editor.table
    occupant = table.occupants[seat]
    if is_absent:
        editor.absent += filter(None, [occupant.player])
        editor.say(None, msg("{name} is not moving, which counts as leaving.", name=occupant.name))
    if len(table.occupants) == 2:
        editor.set_seat(seat, occupant._replace(bot=None, resigned=True))
        editor.concede(seat)
        editor.say(None, msg("{name} resigned.", name=occupant.name))
        return
    editor.set_seat(seat, _replaced(table, occupant)._replace(resigned=True))
    remaining = [each.name for each in editor.table.occupants if not each.has_left]
    if table.tournament is not None and len(remaining) == 1:
        editor.cancel()
        editor.say(None, msg("Everyone else has left, so {name} wins.", name=remaining[0]))
    else:
        editor.say(None, msg("{name} resigned, and a bot plays on.", name=occupant.name))


def reopen(editor: TableEditor, seat: Seat, news: str) -> None:
    editor.set_seat(seat, Occupant(_name_for(editor.table, seat, default_name(seat, None))))
    announce(editor, news)


def _replaced(table: Table, occupant: Occupant) -> Occupant:
    """With a bot in their place from now on, unless they have left already."""
    if occupant.has_left:
        return occupant
    return occupant._replace(bot=occupant.bot or USUAL_BOT, left_after=len(table.game.steps))


def _holder_of(table: Table, credential: Credential) -> str | None:
    """Who already has this token, if anyone. Refuses a token that was revoked."""
    if table.holders.get(credential.hash, "") is None:
        raise Forbidden(msg("The host has removed you from this table."))
    return table.holders.get(credential.hash)


def _name_for(table: Table, seat: Seat, name: str) -> str:
    others = [each.name for other, each in enumerate(table.occupants) if other != seat]
    with as_bad_request():
        return distinct_name(name, others)


def _occupant(table: Table, seat: Seat) -> Occupant:
    if not 0 <= seat < len(table.occupants):
        raise BadRequest(msg("The seats are numbered 0 to {last}.", last=len(table.occupants) - 1))
    return table.occupants[seat]


def _check_level(level: str, served: Collection[str]) -> None:
    with as_bad_request():
        checked_level(level, served)


def _check_person(occupant: Occupant, person_id: int | None) -> None:
    if person_id not in (None, occupant.person_id):
        raise Conflict(msg("That person is no longer in this seat, so nothing was changed."))


def _check_is_running(table: Table) -> None:
    if table.is_over or table.cancelled:
        raise Conflict(msg("The game is over."))
    if not table.started:
        raise Conflict(msg("The game has not started."))
