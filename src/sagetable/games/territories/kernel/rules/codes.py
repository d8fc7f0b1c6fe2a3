"""Pieces, cards, actions and tasks as whole numbers.

An action or a task is one integer, which packs a kind and up to five operands.
"""

from typing import TypeAlias

from sagetable.jit.bit_sets import BitSet
from sagetable.jit.decorators import inlined
from sagetable.jit.subroutines import subroutine

Code: TypeAlias = int

NONE = 31  # in place of a seat, a piece, a card or a shape
MOST_PLAYERS = 4

# In alphabetical order, so that pieces sort as the readable ones do.
ELEMENTS = 5
EARTH, FIRE, THUNDER, WATER, WIND = range(ELEMENTS)
MOST_PIECES = MOST_PLAYERS * ELEMENTS

# In the order of `Card`.
HAND_CARDS, CARDS = 8, 12
ATTACK, BLOCK, ANTI_BLOCK, REVIVE, DOUBLE_ATTACK, DOUBLE_MOVE, PAUSE, SWAP = range(HAND_CARDS)
FUSION, STORM, EARTHQUAKE, JUDGMENT = range(HAND_CARDS, CARDS)

SHAPES = 3  # in the order of `Gesture`, where each beats the one before it
NO_SKILL, DODGE, BURN, SHATTER, SHOCK, PEEK = range(6)  # `Skill`, whose PAUSE is SHOCK here
SET_UP, ORDER, REFILLING, EVENT, UNDERDOG_PHASE, DECLARATION_PHASE, TURNS, END = range(8)
LAST_STANDING, MOST_PIECES_LEFT, MOST_KNOCKOUTS, BY_THROW_OFF = range(4)  # endings
GOING_FIRST, FLAME, ESCAPING_JUDGMENT, VICTORY = range(4)  # what a throw-off is for

# The kinds of action, each with its operands. A striker or a mover is a piece, not an element.
(
    NO_ACTION,
    DO_PASS,
    DO_WAIT,
    DO_DECLINE,
    DO_IGNORE,
    DO_FORCE,
    DO_REDRAW,
    DO_COUNTER,
    DO_TAKE,
    DO_DOUBLE_MOVE,
    DO_SWAP_PIECES,
    DO_ATTACK,  # striker, target, skill, the piece or seat that the skill names
    DO_DOUBLE_ATTACK,  # striker, the lower target, the higher target, the second card
    DO_TORRENT,  # striker, target, the piece revived
    DO_BLOCK,  # seat
    DO_ANTI_BLOCK,  # the Block's owner, the seat that it stands on
    DO_REVIVE,  # piece
    DO_PAUSE,  # seat
    DO_SWAP_CARDS,  # seat
    DO_DEPLOY,  # for each element, the index of its spot in `Camp.spots`
    DO_RETURN,  # piece, x, y
    DO_MOVE,  # piece, x, y, and the corner's x and y, which are 0 on a straight path
    DO_EXCHANGE,  # the lower piece, the higher piece
    DO_THROW,  # shape
    DO_PUSH,  # piece
    DO_BURN,  # piece
    DO_STEAL,  # seat
    DO_PARTNER,  # seat
    DO_GIVE,  # card
    # The outcomes of chance
    DRAWN,  # card, seat
    TURNED_UP,  # card
    RANDOM_CARD,  # card
    THROW_OFF_RESULT,  # seat
    LIGHTNING,  # piece
    FLAME_DICE,  # 1 for a win
) = range(35)

# The kinds of task, each with its operands. Each has the name of its readable class.
(
    # Decisions of one seat, which is the first operand
    DEPLOYING,
    FORCING,  # seat, event
    DECLARING,  # seat, passes
    REVIVING,  # seat, the piece named or NONE, the number of the rule that grants it
    SWAPPING_PIECES,
    SWAPPING_CARDS,  # seat, other
    GIVING_BACK,  # seat, other
    ACTING,
    REACTING,  # seat, the blocked seat
    PUSHING_ANOTHER,
    BURNING,
    CHOOSING_VICTIM,
    PICKING_PARTNER,  # seat, the seats still to ask, those that have exchanged
    SURGING,
    # Sealed decisions, whose first operand is the set of seats that are yet to choose
    THROWING,  # seats, contenders, stake, who wins a tie or NONE, attempt
    FUSING,  # seats, one, other
    # Chance
    DRAWING_CARD,  # seat
    TURNING_UP,  # 1 if from the pile of events
    CHANCE_THROW_OFF,  # 0, contenders, stake, who wins a tie or NONE
    PICKING_LIGHTNING_TARGET,  # seat
    ROLLING_FLAME,  # seat
    TAKING,  # seat, other
    PEEKING,  # seat, other, target
    STEALING,  # seat, other
    # Tasks that never wait
    NEW_ROUND,
    SETTLING,  # the seat that a throw-off found, stake
    REFILL,  # seat
    TAKE_SET_ASIDE,  # 1 once it has begun
    TURN_UP,
    FUSION_STEP,  # the seats still to ask, those that have exchanged
    UNDERDOGS,
    DECLARATIONS,
    PLAYER_TURN,  # seat
    TAKE_ACTION,  # seat
    REACTIONS,  # the blocked seat, the Blocks done
    END_ROUND,
) = range(36)

_KIND_BITS, _OPERAND_BITS = 6, 11  # an operand holds any coordinate of the largest table
_KIND, _OPERAND = (1 << _KIND_BITS) - 1, (1 << _OPERAND_BITS) - 1


@inlined
def pack(kind: int, a: int = 0, b: int = 0, c: int = 0, d: int = 0, e: int = 0) -> Code:
    """A kind with no operands is its own code."""
    width = _OPERAND_BITS
    return kind | (a | (b | (c | (d | e << width) << width) << width) << width) << _KIND_BITS


@subroutine
def kind_of(code: Code) -> int:
    return code & _KIND


@subroutine
def operand(code: Code, index: int) -> int:
    return code >> (_KIND_BITS + index * _OPERAND_BITS) & _OPERAND


@subroutine
def two_operands(code: Code) -> tuple[int, int]:
    return operand(code, 0), operand(code, 1)


@subroutine
def three_operands(code: Code) -> tuple[int, int, int]:
    return operand(code, 0), operand(code, 1), operand(code, 2)


@subroutine
def piece_of(seat: int, element: int) -> int:
    return seat * ELEMENTS + element


@subroutine
def owner_of(piece: int) -> int:
    return piece // ELEMENTS


@subroutine
def element_of(piece: int) -> int:
    return piece % ELEMENTS


@subroutine
def pieces_of(seat: int) -> BitSet:
    return ((1 << ELEMENTS) - 1) << seat * ELEMENTS
