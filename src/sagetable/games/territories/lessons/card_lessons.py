"""Lessons on the cards that neither strike nor Block."""

from functools import partial

from sagetable.core.lessons import Exercise, Lesson, causes, matches
from sagetable.core.messages import msg
from sagetable.games.territories.lessons.positions import (
    FIRE,
    LENGTHS,
    OUT,
    SETTINGS,
    THUNDER,
    WATER,
    position,
)
from sagetable.games.territories.rules.components.cards import Card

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
            Exercise(
                msg("It returns near your camp. Put it anywhere on the golden ground."),
                "return thunder 170,60",
                ["confirm"],
            ),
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
        msg(
            "So no camp is ever safe. Two cards have no lesson: Double Move adds {length} mm, and "
            "Pause costs a rival their next turn.",
            length=LENGTHS.double_move,
        ),
    ),
)
