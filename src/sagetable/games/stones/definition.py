"""Sage Stones, assembled."""

from sagetable.core.messages import msg
from sagetable.core.protocol import Definition
from sagetable.games.stones import drawing, notation
from sagetable.games.stones.kit import contents
from sagetable.games.stones.lessons.course import LESSONS
from sagetable.games.stones.lessons.figures import figures
from sagetable.games.stones.payloads.action_description import describe_action
from sagetable.games.stones.payloads.prompt_details import prompt_details
from sagetable.games.stones.rules import engine
from sagetable.games.stones.rules.settings import OPTIONS
from sagetable.games.stones.rules.state import State
from sagetable.games.stones.rules.view import StonesView
from sagetable.games.stones.text import narration

STONES = Definition[State, StonesView](
    name="stones",
    package=__package__,
    title=msg("Sage Stones"),
    blurb=msg("Roll for a column, sandwich your rivals, and be first to place your last stone."),
    version=1,
    players=range(2, 7),
    ending_rule="S12",
    always_ends=False,
    is_left_to_people=engine.is_left_to_people,
    has_real_board=lambda options: options["dice"] != "rolled",
    options=OPTIONS,
    rules=engine,
    notation=notation,
    narrator=narration,
    drawing=drawing,
    kit=contents.kit,
    overview=contents.overview,
    bot_ratings={"random": 1100, "novice": 1200, "adept": 1500, "sage": 1545},
    lessons=LESSONS,
    figures=figures,
    prompt_details=prompt_details,
    describe_action=describe_action,
)
