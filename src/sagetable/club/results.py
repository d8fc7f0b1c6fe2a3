"""What the end of a table means for each seat. It works from stored facts, and replays nothing."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from sagetable.core.steps import Seat
from sagetable.tables.table import Occupant

Result = Literal["win", "loss", "void"]

BOT, GUEST = "bot:", "guest:"  # a rival is a player's id, or one of these and a level or a name


class Meeting(NamedTuple):
    """One game against one rival. With more than two players, a third may have won it."""

    rival: str
    won: bool
    lost: bool


class TableSummary(NamedTuple):
    id: str
    game: str
    occupants: Sequence[Occupant]
    winner: Seat | None
    cancelled: bool
    rated: bool
    listed: bool
    tournament: str | None

    @property
    def is_settled(self) -> bool:
        return self.winner is not None or self.cancelled

    @property
    def stayed(self) -> list[Seat]:
        return [seat for seat, each in enumerate(self.occupants) if not each.has_left]

    @property
    def credited_winner(self) -> Seat | None:
        """Nobody, if a bot won for someone who had left. At a cancelled table, the last one in."""
        if self.cancelled:
            return self.stayed[0] if len(self.stayed) == 1 else None
        return self.winner if self.winner in self.stayed else None

    def result_of(self, seat: Seat) -> Result | None:
        """`None` until the table is settled. Leaving is a loss, whatever happens afterwards."""
        if not self.is_settled:
            return None
        if seat == self.credited_winner:
            return "win"
        return "void" if self.cancelled and seat in self.stayed else "loss"

    def defeats(self) -> Iterator[tuple[Seat, Seat]]:
        """Each seat with one that it beat. Those who stayed and lost are not ranked any further."""
        for seat in (stayed := self.stayed):
            for other in range(len(self.occupants)):
                if other != seat and (seat == self.credited_winner or other not in stayed):
                    yield seat, other

    def meetings(self, seat: Seat) -> list[Meeting]:
        """Several bots of one level count as one rival."""
        if self.result_of(seat) in (None, "void"):
            return []
        defeats, met = set(self.defeats()), dict[str, Meeting]()
        for other, occupant in enumerate(self.occupants):
            if other != seat:
                rival = _rival(occupant)
                won, lost = (seat, other) in defeats, (other, seat) in defeats
                met[rival] = Meeting(rival, won, lost or (rival in met and met[rival].lost))
        return list(met.values())


def _rival(occupant: Occupant) -> str:
    if occupant.player:
        return occupant.player
    return GUEST + occupant.name if occupant.is_persons else f"{BOT}{occupant.bot}"
