"""The steps of a round, and the check for the game's end after it (T12 to T14, T26)."""

from dataclasses import dataclass
from functools import cache

from sagetable.core.steps import Seat
from sagetable.games.territories.rules.agenda.state_builder import StateBuilder
from sagetable.games.territories.rules.agenda.tasks import Task
from sagetable.games.territories.rules.model.position import Clan
from sagetable.games.territories.rules.phases import dealing
from sagetable.games.territories.rules.phases.camps import Reviving
from sagetable.games.territories.rules.phases.declarations.declaring import Declarations
from sagetable.games.territories.rules.phases.throw_offs import Stake, throw_off
from sagetable.games.territories.rules.phases.turns import PlayerTurn

_new_clan = cache(Clan)


@dataclass(frozen=True)
class NewRound(Task):
    def run(self, builder: StateBuilder) -> None:
        position = builder.position
        builder.update(
            round=position.round + 1,
            phase="order",
            clans=tuple(
                [_new_clan(c.hand_size, c.knockouts, c.paused_next) for c in position.clans]
            ),
            paused_pieces=position.paused_pieces_next,
            paused_pieces_next=frozenset(),
        )
        builder.emit("round", "T12", round=position.round + 1, last=position.settings.last_round)
        throw_off(builder, position.seats, GoingFirst())


@dataclass(frozen=True)
class GoingFirst(Stake):
    """The throw-off for who goes first. Its result schedules the rest of the round."""

    purpose = "to go first"

    def settle(self, builder: StateBuilder, seat: Seat) -> None:
        players = len(builder.position.clans)
        order = (*range(seat, players), *range(seat))
        builder.update(order=order, phase="refill")
        position = builder.position
        builder.schedule(
            *_steps_of_a_round(order, position.is_event_round, position.is_underdog_round)
        )


@cache
def _steps_of_a_round(
    order: tuple[Seat, ...], has_event: bool, has_underdogs: bool
) -> tuple[Task, ...]:
    return (
        *map(dealing.Refill, order),
        dealing.TakeSetAside(),
        *([dealing.TurnUp()] if has_event else []),
        *([Underdogs()] if has_underdogs else []),
        Declarations(),
        *map(PlayerTurn, order),
        EndRound(),
    )


@dataclass(frozen=True)
class Underdogs(Task):
    """In an underdog round, the last players in order revive a piece (T14)."""

    def run(self, builder: StateBuilder) -> None:
        underdogs = builder.position.order[1:][-2:]
        builder.update(phase="underdogs")
        builder.emit("underdogs", "T14", seats=list(underdogs))
        builder.schedule(*(Reviving(seat, "T14") for seat in underdogs))


@dataclass(frozen=True)
class EndRound(Task):
    def run(self, builder: StateBuilder) -> None:
        spent, shared = builder.position.declared_cards, builder.position.shared
        dealing.discard(builder, (*spent, shared) if shared else spent)
        builder.update(declared_cards=(), shared=None, blocks=(), turn=None)
        if not builder.position.can_draw():
            _end(builder, "deck-empty")
        elif builder.position.round == builder.position.settings.last_round:
            _end(builder, "last-round")
        else:
            builder.schedule(NewRound())


def _end(builder: StateBuilder, cause: str) -> None:
    """End the game on the count of pieces, with any tie-break (T26)."""
    position = builder.position
    counts = position.piece_counts()
    builder.update(phase="end")
    builder.emit(cause, "T26")
    leaders = [seat for seat in position.seats if counts[seat] == max(counts)]
    if len(leaders) == 1:
        builder.win(leaders[0], "most-pieces")
        return
    builder.emit("tie", "T26", seats=leaders, pieces=max(counts))
    if position.settings.knockouts_break_ties:
        most = max(position.clans[seat].knockouts for seat in leaders)
        leaders = [seat for seat in leaders if position.clans[seat].knockouts == most]
    if len(leaders) == 1:
        builder.win(leaders[0], "knockouts")
    else:
        throw_off(builder, leaders, Victory())


@dataclass(frozen=True)
class Victory(Stake):
    """The throw-off that breaks a tie for the game."""

    purpose = "for the game"

    def settle(self, builder: StateBuilder, seat: Seat) -> None:
        builder.win(seat, "throw-off")
