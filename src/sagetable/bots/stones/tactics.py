"""How the novice and adept bots judge Sage Stones."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random

from sagetable.core.steps import Action
from sagetable.games.stones.actions import ROLLS, Claim
from sagetable.games.stones.board import Board, Cell, Sandwich
from sagetable.games.stones.colours import Colour
from sagetable.games.stones.state import State
from sagetable.games.stones.view import StonesView

_ROLLS_BY_COLUMN = Counter(roll.column for roll in ROLLS if roll.column is not None)

# One stone fewer to place multiplies a colour's chance of finishing first by about this much.
_STONE_WORTH = 1.5
# A threat is worth less for each turn that comes first, since any of them may spoil it.
_THREAT_DECAY = 0.85
# A threat that the next roll misses still stands for later ones.
_THREAT_LIFE = 1.2
# What the new stone's exposure to later sandwiches costs, in stones a unit.
_EXPOSURE_COST = 0.02

_NOVICE_ATTENTION = 0.6


def novice(view: StonesView, random: Random) -> Action:
    """Takes a capture when it happens to look, never across the edge, and thinks no further."""
    position = view.position
    looks = random.random() < _NOVICE_ATTENTION

    def haul(cell: Cell) -> float:
        seen = [each for each in position.board.sandwiches(cell, position.colour) if not each.wraps]
        owners = position.settings.owners
        taken = position.board.captured(seen).values()
        return looks * sum(-1 if owners[colour] == position.seat else 1 for colour in taken)

    return _decide(position, random, haul)


def adept(view: StonesView, random: Random) -> Action:
    """Weighs what a cell captures against the threats that it makes and leaves, by the odds."""
    position = view.position

    def prospects(cell: Cell) -> float:
        board = position.board.with_stone(cell, position.colour)
        sandwiches = board.sandwiches(cell, position.colour)
        if position.settings.must_claim:
            sandwiches = _worth_claiming(position, sandwiches)
        board = board.without(board.captured(sandwiches))
        return _prospects(position, board, _EXPOSURE_COST * _exposure(board, cell))

    return _decide(position, random, prospects)


def _decide(position: State, random: Random, score: Callable[[Cell], float]) -> Action:
    if position.placed is not None:
        sandwiches = position.board.sandwiches(position.placed, position.colour)
        return Claim(frozenset(each.filling[0] for each in _worth_claiming(position, sandwiches)))
    if position.column is None:
        return random.choice(ROLLS)  # with dice=entered, a bot rolls fair dice of its own
    cells = position.board.empty_cells(position.column)
    random.shuffle(cells)
    return max(cells, key=score)


def _worth_claiming(position: State, sandwiches: Sequence[Sandwich]) -> list[Sandwich]:
    """Those that cost the opponents more than they cost the player's other colour."""
    counts = _counts(position, position.board)
    before = _share(position, counts)
    return [
        sandwich
        for sandwich in sandwiches
        if _share(position, _less(counts, position.board.captured([sandwich]))) > before
    ]


def _exposure(board: Board, cell: Cell) -> float:
    """How easily the dice reach both sides of a cell: least on the top and bottom rows."""
    rolls = [_ROLLS_BY_COLUMN[ray.cells[0].column] if ray.cells else 0 for ray in board.rays(cell)]
    return sum(
        math.sqrt(one * opposite) for one, opposite in zip(rolls[:4], rolls[4:], strict=True)
    )


def _prospects(position: State, board: Board, exposure: float) -> float:
    """The player's share of the game on this board, counting each colour's likely capture."""
    counts = _counts(position, board)
    share = _share(position, counts)
    open_columns = {rolled: board.open_column(rolled) for rolled in _ROLLS_BY_COLUMN}
    first_to_roll = position.colour + (not position.goes_again)
    at_risk = [
        count - exposure * (colour == position.colour) for colour, count in enumerate(counts)
    ]
    expected = _share(position, at_risk)
    for colour in range(len(counts)):
        owner = position.settings.owners[colour]
        best_by_column: dict[int | None, tuple[float, float]] = {}
        for cell, taken in _threats(board, colour):
            after = _less(counts, taken)
            gain = _share(position, after, owner) - _share(position, counts, owner)
            if gain > best_by_column.get(cell.column, (0, 0))[0]:
                best_by_column[cell.column] = (gain, _share(position, after) - share)
        swing = sum(
            rolls * best_by_column.get(open_columns[rolled], (0, 0))[1]
            for rolled, rolls in _ROLLS_BY_COLUMN.items()
        )
        turns_first = (colour - first_to_roll) % len(counts)
        expected += _THREAT_LIFE * _THREAT_DECAY**turns_first * swing / len(ROLLS)
    return expected


def _threats(board: Board, colour: Colour) -> Iterator[tuple[Cell, dict[Cell, Colour]]]:
    """Each empty cell where this colour would capture, with what it would take."""
    ends = set()
    for anchor, owner in board.stones.items():
        if owner != colour:
            continue
        for ray in board.rays(anchor):
            for length, cell in enumerate(ray.cells):
                stone = board.stones.get(cell)
                if stone is None and length:
                    ends.add(cell)
                if stone is None or stone == colour:
                    break
    for cell in sorted(ends):
        yield cell, board.captured(board.sandwiches(cell, colour))


def _counts(position: State, board: Board) -> list[int]:
    counts = [0] * len(position.supply)
    for colour in board.stones.values():
        counts[colour] += 1
    return counts


def _less(counts: Sequence[int], taken: Mapping[Cell, Colour]) -> list[int]:
    remaining = list(counts)
    for colour in taken.values():
        remaining[colour] -= 1
    return remaining


def _share(position: State, counts: Sequence[float], seat: int | None = None) -> float:
    """A rough chance of winning from the stones on the board alone; by default, the player's."""
    seat = position.seat if seat is None else seat
    strengths = [_STONE_WORTH**count for count in counts]
    owned = zip(strengths, position.settings.owners, strict=True)
    return sum(strength for strength, owner in owned if owner == seat) / sum(strengths)
