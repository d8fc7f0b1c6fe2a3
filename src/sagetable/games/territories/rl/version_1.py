"""The orders that version 1 of the numbers and observations is built from, and version 2 too.

Trained agents depend on every position in these lists, so they never change. They are written
out here so that adding to the rules' own enums, or reordering them, moves no number.
"""

from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.components.pieces import Element
from sagetable.games.territories.rules.model import actions
from sagetable.games.territories.rules.model.actions import FlameDice, Gesture, SimpleAction, Skill

ELEMENTS = (Element.WIND, Element.FIRE, Element.WATER, Element.EARTH, Element.THUNDER)
HAND_CARDS = (
    Card.ATTACK,
    Card.BLOCK,
    Card.ANTI_BLOCK,
    Card.REVIVE,
    Card.DOUBLE_ATTACK,
    Card.DOUBLE_MOVE,
    Card.PAUSE,
    Card.SWAP,
)
EVENTS = (Card.FUSION, Card.STORM, Card.EARTHQUAKE, Card.JUDGMENT)
CARDS = (*HAND_CARDS, *EVENTS)
WORDS = (
    SimpleAction.PASS,
    SimpleAction.WAIT,
    SimpleAction.DECLINE,
    SimpleAction.IGNORE,
    SimpleAction.FORCE,
    SimpleAction.REDRAW,
    SimpleAction.COUNTER,
    SimpleAction.TAKE,
    SimpleAction.DOUBLE_MOVE,
    SimpleAction.SWAP_PIECES,
)
SHAPES = (Gesture.ROCK, Gesture.PAPER, Gesture.SCISSORS)
SKILLS = (Skill.DODGE, Skill.BURN, Skill.SHATTER, Skill.PAUSE, Skill.PEEK)
FLAME_DICE = (FlameDice.WIN, FlameDice.LOSE)
STRIKES = (actions.Attack, actions.DoubleAttack, actions.Torrent)
PHASES = ("set-up", "order", "refill", "event", "underdogs", "declarations", "turns", "end")
