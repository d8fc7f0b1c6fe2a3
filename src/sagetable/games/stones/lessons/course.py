"""Sage Stones, one idea at a time. The learner has Ruby and Amber."""

from functools import partial

from sagetable.core.events import Moment
from sagetable.core.lessons import Exercise, Lesson, Requirement, causes, matches
from sagetable.core.messages import msg
from sagetable.games.stones.lessons.positions import position
from sagetable.games.stones.rules.colours import AMBER, RUBY


def _spares_ruby(moment: Moment) -> bool:
    captures = (event for event in moment.events if event.kind == "capture")
    return all(RUBY not in event.facts["stones"].values() for event in captures)


LESSONS = (
    Lesson(
        "rolls",
        msg("The dice pick the column"),
        "S4",
        position,
        [
            "222",
            Exercise(
                msg(
                    "Race to place all your stones. The dice add up to 6, so put a Ruby anywhere "
                    "in column 6."
                ),
                "6e",
                ["6e"],
            ),
            "113",
            Exercise(
                msg("Three equal dice earn another turn. This roll adds up to 5: place again."),
                "5c",
                ["5c"],
            ),
            "123",
        ],
        msg(
            "The dice pick the column, and you pick the row. Three different dice lose the turn, "
            "as Amber has just found."
        ),
    ),
    Lesson(
        "sandwiches",
        msg("Sandwiches"),
        "S9",
        partial(position, ruby="3d", sapphire="4d 7e 8b", jade="5d 4g"),
        [
            "222",
            Exercise(
                msg(
                    "Trap a line of enemies between two of your stones. Place on 6d, to catch the "
                    "Sapphire and the Jade."
                ),
                "6d",
                ["6d"],
                [
                    causes(
                        "capture", msg("That traps nothing. The line starts at your Ruby in row d.")
                    )
                ],
            ),
            "233",
            Exercise(
                msg(
                    "Columns and diagonals count too. Trap the Sapphire on 7e, using the stone "
                    "that you have just placed."
                ),
                "8f",
                ["8f"],
                [
                    causes(
                        "capture",
                        msg("Follow the diagonal from 6d through 7e, and close it on 8f."),
                    )
                ],
            ),
        ],
        msg("Captured stones go back to their owner, who must place them all over again."),
    ),
    Lesson(
        "edge",
        msg("The edges join"),
        "S10",
        partial(position, ruby="8e", amber="6b", sapphire="9e 6h", jade="3e"),
        [
            "112",
            Exercise(
                msg(
                    "Column 9 joins column 3, as the faint columns show. Close the line that "
                    "starts at your Ruby on 8e."
                ),
                "4e",
                ["4e"],
                [
                    causes(
                        "capture",
                        msg("Stay in row e: the line runs 8e, 9e, over the edge, then 3e."),
                    )
                ],
            ),
        ],
        msg("Rows and diagonals run on across the side edges. The top and bottom do not join."),
    ),
    Lesson(
        "safety",
        msg("Stepping between"),
        "S11",
        partial(position, ruby="8h", sapphire="4e 6e", jade="7b"),
        [
            "122",
            Exercise(
                msg(
                    "Two Sapphires have left a gap on 5e. It looks like a trap, but step right in."
                ),
                "5e",
                ["5e"],
                [
                    matches(
                        "5e",
                        msg("That is a fair move. But try the gap on 5e, and see what happens."),
                    )
                ],
            ),
            "321",
            "133 7g",
        ],
        msg(
            "Your Ruby is still there, even after Sapphire's turn. Only the stone just placed "
            "makes a sandwich."
        ),
    ),
    Lesson(
        "colours",
        msg("Your two colours"),
        "S3",
        partial(position, ruby="6c", amber="5c 5g", sapphire="6g", jade="9e", to_play=AMBER),
        [
            "223",
            Exercise(
                msg(
                    "Amber is yours too, yet it captures Ruby like any enemy. Trap the Rival's "
                    "Sapphire, and not your own stone."
                ),
                "7g",
                ["7g"],
                [
                    Requirement(
                        _spares_ruby, msg("That sent your own Ruby home. The Sapphire is in row g.")
                    ),
                    causes(
                        "capture", msg("That traps nothing. Amber and Sapphire line up in row g.")
                    ),
                ],
            ),
        ],
        msg(
            "In a game of two, you each have two colours. They take separate turns, and either one "
            "can win for you."
        ),
    ),
    Lesson(
        "wipe",
        msg("Full columns"),
        "S7",
        partial(
            position,
            ruby="3b 5f 8g",
            amber="5d 6c 6g",
            sapphire="5a 5c 5e 5g 5i 6b 6d 6h 8c",
            jade="5b 5h 6a 6f 6i",
        ),
        [
            "113",
            Exercise(
                msg(
                    "You rolled 5, but that column is full, so your stone goes in column 6. Fill "
                    "its last cell, and watch the next roll."
                ),
                "6e",
                ["6e"],
            ),
            "122",
        ],
        msg(
            "Amber rolled 5 too, and column 6 had no room either. That wipes the board: every "
            "stone goes back, even Sapphire's nine."
        ),
    ),
    Lesson(
        "winning",
        msg("The last stone"),
        "S12",
        partial(
            position,
            ruby="3a 4a 5a 5b 7h 7i 8i 9i 9d",
            amber="3f 4f 5e 8a 8b",
            sapphire="3h 4i 5h 5i 6c 7c 7d 9a",
            jade="4c 6f 6g 7a 9g 9f",
        ),
        [
            "332",
            Exercise(
                msg("Ruby has just one stone left. Place it anywhere in column 8."), "8e", ["8e"]
            ),
        ],
        msg("The first colour to place its last stone wins. So capture whoever is nearly out!"),
    ),
)
