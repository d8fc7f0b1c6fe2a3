"""Every lesson of every game, played through under the real rules."""

import pytest

from sagetable import IllegalAction
from sagetable.core.lesson_progress import find_lesson, follow, seconds_for
from sagetable.core.lessons import LEARNER
from sagetable.games.registry import GAMES
from sagetable.games.stones.rules.colours import SAPPHIRE

LESSONS = [(game, lesson) for game in GAMES.values() for lesson in game.lessons]
every_lesson = pytest.mark.parametrize(
    ("game", "lesson"), LESSONS, ids=[f"{game.name}-{lesson.name}" for game, lesson in LESSONS]
)

# What each lesson tells the learner has happened, as the kinds of event that must say so too.
SHOWN = {
    "stones": {
        "rolls": "again miss",
        "sandwiches": "capture again capture",
        "edge": "capture",
        "safety": "place miss place",
        "colours": "capture",
        "wipe": "fallback place wipe",
        "winning": "win",
    },
    "territories": {
        "moving": "move",
        "declaring": "declare hit",
        "escaping": "move lapse",
        "blocking": "blocked",
        "anti-block": "declare declare declare hit",
        "wind": "gust lapse",
        "fire": "hit burn",
        "water": "blocked counter",
        "earth": "blocked push heavy-hit",
        "thunder": "peek hit steal",
        "reviving": "revive",
        "swapping": "exchange",
        "double-move": "declare move",
        "pausing": "declare move round paused hit",
        "torrent": "revive hit",
        "deploying": "deploy deploy",
        "events": "turn-up event move",
        "forcing": "set-aside force revive",
        "last-round": "hit last-round win",
        "last-clan": "double-hit double-hit win",
    },
}


def played(game, name, *moves):
    return follow(GAMES[game], find_lesson(GAMES[game], name), moves)


def events_of(progress):
    return [event for moment in progress.moments for event in moment.events]


@every_lesson
def test_the_answers_finish_a_lesson_and_show_its_idea(game, lesson):
    progress = follow(game, lesson, [exercise.answer for exercise in lesson.exercises])
    assert (progress.exercise, progress.feedback) == (None, None)
    assert progress.game.winner in (None, LEARNER)
    kinds = iter(event.kind for event in events_of(progress))
    assert all(kind in kinds for kind in SHOWN[game.name][lesson.name].split())


@every_lesson
def test_every_legal_move_either_goes_on_or_gets_a_reason_and_each_reason_can_be_met(game, lesson):
    reasons, unexplored = set(), [[]]
    while unexplored:
        moves = unexplored.pop()
        progress = follow(game, lesson, moves)
        reasons.add(progress.feedback)
        if progress.exercise:
            actions = progress.game.view(LEARNER).actions()
            assert actions
            unexplored += ([*moves, str(action)] for action in actions)
    assert reasons - {None} == {
        each.feedback for exercise in lesson.exercises for each in exercise.requirements
    }


@pytest.mark.parametrize(("game", "minutes"), [("stones", 3), ("territories", 11)])
def test_a_course_is_about_as_long_as_intended(game, minutes):
    seconds = sum(seconds_for(GAMES[game], lesson) for lesson in GAMES[game].lessons)
    assert seconds / 60 == pytest.approx(minutes, rel=0.2)


def test_the_edge_lessons_sandwich_crosses_the_edge():
    assert events_of(played("stones", "edge", "4e"))[-1].rule == "S10"


def test_the_stone_between_enemies_outlasts_their_turn():
    assert played("stones", "safety", "5e").game.view(None).to_json()["board"]["5e"] == 0


def test_the_wipe_sends_home_the_nine_sapphires_and_every_other_stone():
    before, after = (played("stones", "wipe", *moves).game.state for moves in ([], ["6e"]))
    assert (before.supply[SAPPHIRE], set(after.supply)) == (1, {10})


def test_capturing_your_own_colour_has_a_reason_of_its_own():
    assert "your own Ruby" in played("stones", "colours", "7c").feedback
    assert "traps nothing" in played("stones", "colours", "7a").feedback


def test_no_ordinary_move_escapes_in_winds_lesson():
    assert played("territories", "wind", "move wind 220,300").feedback


def test_only_the_double_move_brings_fire_into_range():
    def after(spot):
        return played("territories", "double-move", "double-move", f"move fire {spot}")

    assert after("279,280").feedback
    assert not after("280,280").feedback


def test_water_may_lead_in_a_set_up_of_the_learners_own():
    others = "wind 20,20 fire 60,20 earth 20,60 thunder 60,60"
    assert not played("territories", "deploying", f"deploy {others} water 120,90").feedback
    assert played("territories", "deploying", f"deploy {others} water 100,20").feedback


def test_an_illegal_move_is_refused_by_the_rules():
    with pytest.raises(IllegalAction, match=r"column 4, not 5e\. \(S5\)"):
        played("stones", "edge", "5e")
