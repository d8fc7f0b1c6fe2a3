"""The lessons. Nothing is stored: the learner's moves so far say where they are."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from sagetable.core.errors import IllegalAction
from sagetable.core.events import Event
from sagetable.core.lesson_progress import Progress, find_lesson, follow, seconds_for
from sagetable.core.lessons import LEARNER, Lesson
from sagetable.core.messages import msg, reason_of
from sagetable.core.protocol import Pointing, View
from sagetable.core.setup import Setup
from sagetable.core.steps import Json
from sagetable.games.registry import GAMES, find_game
from sagetable.tables.errors import BadRequest
from sagetable.tables.outgoing import event_json, prompt_json


@cache
def list_courses() -> dict[str, Any]:
    """Each game's lessons. The answer is shared, so never change it."""
    return {
        name: {
            "title": game.title,
            "minutes": round(sum(seconds_for(game, lesson) for lesson in game.lessons) / 60),
            "lessons": [
                {"name": each.name, "title": each.title, "rule": each.rule} for each in game.lessons
            ],
        }
        for name, game in GAMES.items()
    }


def attempt_lesson(
    game: str, name: str, moves: Sequence[str], pointing: Pointing | None = None
) -> Json:
    """Where these moves lead; with `pointing`, a preview of the move after them."""
    try:
        definition = find_game(game)
        lesson = find_lesson(definition, name)
        progress = follow(definition, lesson, moves)
    except IllegalAction:
        raise  # it is answered with its rule
    except ValueError as error:
        raise BadRequest(reason_of(error)) from None
    if pointing is None:
        return _lesson_table(lesson, progress)
    if progress.exercise is None or definition.preview is None:
        raise BadRequest(msg("There is nothing to preview at that point of the lesson."))
    return definition.preview(progress.game.view(LEARNER), pointing)


def _lesson_table(lesson: Lesson, progress: Progress) -> dict[str, Any]:
    game, moments, exercise, feedback = progress
    states = [lesson.position(), *(moment.state for moment in moments)]
    views = [game.rules.view(state, LEARNER) for state in states]
    events = [(each.number, event.seen_by([LEARNER])) for each in moments for event in each.events]
    prompt_id = f"{lesson.name}-{len(moments)}" if exercise else None
    return {
        **as_table(game.setup, views, events, prompt_id),
        "standing": "asked" if exercise else "missed" if feedback else "learnt",
        "say": exercise.instruction if exercise else feedback or lesson.conclusion,
        "trail": exercise.presses if exercise else [],
    }


def as_table(
    setup: Setup, views: Sequence[View], events: Sequence[tuple[int, Event]], prompt_id: str | None
) -> dict[str, Any]:
    """One seat's views and events by step, in the shape of a table, so that a page can play it."""
    return {
        "names": setup.names,
        "options": dict(setup.options),
        "rule_details": setup.rule_details(),
        "frames": [{"step": step, "view": view.to_json()} for step, view in enumerate(views)],
        "events": [{**event_json(setup, event), "step": step} for step, event in events],
        "prompts": [prompt_json(setup, prompt_id, views[-1])] if prompt_id else [],
    }
