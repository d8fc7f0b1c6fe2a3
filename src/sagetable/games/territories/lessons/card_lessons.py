"""Lessons on Revive and its Torrent, Swap, Double Move and Pause."""

from functools import partial

from sagetable.core.lessons import Exercise, Lesson, causes, matches
from sagetable.core.messages import msg
from sagetable.games.territories.lessons.basic_lessons import approaching
from sagetable.games.territories.lessons.positions import (
    EARTH,
    FIRE,
    LENGTHS,
    OUT,
    SETTINGS,
    THUNDER,
    WATER,
    WIND,
    position,
)
from sagetable.games.territories.rules.components.cards import Card

_THUNDER_RETURNS = Exercise(
    msg("Thunder returns near your camp. Put it anywhere on the golden ground."),
    "return thunder 170,60",
    ["confirm"],
)

CARD_LESSONS = (
    Lesson(
        "reviving",
        msg("Reviving a piece"),
        "T18",
        partial(position, {THUNDER: OUT}, {FIRE: (400, 360)}, [Card.REVIVE]),
        [
            Exercise(
                msg("Your Thunder has been knocked out, but not for good. Declare your Revive."),
                "revive p1.thunder",
                ["revive", "confirm"],
                [matches("revive", msg("Thunder stays out unless you declare the Revive card."))],
            ),
            _THUNDER_RETURNS,
        ],
        msg(
            "A Revive does not use up your turn, so you could still move. Every {rounds} rounds, "
            "whoever goes last gets a revival free.",
            rounds=SETTINGS.underdogs_every,
        ),
    ),
    Lesson(
        "swapping",
        msg("Swapping pieces"),
        "T18",
        partial(position, {WATER: (300, 300)}, {FIRE: (390, 300)}, [Card.SWAP]),
        [
            Exercise(
                msg(
                    "A Swap trades a card with a rival, or makes any two pieces change places. "
                    "Declare yours, on pieces."
                ),
                "swap pieces",
                ["swap", "swap-pieces"],
                [matches("swap pieces", msg("Pick the Swap card, and use it on two pieces."))],
            ),
            Exercise(
                msg("Lure their Fire into your camp: swap your Wind with it."),
                "exchange p1.wind p2.fire",
                ["p1.wind", "p2.fire"],
                [
                    causes(
                        "exchange", msg("That wastes the card. Pick your Wind, then their Fire.")
                    ),
                    matches(
                        r"exchange (p1.wind p2.fire|p2.fire p1.wind)",
                        msg(
                            "Any two may swap. This time pick your round Wind and their square "
                            "Fire."
                        ),
                    ),
                ],
            ),
        ],
        msg("So no camp is ever safe. A Swap works even while a Block stands on you."),
    ),
    Lesson(
        "double-move",
        msg("The Double Move"),
        "T17",
        partial(position, {FIRE: (130, 280)}, {WIND: (480, 280)}, [Card.DOUBLE_MOVE]),
        [
            Exercise(
                msg(
                    "One move cannot bring Fire within range of their Wind. Declare your Double "
                    "Move, which adds {length} mm.",
                    length=LENGTHS.double_move,
                ),
                "double-move",
                ["double-move", "confirm"],
                [matches("double-move", msg("Without the card, Fire falls short. Declare it."))],
            ),
            approaching(
                msg(
                    "Now one piece may go {length} mm. Take Fire to the right, toward their Wind.",
                    length=LENGTHS.move + LENGTHS.double_move,
                ),
                "315,280",
                msg("Still out of range. Go at least 150 mm to the right."),
            ),
            "p2 wait",
        ],
        msg(
            "A Double Move is one long move, to close in or to escape. You cannot declare a strike "
            "in the same round, and a Block stops it."
        ),
    ),
    Lesson(
        "pausing",
        msg("Pausing a rival"),
        "T16",
        # Full hands, so that the next round starts with a single draw.
        partial(
            position,
            {FIRE: (190, 280)},
            {WIND: (440, 280)},
            [Card.PAUSE, Card.ATTACK, Card.ANTI_BLOCK, Card.REVIVE],
            [Card.ATTACK, Card.ATTACK, Card.REVIVE, Card.DOUBLE_MOVE],
        ),
        [
            Exercise(
                msg(
                    "If Fire steps into range, their Wind might strike first. Declare your Pause, "
                    "so that the Rival misses next round's turn."
                ),
                "pause p2",
                ["pause", "confirm"],
                [matches("pause", msg("The Rival keeps their next turn. Pick the Pause card."))],
            ),
            "p2 pass",
            "p1 pass",
            approaching(
                msg("Now it is safer to come close. Take Fire to the right, toward their Wind."),
                "280,280",
                msg("Still out of range. Go at least 50 mm to the right."),
            ),
            "p2 wait",
            "throw-off p2",
            "draw p1 revive",
            "p2 pass",
            Exercise(
                msg(
                    "The Rival goes first, but is paused: Wind can neither strike nor run. Attack "
                    "it, with no skill."
                ),
                "attack fire p2.wind",
                ["attack", "skill-none"],
                [
                    matches(
                        "attack", msg("With no card declared there is no strike. Pick the Attack.")
                    )
                ],
            ),
            "p2 pass",
            "p1 pass",
        ],
        msg(
            "A Pause takes away the next round's turn, not this one's. A paused player can still "
            "declare Blocks and Anti-Blocks."
        ),
    ),
    Lesson(
        "torrent",
        msg("Water's Torrent"),
        "T17",
        partial(position, {WATER: (270, 300), THUNDER: OUT}, {EARTH: (420, 300)}, [Card.REVIVE]),
        [
            Exercise(
                msg(
                    "You hold no Attack, but Water can strike with a Revive card. Declare it as a "
                    "Torrent, to bring Thunder back and hit their Earth."
                ),
                "torrent p2.earth reviving p1.thunder",
                ["revive", "torrent", "confirm"],
                [
                    matches(
                        "torrent",
                        msg("That strikes nobody. Pick the Revive card, and use it as a Torrent."),
                    )
                ],
            ),
            _THUNDER_RETURNS,
            "p2 wait",
        ],
        msg(
            "One card revived and struck, and it spent your skill for the round. A Block would "
            "have stopped the hit, but not the revival."
        ),
    ),
)
