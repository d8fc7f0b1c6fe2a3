import pytest

from sagetable.core.setup import checked_setup
from sagetable.games.registry import find_game


@pytest.mark.parametrize(
    ("options", "line"),
    [
        ({"deck": 40}, "Deck: 40 cards."),
        (
            {"deck": "attack:20+block:0"},
            "Deck: 52 cards, with 20 Attack (usually 8) and no Block (usually 8).",
        ),
        ({"props": "300/300/35"}, "Props: A boulder, 70 mm across, that pieces must go round."),
        (
            {"props": "300/300/40+200/400/25"},
            "Props: 2 boulders, 50 to 80 mm across, that pieces must go round.",
        ),
        (
            {"forcing": False},
            "Forcing events: A drawn event cannot be forced, which is easier for learners.",
        ),
        ({"range": 250}, "Range: 250 mm."),
        ({"rounds": 5}, "Last round: 5."),
        ({"hands": "open"}, "Hands: All hands lie face up, which is easier for learners."),
    ],
)
def test_players_are_told_house_rules_with_no_notation(options, line):
    assert checked_setup(find_game("territories"), 2, options).house_rules_in_words() == [line]


def test_the_lines_that_the_api_gives_keep_their_notation():
    setup = checked_setup(find_game("territories"), 2, {"deck": 40, "props": "300/300/35"})
    assert setup.house_rules() == ["Deck: 40.", "Props: 300/300/35."]
