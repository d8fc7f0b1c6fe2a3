"""Which readable thing each of the kernel's numbers stands for."""

from typing import get_args

from sagetable.games.territories.kernel.rules import codes as c
from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.components.pieces import Element, Piece
from sagetable.games.territories.rules.model import actions as a
from sagetable.games.territories.rules.model.position import Ending, Phase
from sagetable.games.territories.rules.phases import (
    camps,
    dealing,
    event_cards,
    reactions,
    rounds,
    strikes,
    swaps,
    turns,
)
from sagetable.games.territories.rules.phases.declarations import declaring

PIECES = tuple(Piece(seat, each) for seat in range(c.MOST_PLAYERS) for each in sorted(Element))
PIECE_NUMBERS = {piece: number for number, piece in enumerate(PIECES)}
CARDS = tuple(Card)
SHAPES = tuple(a.Gesture)
SKILLS = (None, *a.Skill)
PHASES: tuple[Phase, ...] = get_args(Phase)
ENDINGS: tuple[Ending, ...] = get_args(Ending)
STAKES = (rounds.GoingFirst, strikes.Flame, event_cards.Judgment, rounds.Victory)

WORDS = {
    c.DO_PASS: a.SimpleAction.PASS,
    c.DO_WAIT: a.SimpleAction.WAIT,
    c.DO_DECLINE: a.SimpleAction.DECLINE,
    c.DO_IGNORE: a.SimpleAction.IGNORE,
    c.DO_FORCE: a.SimpleAction.FORCE,
    c.DO_REDRAW: a.SimpleAction.REDRAW,
    c.DO_COUNTER: a.SimpleAction.COUNTER,
    c.DO_TAKE: a.SimpleAction.TAKE,
    c.DO_DOUBLE_MOVE: a.SimpleAction.DOUBLE_MOVE,
    c.DO_SWAP_PIECES: a.SimpleAction.SWAP_PIECES,
}
ABOUT_SEAT: dict[int, type[a.AboutSeat]] = {
    c.DO_BLOCK: a.Block,
    c.DO_PAUSE: a.Pause,
    c.DO_SWAP_CARDS: a.SwapCards,
    c.DO_STEAL: a.Steal,
    c.DO_PARTNER: a.Partner,
    c.THROW_OFF_RESULT: a.ThrowOffResult,
}
ABOUT_PIECE: dict[int, type[a.AboutPiece]] = {
    c.DO_REVIVE: a.Revive,
    c.DO_PUSH: a.Push,
    c.DO_BURN: a.Burn,
    c.LIGHTNING: a.Lightning,
}
ABOUT_CARD: dict[int, type[a.AboutCard]] = {
    c.DO_GIVE: a.Give,
    c.TURNED_UP: a.TurnedUp,
    c.RANDOM_CARD: a.RandomCard,
}

# The tasks whose operands are simply their fields, in order.
PLAIN_TASKS: dict[int, type] = {
    c.DEPLOYING: camps.Deploying,
    c.DECLARING: declaring.Declaring,
    c.SWAPPING_PIECES: swaps.SwappingPieces,
    c.SWAPPING_CARDS: swaps.SwappingCards,
    c.GIVING_BACK: swaps.GivingBack,
    c.ACTING: turns.Acting,
    c.PUSHING_ANOTHER: reactions.PushingAnother,
    c.BURNING: strikes.Burning,
    c.CHOOSING_VICTIM: strikes.ChoosingVictim,
    c.SURGING: event_cards.Surging,
    c.DRAWING_CARD: dealing.DrawingCard,
    c.TURNING_UP: dealing.TurningUp,
    c.PICKING_LIGHTNING_TARGET: event_cards.PickingLightningTarget,
    c.ROLLING_FLAME: strikes.RollingFlame,
    c.TAKING: swaps.Taking,
    c.STEALING: strikes.Stealing,
    c.NEW_ROUND: rounds.NewRound,
    c.REFILL: dealing.Refill,
    c.TAKE_SET_ASIDE: dealing.TakeSetAside,
    c.TURN_UP: dealing.TurnUp,
    c.UNDERDOGS: rounds.Underdogs,
    c.DECLARATIONS: declaring.Declarations,
    c.PLAYER_TURN: turns.PlayerTurn,
    c.TAKE_ACTION: turns.TakeAction,
    c.END_ROUND: rounds.EndRound,
}
