"""Reaches into the kernel, whose functions only compiled code can call, one step at a time."""

from typing import Annotated

from sagetable.core.steps import Step
from sagetable.games.territories.kernel.from_kernel import action_of, state_of
from sagetable.games.territories.kernel.policies.action_values import Scoring, score_actions
from sagetable.games.territories.kernel.policies.evaluator import (
    Evaluation,
    evaluate,
    trained_model,
)
from sagetable.games.territories.kernel.policies.inference import situation
from sagetable.games.territories.kernel.policies.learned_policy import Judging, judge_actions
from sagetable.games.territories.kernel.rules import steps
from sagetable.games.territories.kernel.rules.codes import NONE
from sagetable.games.territories.kernel.rules.listing import list_actions
from sagetable.games.territories.kernel.to_kernel import game_of
from sagetable.games.territories.policies.search.features import INPUTS
from sagetable.jit.decorators import compiled
from sagetable.jit.records import new_records


class Findings:
    scoring: Scoring
    evaluation: Evaluation
    judging: Judging
    is_judged: bool
    situations: Annotated[list[int], 4]


@compiled
def _step_and_look(games, code, sees_ambushes, models, findings):
    """A code of 0 takes no step, and -1 a step of chance. It is one function, to compile once."""
    game, found = games[0], findings[0]
    if code > 0:
        steps.decide(game, code)
    elif code < 0:
        code = steps.draw_outcome(game)
    if game.winner == NONE and not steps.waits_for_chance(game):
        list_actions(game, found.scoring.actions)
        score_actions(game, found.scoring, sees_ambushes)
        found.is_judged = judge_actions(game, models[0], found.judging)
    evaluate(game, models[0], found.evaluation)
    for seat in range(game.rules.players):
        found.situations[seat] = situation(game, seat)
    return code


class Probe:
    def __init__(self, state, key=0, sees_ambushes=False):
        self._games, self._like = game_of(state), state.position
        self._games["key"], self._sees_ambushes = key, sees_ambushes
        self._findings = new_records(Findings)
        self._step(0)

    def _step(self, code):
        return _step_and_look(
            self._games, code, self._sees_ambushes, trained_model(), self._findings
        )

    def _codes(self, seat):
        actions = self._findings[0]["scoring"]["actions"]
        codes = actions["codes"][: actions["count"]].tolist()
        by_action = {action_of(self._games[0], seat, code): code for code in codes}
        assert len(by_action) == len(codes), "an action is listed twice"
        return by_action

    def values(self, seat):
        """The value of each action that is listed."""
        return dict(zip(self._codes(seat), self._findings[0]["scoring"]["values"], strict=False))

    def decide(self, seat, action):
        self._step(self._codes(seat)[action])
        return Step(seat, action)

    def draw(self):
        return Step(None, action_of(self._games[0], 0, self._step(-1)))

    @property
    def state(self):
        return state_of(self._games[0], self._like)

    @property
    def features(self):
        rows = self._findings[0]["evaluation"]["features"]["rows"]
        return self._by_seat(rows["values"][:, :INPUTS])

    @property
    def gains(self):
        """What the action network expects of each action that it judged, if it judged any."""
        found = self._findings[0]
        judged = found["judging"]["scoring"]["actions"]["count"] * found["is_judged"]
        return found["judging"]["gains"][:judged].tolist()

    @property
    def action_inputs_written(self):
        return self._findings[0]["judging"]["evaluation"]["features"]["rows"]["count"].max()

    @property
    def chances(self):
        return self._by_seat(self._findings[0]["evaluation"]["chances"])

    @property
    def situations(self):
        return self._by_seat(self._findings[0]["situations"]).tolist()

    def _by_seat(self, rows):
        return rows[: len(self._like.clans)]
