"""The log, the questions and the lessons say only what the rules did, or allow."""

import re

import pytest

from sagetable.core.lesson_progress import follow
from sagetable.core.lessons import LEARNER
from sagetable.games.registry import GAMES
from tests.support.territories import ANN, BLOCK, NAMES, OUT, WIND, scene

TERRITORIES = GAMES["territories"]

# Words by which a lesson says that something has happened, and the event that must bear them out.
CLAIMS = {
    r"was hit|^A hit|One down|hit land": "hit",
    r"hit failed|is safe": "blocked",
    r"wastes the card": "swap-unused",
    r"kept your turn": "ignore",
}


@pytest.mark.parametrize("lesson", TERRITORIES.lessons, ids=lambda lesson: lesson.name)
def test_the_reason_for_a_miss_claims_only_what_happened(lesson):
    unexplored = [[]]
    while unexplored:
        moves = unexplored.pop()
        progress = follow(TERRITORIES, lesson, moves)
        if progress.exercise:
            unexplored += ([*moves, str(each)] for each in progress.game.view(LEARNER).actions())
        happened = {event.kind for moment in progress.moments for event in moment.events}
        claimed = {
            kind for words, kind in CLAIMS.items() if re.search(words, progress.feedback or "")
        }
        assert claimed <= happened, (moves, progress.feedback)


def test_an_underdog_is_told_that_the_revival_is_no_choice():
    game = scene({WIND: OUT}, hands=[[BLOCK] * 4] * 2, first=None, round=5).play("throw-off bo")
    assert all(choice.startswith("return") for choice in game.choices(ANN))
    assert "It is an underdog round: Ann, last in order, must revive a piece if one is out." in (
        game.said
    )


def test_a_turn_s_question_offers_only_what_can_be_done():
    def question(game):
        return TERRITORIES.narrator.question(game.view(ANN), NAMES)

    free = scene(hands=[[], [BLOCK]]).declare()
    assert question(free) == "Ann, move a piece, redraw your hand, or wait."
    blocked = scene(hands=[[], [BLOCK]]).declare("bo block ann")
    assert question(blocked) == "Ann, a Block stops you from moving. Redraw your hand, or wait."
    no_deck = scene(hands=[[], [BLOCK]], undrawn=[], reshuffles=0).declare()
    assert question(no_deck) == "Ann, move a piece, or wait."
