"""Explains a Sage Stones move: a list of what it achieves, and then what it risks."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from sagetable.core.messages import listed, msg, msg_context, msg_plural, with_commas
from sagetable.core.steps import Action
from sagetable.games.stones.bots.threats import within_reach
from sagetable.games.stones.rules.actions import ROLLS, Claim
from sagetable.games.stones.rules.board import Board, Cell, Sandwich
from sagetable.games.stones.rules.colours import COLOUR_NAMES, Colour
from sagetable.games.stones.rules.state import State
from sagetable.games.stones.rules.view import StonesView

_ROLLS_BY_SUM = Counter(roll.column for roll in ROLLS if roll.column is not None)
_FEW_ROLLS = 6  # of the 27
_CLOSE_TO_WINNING = 2  # stones left
_NUMBERS = {
    1: msg_context("number of stones", "one"),
    2: msg_context("number of stones", "two"),
    3: msg_context("number of stones", "three"),
    4: msg_context("number of stones", "four"),
    5: msg_context("number of stones", "five"),
    6: msg_context("number of stones", "six"),
    7: msg_context("number of stones", "seven"),
    8: msg_context("number of stones", "eight"),
    9: msg_context("number of stones", "nine"),
}


def reason(view: StonesView, action: Action, names: Sequence[str]) -> str:
    """Such as: Takes two, and only a 3 can take it back."""
    state = view.position
    if isinstance(action, Claim):
        return _claim(state, action)
    if not isinstance(action, Cell):
        return msg("The dice decide this.")
    if state.supply[state.colour] == 1:
        return msg("Places {colour}'s last stone, which wins.", colour=COLOUR_NAMES[state.colour])
    return _placement(state, action)


def drawback(view: StonesView, played: Action, best: Action) -> str | None:
    """The stones that this move leaves in danger, and the best one does not."""
    if not (isinstance(played, Cell) and isinstance(best, Cell)):
        return None
    state = view.position
    exposed, anyway = (_in_danger(state, _outcome(state, cell)[1]) for cell in (played, best))
    cells = exposed.keys() - anyway.keys() - ({played} if best in anyway else set())
    return msg("It leaves {cells} open to capture.", cells=_cells(cells)) if cells else None


def _claim(state: State, claim: Claim) -> str:
    assert state.placed is not None
    if claimed := state.claimed(claim):
        # Translators: {gains} is a list such as "Takes two, holds back Jade near the finish".
        return msg("{gains}.", gains=with_commas(_capture_gains(state, claimed)))
    if state.board.sandwiches(state.placed, state.colour):
        return msg("Those stones do more good where they are.")
    return msg("Nothing is sandwiched.")


def _placement(state: State, cell: Cell) -> str:
    before, colour = state.board, state.colour
    sandwiches, after = _outcome(state, cell)
    gains = _capture_gains(state, sandwiches) if sandwiches else []
    was_in_danger, is_in_danger = _in_danger(state, before), _in_danger(state, after)
    if saved := was_in_danger.keys() - is_in_danger.keys() & after.stones.keys():
        clause = msg("saves {cells}") if gains else msg("Saves {cells}")
        gains.append(clause.fill(cells=_cells(saved)))
    had, has = (within_reach(state, board, colour) for board in (before, after))
    if threatened := has.keys() - had.keys():
        clause = msg("threatens {cells}") if gains else msg("Threatens {cells}")
        gains.append(clause.fill(cells=_cells(threatened)))
    sums = sorted(is_in_danger.get(cell, ()))
    if not (gains or sums) and cell.row in (0, before.rows - 1):
        gains.append(msg("Sits on an edge row, where it can be sandwiched only along the row"))
    return _gains_and_risk(gains, sums, bool(sandwiches)) if gains else _risk_alone(sums)


def _outcome(state: State, cell: Cell) -> tuple[list[Sandwich], Board]:
    """What a stone on this cell captures, and the board that it leaves."""
    before, colour = state.board, state.colour
    sandwiches = before.sandwiches(cell, colour)
    if state.settings.must_claim:  # the player would not claim a line of only their own stones
        sandwiches = [each for each in sandwiches if _rivals_in(state, [each])]
    return sandwiches, before.with_stone(cell, colour).without(before.captured(sandwiches))


def _gains_and_risk(gains: Sequence[str], sums: Sequence[int], captures: bool) -> str:
    """`sums` are the rolls with which a rival could capture the new stone."""
    if not sums and captures:
        # Translators: {gains} is a list such as "Takes two, saves 8a". "It" is the new stone.
        sentence = msg("{gains}, and no roll can take it back yet.")
    elif not sums:
        sentence = msg("{gains}, and no roll can take it yet.")
    elif _is_unlikely(sums) and captures:
        sentence = msg("{gains}, and only {rolls} can take it back.")
    elif _is_unlikely(sums):
        sentence = msg("{gains}, and only {rolls} can take it.")
    elif captures:
        sentence = msg("{gains}, and {rolls} can take it back.")
    else:
        sentence = msg("{gains}, and {rolls} can take it.")
    return sentence.fill(gains=with_commas(gains), rolls=listed(map(_roll, sums)) if sums else "")


def _risk_alone(sums: Sequence[int]) -> str:
    if not sums:
        return msg("No roll can take it yet.")
    if _is_unlikely(sums):
        return msg("Only {rolls} can take it.", rolls=listed(map(_roll, sums)))
    first = msg_context("a roll, starting a sentence", "A {sum}", sum=sums[0])
    return msg("{rolls} can take it.", rolls=listed([first, *map(_roll, sums[1:])]))


def _capture_gains(state: State, sandwiches: Sequence[Sandwich]) -> list[str]:
    rivals = _rivals_in(state, sandwiches)
    own = len(state.board.captured(sandwiches)) - len(rivals)
    gains = [_stones_taken(len(rivals), own, any(each.wraps for each in sandwiches))]
    leader = min(rivals, key=state.supply.__getitem__, default=None)
    if leader is not None and state.supply[leader] <= _CLOSE_TO_WINNING:
        gains.append(msg("holds back {colour} near the finish", colour=COLOUR_NAMES[leader]))
    return gains


def _stones_taken(rivals: int, own: int, wraps: bool) -> str:
    count = rivals or own
    number = _NUMBERS.get(count, count)
    if not rivals and wraps:
        return msg_plural(
            "Gives up {number} of its own across the joined edge",
            "Gives up {number} of its own across the joined edge",
            count,
            number=number,
        )
    if not rivals:
        return msg_plural(
            "Gives up {number} of its own", "Gives up {number} of its own", count, number=number
        )
    if own and wraps:
        return msg_plural(
            "Takes {number} across the joined edge for {own} of its own",
            "Takes {number} across the joined edge for {own} of its own",
            count,
            number=number,
            own=_NUMBERS.get(own, own),
        )
    if own:
        return msg_plural(
            "Takes {number} for {own} of its own",
            "Takes {number} for {own} of its own",
            count,
            number=number,
            own=_NUMBERS.get(own, own),
        )
    if wraps:
        return msg_plural(
            "Takes {number} across the joined edge",
            "Takes {number} across the joined edge",
            count,
            number=number,
        )
    # Translators: {number} is {count} stones, as a word.
    return msg_plural("Takes {number}", "Takes {number}", count, number=number)


def _in_danger(state: State, board: Board) -> dict[Cell, set[int]]:
    """The stones of the player to move that a rival could take, each with the sums for it."""
    owners = state.settings.owners
    found: defaultdict[Cell, set[int]] = defaultdict(set)
    for colour in range(len(owners)):
        for stone, sums in within_reach(state, board, colour).items():
            if owners[board.stones[stone]] == state.seat:
                found[stone] |= sums
    return found


def _rivals_in(state: State, sandwiches: Sequence[Sandwich]) -> list[Colour]:
    taken = state.board.captured(sandwiches).values()
    return [colour for colour in taken if state.settings.owners[colour] != state.seat]


def _is_unlikely(sums: Iterable[int]) -> bool:
    return sum(_ROLLS_BY_SUM[each] for each in sums) <= _FEW_ROLLS


def _roll(total: int) -> str:
    if total == 8:
        return msg_context("a roll", "an 8")
    return msg_context("a roll", "a {sum}", sum=total)


def _cells(cells: Iterable[Cell]) -> str:
    return listed(map(str, sorted(cells)), "and")
