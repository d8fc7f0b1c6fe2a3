"""Hints, the overlay and undo: who may have them, and how the record tells of their use."""

from collections import Counter

from sagetable.core.running import RunningGame
from sagetable.core.steps import Seat
from sagetable.tables.errors import Conflict, Forbidden
from sagetable.tables.table import Aid, Caller, Prompt, Table

HELP_HEADER = "Help"
_COUNTED_AS = {"hint": "hints", "overlay": "overlays", "undo": "undos"}


def on_offer(table: Table, caller: Caller) -> list[str]:
    """`hint` stands for the overlay too, and `undo` comes with the caller's first decision."""
    if not (caller.seats and table.is_at_one_screen) or table.is_over:
        return []
    seats = range(len(table.occupants)) if _is_entered(table.game) else caller.seats
    played = table.game.steps[table.inherited :]
    return ["hint", "undo"] if any(step.seat in seats for step in played) else ["hint"]


def check_allowed(table: Table, caller: Caller) -> None:
    if not (caller.seats and table.is_at_one_screen):
        raise Forbidden("Hints and undo are only for a table that is played at one screen.")
    # Its record has given the seed away, so it must stay over.
    if table.is_over:
        raise Conflict("The game is over. Play on from its review instead.")


def check_may_advise(table: Table, caller: Caller, aid: Aid) -> None:
    check_allowed(table, caller)
    prompt = Prompt(aid.seat, aid.decision)
    if prompt not in table.prompts or not table.asks(caller, prompt):
        raise Conflict("That is not a decision that you have to make now.")


def before_last_choice(table: Table) -> tuple[RunningGame, Seat]:
    """The game just before a person last chose, and their seat. A forced move is no choice."""
    people = [seat for seat in table.seats_of(table.host) if not table.occupants[seat].bot]
    game, decisions = RunningGame(table.game.setup), []
    for step in table.game.steps:
        if (step.seat in people or _is_entered(game)) and len(game.steps) >= table.inherited:
            decisions.append((game.state, len(game.steps), step.seat))
        game.apply(step)
    for state, kept, seat in reversed(decisions):
        if seat is not None and len(game.rules.view(state, seat).actions()) > 1:
            earlier = RunningGame(game.setup)
            for step in game.steps[:kept]:
                earlier.apply(step)
            return earlier, seat
    raise Conflict("You have made no choice that could be taken back.")


def _is_entered(game: RunningGame) -> bool:
    """Whether the open decision reports what happened at a real board, for a bot's seat too."""
    return game.setup.definition.is_left_to_people(game.state, game.setup.options)


def help_header(table: Table) -> str:
    """Such as `Ann: hints 2, undos 1; Bo: overlays 5`."""
    people = table.seats_of(table.host)
    uses: Counter[tuple[Seat, str]] = Counter(
        (aid.seat if aid.seat in people else people[0], aid.kind) for aid in table.aids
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
