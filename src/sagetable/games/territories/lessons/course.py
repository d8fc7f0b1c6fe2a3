"""The Sage of Territories, one idea at a time: basics, skills, cards, set-up, events, winning."""

from functools import partial

from sagetable.core.events import Moment
from sagetable.core.lessons import Exercise, Lesson, Requirement, causes, matches
from sagetable.core.messages import msg
from sagetable.games.territories.lessons.basic_lessons import BASIC_LESSONS
from sagetable.games.territories.lessons.card_lessons import CARD_LESSONS
from sagetable.games.territories.lessons.positions import (
    EARTH,
    FIRE,
    LENGTHS,
    OUT,
    SETTINGS,
    THUNDER,
    WATER,
    WIND,
    opening,
    position,
)
from sagetable.games.territories.lessons.skill_lessons import SKILL_LESSONS
from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.model.actions import Deploy

_HAND = (Card.ATTACK, Card.REVIVE, Card.SWAP, Card.DOUBLE_MOVE)

_CLEAR_LEAD = 30  # in x + y, which grows toward the rival's camp


def _water_leads(moment: Moment) -> bool:
    action = moment.step.action
    assert isinstance(action, Deploy)
    advances = {element: x + y for element, (x, y) in action.placed.items()}
    return advances.pop(WATER) >= max(advances.values()) + _CLEAR_LEAD


_DEPLOYING = Lesson(
    "deploying",
    msg("Setting up your camp"),
    "T11",
    opening,
    [
        Exercise(
            msg(
                "A game starts with each player setting out five pieces. Let Water lead, since it "
                "can counter: take the Wedge, then press Ready."
            ),
            "deploy wind 167,95 fire 95,167 water 155,155 earth 124,124 thunder 98,98",
            ["formation-1", "confirm"],
            [
                Requirement(
                    _water_leads,
                    msg("That is a fair set-up. This time put Water well ahead of the rest."),
                )
            ],
        ),
        "p2 deploy wind 402,547 fire 414,493 water 445,445 earth 493,414 thunder 547,402",
    ],
    msg(
        "You can also drag each piece anywhere on the golden ground. Those in front reach the "
        "fight first, and are attacked first."
    ),
)

_EVENTS = (
    Lesson(
        "events",
        msg("Event rounds"),
        "T13",
        partial(
            position,
            {EARTH: (190, 300)},
            {FIRE: (450, 300)},
            _HAND,
            _HAND,
            first=None,
            round=SETTINGS.event_every,
        ),
        [
            "throw-off p1",
            "turn-up storm-surge",
            Exercise(
                msg(
                    "Every {rounds} rounds a card is turned up. This event, Storm Surge, gives "
                    "everyone a free move: take Earth to the right.",
                    rounds=SETTINGS.event_every,
                ),
                "move earth 280,300",
                ["earth", "280,300", "confirm"],
                [
                    matches(
                        "move", msg("You may decline, but this move costs nothing. Pick a piece.")
                    )
                ],
            ),
            "p2 decline",
        ],
        msg(
            "You still have your cards and your turn to come. The other three events trade cards, "
            "revive pieces, or strike the largest clan."
        ),
    ),
    Lesson(
        "forcing",
        msg("Forcing an event"),
        "T10",
        partial(position, {FIRE: OUT}, {}, _HAND[1:], _HAND, first=None, round=6),
        [
            "throw-off p1",
            "draw p1 earthquake-revival",
            "draw p1 block",
            Exercise(
                msg(
                    "You drew an event, and may give up this round's turn to force it. Your Fire "
                    "is "
                    "out, and this one brings it back: force it."
                ),
                "force",
                ["force"],
                [matches("force", msg("You kept your turn, but Fire stays out. Force the event."))],
            ),
            Exercise(
                msg("Everyone with a piece out revives one. Put Fire back on the golden ground."),
                "return fire 130,130",
                ["confirm"],
            ),
        ],
        msg("An event is for everyone, so force one only when it helps you more than your rivals."),
    ),
)

_LAST_ROUND = Lesson(
    "last-round",
    msg("Winning on pieces"),
    "T26",
    partial(
        position,
        {WATER: (270, 290), WIND: OUT, FIRE: OUT},
        {THUNDER: (420, 330), WIND: OUT, EARTH: OUT},
        [Card.ATTACK],
        round=SETTINGS.last_round,
    ),
    [
        Exercise(
            msg(
                "The game ends when the cards run out, or after round {last}, which is this one. "
                "You have three pieces each: get ahead with your Attack.",
                last=SETTINGS.last_round,
            ),
            "attack water p2.thunder",
            ["attack", "confirm"],
            [
                matches(
                    "attack", msg("A tie would go to rock-paper-scissors. Make sure, and Attack.")
                )
            ],
        ),
        "p2 wait",
    ],
    msg(
        "Whoever has the most pieces at the end wins. Watch the round and the deck as they run "
        "down."
    ),
)

_LAST_CLAN = Lesson(
    "last-clan",
    msg("Winning outright"),
    "T25",
    partial(
        position,
        {EARTH: (300, 300), WIND: OUT, THUNDER: OUT},
        {FIRE: (375, 260), WATER: (355, 365), WIND: OUT, EARTH: OUT, THUNDER: OUT},
        [Card.ATTACK, Card.DOUBLE_ATTACK],
        round=17,
    ),
    [
        Exercise(
            msg(
                "The Rival's last two pieces are both within {range} mm of your Earth. A Double "
                "Attack, paid for with your Attack, takes both.",
                range=LENGTHS.close_range,
            ),
            "double-attack earth p2.fire p2.water with attack",
            ["double-attack", "p2.fire", "confirm"],
            [
                causes(
                    "win",
                    msg("The Rival is still on the table. Start with the Double Attack card."),
                )
            ],
        ),
    ],
    msg("No Block stops a Double Attack. And the only clan left on the table wins at once."),
)

LESSONS = (
    *BASIC_LESSONS,
    *SKILL_LESSONS,
    *CARD_LESSONS,
    _DEPLOYING,
    *_EVENTS,
    _LAST_ROUND,
    _LAST_CLAN,
)
