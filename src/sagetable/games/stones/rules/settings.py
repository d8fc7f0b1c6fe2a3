"""The house rules, and what they fix for a whole game."""

from dataclasses import dataclass, field

from sagetable.core.messages import msg, msg_context
from sagetable.core.options import Alternative, Choice, Number, Options
from sagetable.core.steps import Seat
from sagetable.games.stones.rules.board import MOST_ROWS

MOST_STONES = 20
_REMINDER_ONLY = msg("At a real board the timer only counts down: the table never moves for you.")

OPTIONS = (
    Choice(
        name="captures",
        label=msg("Captures"),
        help=msg("Whether the table finds your sandwiches for you."),
        default=lambda players: "auto",
        alternatives=(
            Alternative("auto", msg("Automatic"), msg("Every sandwich is captured.")),
            Alternative(
                "claim", msg("Spot them"), msg("Name what you sandwiched: what you miss stays.")
            ),
        ),
    ),
    Choice(
        name="colours",
        label=msg("Colours each"),
        help=msg("How many colours each of two players has."),
        default=lambda players: 2,
        only_with_players=2,
        alternatives=(
            Alternative(
                2,
                msg_context("colours each", "Two"),
                msg("Each plays two colours in turn, and either can win."),
            ),
            Alternative(
                1,
                msg_context("colours each", "One"),
                msg("Each plays one, which the makers say turns into keep-away."),
            ),
        ),
    ),
    Choice(
        name="wrap",
        label=msg("Joined edges"),
        help=msg("Which sandwiches can cross from column 9 to column 3."),
        default=lambda players: "all",
        alternatives=(
            Alternative(
                "all", msg("Rows and diagonals"), msg("Rows and diagonals run on across the edge.")
            ),
            Alternative(
                "rows", msg("Rows only"), msg("Rows run on across the edge; diagonals stop.")
            ),
            Alternative("none", msg("Not joined"), msg("Every line stops at the edge.")),
        ),
    ),
    Number(
        name="rows",
        label=msg("Rows"),
        help=msg("With fewer rows, columns fill and the board is wiped more often."),
        default=lambda players: MOST_ROWS,
        least=4,
        most=MOST_ROWS,
    ),
    Number(
        name="stones",
        label=msg("Stones a colour"),
        help=msg("Place them all to win. Many stones on a small board can take for ever."),
        default=lambda players: 8 if players == 6 else 10,
        least=1,
        most=MOST_STONES,
    ),
    Choice(
        name="fallback_bonus",
        label=msg("Triple on a full column"),
        help=msg(
            "Whether three equal dice still earn another turn when the stone goes to column 6."
        ),
        default=lambda players: True,
        alternatives=(
            Alternative(True, msg("Go again"), msg("Three equal dice always earn another turn.")),
            Alternative(
                False, msg("Turn ends"), msg("No extra turn when the stone had to go to column 6.")
            ),
        ),
    ),
    Choice(
        name="dice",
        label=msg("Board"),
        help=msg("Where the game is played, and who rolls."),
        default=lambda players: "rolled",
        changes_play=False,
        alternatives=(
            Alternative(
                "rolled", msg("On the screen"), msg("The table rolls. Or play beside a real board.")
            ),
            Alternative(
                "entered",
                msg("Real board"),
                msg(
                    "Enter your rolls and stones: this keeps the record, and points out "
                    "sandwiches. Bots roll their own dice."
                ),
                _REMINDER_ONLY,
            ),
            Alternative(
                "all-entered",
                msg("Real, rolling for bots"),
                msg("Enter your rolls and stones, and roll the real dice for the bots too."),
                _REMINDER_ONLY,
            ),
        ),
    ),
)


@dataclass(frozen=True, slots=True)
class Settings:
    """The options, in the form that the rules read them."""

    owners: tuple[Seat, ...]  # by colour
    rows: int
    wrap: str
    stones: int
    must_claim: bool
    fallback_bonus: bool
    dice_entered: bool
    options: Options = field(compare=False, repr=False)  # as they were given, for encoders


def settings_for(players: int, options: Options) -> Settings:
    two_colours_each = players == 2 and options["colours"] == 2  # S3
    return Settings(
        owners=(0, 0, 1, 1) if two_colours_each else tuple(range(players)),
        rows=int(options["rows"]),
        wrap=str(options["wrap"]),
        stones=int(options["stones"]),
        must_claim=options["captures"] == "claim",
        fallback_bonus=bool(options["fallback_bonus"]),
        dice_entered=options["dice"] != "rolled",
        options=options,
    )
