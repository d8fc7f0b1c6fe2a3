"""A lesson for each element's skill (T23)."""

from functools import partial

from sagetable.core.lessons import Exercise, Lesson, causes, matches
from sagetable.core.messages import msg
from sagetable.games.territories.lessons.basic_lessons import blocking
from sagetable.games.territories.lessons.positions import (
    EARTH,
    FIRE,
    LENGTHS,
    THUNDER,
    WATER,
    WIND,
    position,
)
from sagetable.games.territories.rules.components.cards import Card

_ATTACKS = matches("attack", msg("This skill rides on an Attack, so start by picking that card."))
_UNDER_ATTACK = partial(position, hand=[Card.BLOCK], their_hand=[Card.ATTACK], first=1)

SKILL_LESSONS = (
    Lesson(
        "wind",
        msg("Wind's Gust"),
        "T23",
        partial(position, {WIND: (320, 300)}, {FIRE: (405, 300)}, [], [Card.ATTACK]),
        [
            "p2 attack fire p1.wind",
            Exercise(
                msg(
                    "Each element has a skill, and you may use one a round. Wind's is to go "
                    "{length} mm: run left, out to the dashed ring, to escape this Attack.",
                    length=LENGTHS.move + LENGTHS.gust,
                ),
                "move wind 178,300",
                ["wind", "178,300", "confirm"],
                [
                    matches("move wind", msg("Wind stayed in their range. Move Wind itself.")),
                    causes(
                        "lapse", msg("Their Fire still reaches. Go straight left, 120 mm or more.")
                    ),
                ],
            ),
            "p2 wait",
        ],
        msg(
            "No other piece could have got away. When Wind attacks, its skill can instead dodge a "
            "blow in return."
        ),
    ),
    Lesson(
        "fire",
        msg("Fire's Burn"),
        "T23",
        partial(position, {FIRE: (260, 280)}, {WIND: (400, 210), EARTH: (390, 370)}, [Card.ATTACK]),
        [
            Exercise(
                msg(
                    "Two enemies are in range of your Fire. Attack either one, and add Flame Burn."
                ),
                "attack fire p2.wind with burn",
                ["attack", "p2.wind", "skill-burn"],
                [
                    _ATTACKS,
                    matches(".* with burn", msg("One down. Add Flame Burn to try for both.")),
                ],
            ),
            "throw-off p1",
            "p2 wait",
        ],
        msg(
            "After its hit, Fire has an even chance of burning a second enemy in range. This time "
            "you were lucky."
        ),
    ),
    Lesson(
        "water",
        msg("Water's counter"),
        "T23",
        partial(_UNDER_ATTACK, {WATER: (270, 310)}, {THUNDER: (420, 270)}),
        [
            "p2 attack thunder p1.water",
            blocking(
                msg("The Rival is attacking your Water, which is a risky thing to do. Block them.")
            ),
            Exercise(
                msg("Your Block stopped a hit on Water, so Water may hit back. Counter!"),
                "counter",
                ["counter"],
                [
                    causes(
                        "counter", msg("Water is safe, but so is the striker. Choose the counter.")
                    )
                ],
            ),
            "p1 wait",
        ],
        msg(
            "Beware of attacking Water while its owner holds cards. Water can also turn a Revive "
            "card "
            "into a revival and a strike."
        ),
    ),
    Lesson(
        "earth",
        msg("Earth's push"),
        "T23",
        partial(_UNDER_ATTACK, {FIRE: (220, 220), EARTH: (260, 320)}, {WIND: (340, 290)}),
        [
            "p2 attack wind p1.fire",
            blocking(
                msg("Their Wind is attacking your Fire, right beside your Earth. Block them.")
            ),
            Exercise(
                msg("Earth may push a piece of a player whom you Block. Push their Wind."),
                "push p2.wind",
                ["p2.wind"],
                [
                    causes(
                        "push", msg("Fire is safe, but their Wind got off free. Choose the push.")
                    )
                ],
            ),
            "p1 wait",
        ],
        msg(
            "A push goes {push} mm. Wind was still within {range} mm of Earth after it, so a heavy "
            "hit knocked it out.",
            push=LENGTHS.push,
            range=LENGTHS.range,
        ),
    ),
    Lesson(
        "thunder",
        msg("Thunder's Shock"),
        "T23",
        partial(position, {THUNDER: (270, 290)}, {FIRE: (420, 250)}, [Card.ATTACK], [Card.PAUSE]),
        [
            Exercise(
                msg(
                    "Thunder robs as it strikes. Attack, and add Thunder Shock to peek at the "
                    "Rival's "
                    "hand."
                ),
                "attack thunder p2.fire with peek p2",
                ["attack", "skill-peek", "confirm"],
                [
                    _ATTACKS,
                    matches(".* with ", msg("That steals nothing. Add Thunder Shock to it.")),
                ],
            ),
            "p2 pass",
            "random-card pause",
            "p2 wait",
        ],
        msg(
            "Their card is now yours. Thunder either peeks or pauses an enemy piece for a round, "
            "and "
            "then steals, even under a Block."
        ),
    ),
)
