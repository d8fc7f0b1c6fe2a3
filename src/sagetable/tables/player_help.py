"""Hints, the overlay and undo: who is offered them, and how the record reports their use."""

from collections import Counter

from sagetable.core.steps import Seat
from sagetable.tables.commands import undo
from sagetable.tables.table import Caller, Table

HELP_HEADER = "Help"
_COUNTED_AS = {"hint": "hints", "overlay": "overlays", "undo": "undos"}


def help_on_offer(table: Table, caller: Caller) -> list[str]:
    """`hint` stands for the overlay too, and `undo` for asking the other players to allow one."""
    offers = {
        "hint": caller.seats and table.is_at_one_screen and not (table.is_over or table.rated),
        "undo": undo.is_on_offer(table, caller),
    }
    return [kind for kind, is_offered in offers.items() if is_offered]


def help_header(table: Table) -> str:
    """Such as `Ann: hints 2, undos 1; Bo: overlays 5`."""
    people = [seat for seat, occupant in enumerate(table.occupants) if occupant.is_persons]
    uses: Counter[tuple[Seat, str]] = Counter(
        (use.seat if use.seat in people else people[0], use.kind) for use in table.help_used
    )
    tallies = (
        [f"{word} {uses[seat, kind]}" for kind, word in _COUNTED_AS.items() if uses[seat, kind]]
        for seat in range(len(table.occupants))
    )
    return "; ".join(
        f"{occupant.name}: {', '.join(tally)}"
        for occupant, tally in zip(table.occupants, tallies, strict=True)
        if tally
    )
