"""Hints and reviews. The server runs these only in workers, because they take a while."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from sagetable.core.messages import msg
from sagetable.core.protocol import View
from sagetable.core.running_game import RunningGame
from sagetable.core.steps import Json
from sagetable.games.registry import GAMES, bot_suite
from sagetable.records.credits import read_credits
from sagetable.records.reading import read_tidy_record
from sagetable.records.record import Record
from sagetable.review import hints
from sagetable.review.game_report import report
from sagetable.review.sketches import explained_sketch
from sagetable.review.verdicts import Verdict, judge
from sagetable.service import message_json
from sagetable.tables.errors import Conflict


def hint(view: View, names: Sequence[str]) -> Json:
    state = GAMES[view.game].rules.sample(view, Random(0))
    if bot_suite(view.game).coach.chance_outcomes(state) is not None:
        raise Conflict(msg("There is nothing to choose yet. Enter what happened at the board."))
    advice = hints.hint(view, names)
    return {**advice, "sketch": explained_sketch(view, advice["action"], advice["reason"], names)}


def overlay(view: View, _names: Sequence[str]) -> Json:
    return {"risks": hints.risks(view)}


def count_steps(text: str) -> int:
    return len(_record(text).game.steps)


def judge_steps(text: str, numbers: range) -> list[Verdict]:
    return judge(_record(text).game, numbers)


def report_as_json(text: str, verdicts: Sequence[Verdict]) -> str:
    """The report as `message_json`, with a `sketch` of each better move."""
    game, notes = _record(text)
    credits, replay = read_credits(game, notes), RunningGame(game.setup)
    summed = report(game, verdicts, credits.other_players())
    for step, entry in zip(game.steps, summed["steps"], strict=True):
        if entry["better"] is not None:
            view = replay.view(step.seat)
            entry["sketch"] = explained_sketch(
                view, entry["better"], entry["reason"], game.setup.names
            )
        replay.apply(step)
    return message_json.dumps(summed)


@lru_cache(8)
def _record(text: str) -> Record:
    return read_tidy_record(text)
