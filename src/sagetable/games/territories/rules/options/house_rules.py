"""Every house rule, with its label, its help and its default."""

from sagetable.core.messages import msg, msg_context
from sagetable.core.options import Alternative, Choice, Number
from sagetable.games.territories.rules.options.deck_and_props import (
    NO_PROPS,
    DeckOption,
    PropsOption,
)
from sagetable.games.territories.rules.options.numbers import NUMBERS
from sagetable.games.territories.rules.options.readings import READINGS
from sagetable.games.territories.rules.options.without import NOTHING, WithoutOption

MOST_ROUNDS = 200

OPTIONS = (
    Choice(
        name="tiebreak",
        label=msg_context("house rule", "Tie-break"),
        help=msg("What separates players who end with equally many pieces."),
        default=lambda players: "throw" if players == 2 else "knockouts",
        alternatives=(
            Alternative(
                "throw", msg_context("house rule", "Throw-off"), msg("Rock-paper-scissors decides.")
            ),
            Alternative(
                "knockouts",
                msg_context("house rule", "Knockouts"),
                msg("Most knockout points, then a throw-off."),
            ),
        ),
    ),
    Choice(
        name="throws",
        label=msg_context("house rule", "Throw-offs"),
        help=msg("How rock-paper-scissors is settled."),
        default=lambda players: "auto",
        alternatives=(
            Alternative(
                "auto",
                msg_context("house rule", "By chance"),
                msg("Chance picks the result at once."),
            ),
            Alternative(
                "played",
                msg_context("house rule", "Played"),
                msg("Everyone throws in secret, and all are shown together."),
            ),
        ),
    ),
    Choice(
        name="fire",
        label=msg_context("house rule", "Flame Burn"),
        help=msg("How Fire wins its second knockout."),
        default=lambda players: "throw",
        alternatives=(
            Alternative(
                "throw",
                msg_context("house rule", "Throw-off"),
                msg("A throw-off against the target's owner: 50%."),
            ),
            Alternative("dice", msg_context("house rule", "Dice"), msg("A roll of the dice: 40%.")),
            Alternative(
                "once",
                msg_context("house rule", "One throw"),
                msg("One throw against the target's owner, who wins a tie: 1 in 3."),
            ),
        ),
    ),
    Choice(
        name="hands",
        label=msg_context("house rule", "Hands"),
        help=msg("Who sees your cards."),
        default=lambda players: "hidden",
        alternatives=(
            Alternative(
                "hidden", msg_context("house rule", "Hidden"), msg("Only you see your hand.")
            ),
            Alternative(
                "open",
                msg_context("house rule", "Open"),
                msg("All hands lie face up, which is easier for learners."),
            ),
        ),
    ),
    Choice(
        name="forcing",
        label=msg_context("house rule", "Forcing events"),
        help=msg("What happens to an event drawn outside an event round."),
        default=lambda players: True,
        alternatives=(
            Alternative(
                True,
                msg_context("house rule", "Allowed"),
                msg("Its drawer may give up their turn to fire it."),
            ),
            Alternative(
                False,
                msg_context("house rule", "Never"),
                msg("It is always ignored, which is easier for learners."),
                in_words=msg("A drawn event cannot be forced, which is easier for learners."),
            ),
        ),
    ),
    DeckOption(
        name="deck",
        label=msg_context("house rule", "Deck"),
        help=msg("The 48 cards that the rules list, a 40-card deck, or your own counts."),
        default=lambda players: 48,
    ),
    Choice(
        name="events",
        label=msg_context("house rule", "Events"),
        help=msg("Where the events are kept."),
        default=lambda players: "deck",
        alternatives=(
            Alternative(
                "deck",
                msg_context("house rule", "In the deck"),
                msg("Each event round turns up the deck's top card."),
            ),
            Alternative(
                "pile",
                msg_context("house rule", "Own pile"),
                msg("Each event round fires one from a pile of their own."),
            ),
        ),
    ),
    Number(
        name="reshuffles",
        label=msg_context("house rule", "Reshuffles"),
        help=msg(
            "How often the discards come back. The game ends when the deck runs out for good."
        ),
        default=lambda players: players - 1,
        least=0,
        most=99,
    ),
    Number(
        name="rounds",
        label=msg_context("house rule", "Last round"),
        help=msg("The game ends after this round at the latest."),
        default=lambda players: 24,
        least=1,
        most=MOST_ROUNDS,
    ),
    PropsOption(
        name="props",
        label=msg_context("house rule", "Props"),
        help=msg("Up to 12 round obstacles that pieces must go round."),
        default=lambda players: NO_PROPS,
    ),
    *READINGS,
    *NUMBERS,
    WithoutOption(
        name="without",
        label=msg_context("house rule", "Without"),
        help=msg("Pieces, skills or cards that everyone, or one player, must do without."),
        default=lambda players: NOTHING,
        records_default=False,
    ),
)
