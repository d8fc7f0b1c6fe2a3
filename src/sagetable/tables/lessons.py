"""A lesson in the shape of a table, as the learner's seat sees it, so that a page can play it."""

from typing import Any

from sagetable.core.lessons import LEARNER, Lesson
from sagetable.core.tutoring import Progress


def lesson_table(lesson: Lesson, progress: Progress) -> dict[str, Any]:
    game, moments, ask, missed = progress
    definition, names, options = game.setup
    states = [lesson.position(), *(moment.state for moment in moments)]
    views = [game.rules.view(state, LEARNER) for state in states]
    events = [(each.number, event.seen_by([LEARNER])) for each in moments for event in each.events]
    prompts = [
        {
            "id": f"{lesson.name}-{len(moments)}",
            "seat": LEARNER,
            "actions": [str(action) for action in view.actions()],
            "question": definition.narrator.question(view, names),
            "guide": definition.guide(view, names),
        }
        for view in (views[-1:] if ask else [])
    ]
    return {
        "names": names,
        "options": dict(options),
        "frames": [{"step": step, "view": view.to_json()} for step, view in enumerate(views)],
        "events": [
            {
                **event.facts,
                "step": step,
                "kind": event.kind,
                "rule": event.rule,
                "text": definition.narrator.describe(event, names),
            }
            for step, event in events
        ],
        "prompts": prompts,
        "standing": "asked" if ask else "missed" if missed else "learnt",
        "say": ask.say if ask else missed or lesson.moral,
        "trail": ask.trail if ask else [],
    }
