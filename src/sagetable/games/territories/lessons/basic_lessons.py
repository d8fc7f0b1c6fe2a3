"""The first lessons: moving, declaring and Blocks."""

from functools import partial

from sagetable.core.events import Moment
from sagetable.core.lessons import LEARNER, Exercise, Lesson, Requirement, causes, matches
from sagetable.core.messages import msg
from sagetable.games.territories.lessons.positions import (
    EARTH,
    FIRE,
    LENGTHS,
    SETTINGS,
    WATER,
    WIND,
    position,
)
from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.components.pieces import Piece


def _fire_has_a_target(moment: Moment) -> bool:
    return bool(moment.state.position.field.targets(Piece(LEARNER, FIRE)))


def approaching(instruction: str, spot: str, too_short: str) -> Exercise:
    """An exercise in which the learner must bring Fire within range of an enemy."""
    requirements = [
        matches("move fire", msg("That is allowed, but this time pick Fire and move it.")),
        Requirement(_fire_has_a_target, too_short),
    ]
    return Exercise(instruction, f"move fire {spot}", ["fire", spot, "confirm"], requirements)


def blocking(instruction: str) -> Exercise:
    """An exercise in which the learner must Block the rival."""
    passed = msg("Passing lets the hit land. Pick the Block card while you can.")
    return Exercise(instruction, "block p2", ["block", "confirm"], [matches("block", passed)])


BASIC_LESSONS = (
    Lesson(
        "moving",
        msg("Moving"),
        "T20",
        partial(position, {FIRE: (190, 280)}, {WIND: (440, 280)}),
        [
            approaching(
                msg(
                    "Each turn, one of your five round pieces may move {move} mm. Take Fire to the "
                    "right, toward their Wind.",
                    move=LENGTHS.move,
                ),
                "280,280",
                msg("Still out of range. Go at least 50 mm to the right."),
            ),
            "p2 wait",
        ],
        msg(
            "Fire is now within {range} mm of Wind: striking range, for both of them. You cannot "
            "move and strike in the same round.",
            range=LENGTHS.range,
        ),
    ),
    Lesson(
        "declaring",
        msg("Declaring an Attack"),
        "T15",
        partial(position, {FIRE: (280, 280)}, {WIND: (440, 280)}, [Card.ATTACK], round=3),
        [
            Exercise(
                msg(
                    "Before anyone takes a turn, each player may lay up to {cards} cards face up. "
                    "Pick your Attack, and declare it with no skill.",
                    cards=SETTINGS.cards_a_round,
                ),
                "attack fire p2.wind",
                ["attack", "skill-none"],
                [
                    matches(
                        "attack", msg("With no card declared there is no strike. Pick the Attack.")
                    )
                ],
            ),
            "p2 wait",
        ],
        msg("Cards first, turns after. Your Attack was your turn, and one hit knocks a piece out."),
    ),
    Lesson(
        "escaping",
        msg("Stepping out of range"),
        "T19",
        partial(position, {WATER: (270, 300)}, {EARTH: (420, 300)}, [], [Card.ATTACK]),
        [
            "p2 attack earth p1.water",
            Exercise(
                msg(
                    "The Rival has declared an Attack on your Water, but you go first this round. "
                    "Move Water left, to more than {range} mm from their Earth.",
                    range=LENGTHS.range,
                ),
                "move water 180,300",
                ["water", "180,300", "confirm"],
                [
                    matches("move water", msg("Water stayed in their range. Move Water itself.")),
                    causes(
                        "lapse",
                        msg(
                            "Still within {range} mm. Go left, as far as Water can.",
                            range=LENGTHS.range,
                        ),
                    ),
                ],
            ),
            "p2 wait",
        ],
        msg(
            "Range is measured again on the striker's turn. So watch who goes first: "
            "rock-paper-scissors decides it anew each round."
        ),
    ),
    Lesson(
        "blocking",
        msg("Blocks"),
        "T21",
        partial(
            position, {FIRE: (270, 320)}, {WIND: (420, 280)}, [Card.BLOCK], [Card.ATTACK], first=1
        ),
        [
            "p2 attack wind p1.fire",
            blocking(
                msg(
                    "This time the Rival goes first, so your Fire cannot run. Answer their Attack "
                    "with your Block."
                )
            ),
            "p1 wait",
        ],
        msg(
            "A Block stands on a player for the whole round: their Attack fails, and they cannot "
            "move."
        ),
    ),
    Lesson(
        "anti-block",
        msg("Breaking a Block"),
        "T17",
        partial(
            position,
            {FIRE: (290, 260)},
            {WIND: (430, 330)},
            [Card.ATTACK, Card.ANTI_BLOCK],
            [Card.BLOCK],
        ),
        [
            Exercise(
                msg(
                    "The Rival can Block too. Declare your Attack with no skill, and see what they "
                    "do."
                ),
                "attack fire p2.wind",
                ["attack", "skill-none"],
                [matches("attack", msg("They had nothing to answer. Open with your Attack."))],
            ),
            "p2 block p1",
            Exercise(
                msg("Blocked! But you may declare a second card. Cancel it with your Anti-Block."),
                "anti-block p2 on p1",
                ["anti-block", "confirm"],
                [
                    matches(
                        "anti-block",
                        msg("The Block stood, so your hit failed. Use the Anti-Block."),
                    )
                ],
            ),
            "p2 wait",
        ],
        msg(
            "Declaring goes round until everyone passes, so keep an answer in hand. Hands refill "
            "to {hand} cards every round.",
            hand=SETTINGS.hand_size,
        ),
    ),
)
