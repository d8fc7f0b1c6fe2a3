"""What the workers do for hints and reviews. Only they import the coach, which brings Numba."""

import json
import pickle
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from sagetable.core.protocol import View
from sagetable.core.running import RunningGame
from sagetable.core.steps import Json
from sagetable.games.catalogue import GAMES
from sagetable.records.reading import read_record


def hint(view: View, names: Sequence[str]) -> Json:
    from sagetable.bots.review import hints

    advice = hints.hint(view, names)
    return {**advice, "sketch": _sketch(view, advice["action"], advice["reason"], names)}


def overlay(view: View, _names: Sequence[str]) -> Json:
    from sagetable.bots.review import hints

    return {"risks": hints.risks(view)}


def count_steps(text: str) -> int:
    return len(_game(text).steps)


def judge(text: str, numbers: range) -> bytes:
    """The verdicts, pickled so that the server can hold them without importing their type."""
    from sagetable.bots.review import judging

    return pickle.dumps(judging.judge(_game(text), numbers))


def sum_up(text: str, pieces: Sequence[bytes]) -> str:
    """The report as JSON, with a `sketch` of each better move."""
    from sagetable.bots.review import report

    game = _game(text)
    summed = report.report(game, [verdict for piece in pieces for verdict in pickle.loads(piece)])
    replay = RunningGame(game.setup)
    entry: dict[str, Any]
    for step, entry in zip(game.steps, summed["steps"], strict=True):
        if entry["better"] is not None:
            view = replay.view(step.seat)
            entry["sketch"] = _sketch(view, entry["better"], entry["reason"], game.setup.names)
        replay.apply(step)
    return json.dumps(summed)


@lru_cache(8)
def _game(text: str) -> RunningGame:
    return read_record(text).game


def _sketch(view: View, action: str, reason: str, names: Sequence[str]) -> Json:
    """With `why`: a reason may begin by naming its action, which the sketch's label does too."""
    definition, why = GAMES[view.game], reason.split(": ", 1)[-1]
    sketch = definition.sketch(view, definition.notation.read_action(action), names)
    return {**sketch, "why": why[:1].upper() + why[1:]}
