"""A batch of games: checks what comes in, and hands out new arrays at every step."""

import copy

import numpy as np
from numpy.typing import ArrayLike

from sagetable.core.chance import keyed_number, secret_seed
from sagetable.core.errors import IllegalAction
from sagetable.core.protocol import View
from sagetable.core.steps import Action, Step
from sagetable.interfaces.batch_engine import BatchEngine, Endings, Results, Timestep
from sagetable.interfaces.encoding import checked_seed
from sagetable.interfaces.observation_layout import Array
from sagetable.rl.encoder import check_view
from sagetable.rl.environment_spec import EnvironmentSpec


class Batch:
    """Make one with `sagetable.batched.env`. It can be copied and pickled."""

    def __init__(self, spec: EnvironmentSpec, engine: BatchEngine, size: int) -> None:
        self._spec, self._engine, self._size = spec, engine, size
        self._seed = secret_seed()
        self._games: Array | None = None

    def reset(self, seed: int | None = None) -> Timestep:
        """Start every game afresh. With no seed, go on with the series that the last seed began."""
        self._seed = keyed_number(self._seed, "next batch") if seed is None else checked_seed(seed)
        out, endings = self._blank()
        self._games = self._engine.start(self._size, self._seed, out)
        return Timestep._from(out, endings)

    def step(self, actions: ArrayLike) -> Timestep:
        """Play a number in each game. A masked one raises `IllegalAction`, and no game changes."""
        if self._games is None:
            raise ValueError("Call reset() before step().")
        numbers = np.asarray(actions)
        if numbers.shape != (self._size,) or numbers.dtype.kind not in "iu":
            raise ValueError(
                f"Actions must be whole numbers of shape ({self._size},), "
                f"not {numbers.dtype} of shape {numbers.shape}."
            )
        out, endings = self._blank()
        refused = self._engine.step(self._games, numbers.astype(np.int64), out, endings)
        if refused is not None:
            raise self._refusal(self._games, refused, int(numbers[refused]))
        return Timestep._from(out, endings)

    def fields(self, observations: Array) -> dict[str, Array]:
        """The parts of one observation or of many, by name."""
        return self._spec.encoding.layout.split(observations)

    def encode(self, view: View) -> tuple[Array, Array]:
        """The observation and mask for a seat of an ordinary game with the same options."""
        self._check_view(view)
        encoding = self._spec.encoding
        return encoding.observe(view), encoding.mask(view)

    def decode(self, view: View, action: int) -> Action:
        """What to give that game's `play` for an action's number."""
        self._check_view(view)
        return self._spec.encoding.action(view, action)

    def __copy__(self) -> "Batch":
        return copy.deepcopy(self)  # A shallow copy would share the games.

    def _check_view(self, view: View) -> None:
        try:
            check_view(self._spec, view)
        except ValueError as cause:
            raise ValueError(
                "That is not a seat's view of a game with this batch's players and options."
            ) from cause

    def _blank(self) -> tuple[Results, Endings]:
        encoding, size = self._spec.encoding, self._size
        shape, dtype = (size, len(encoding.layout.high)), encoding.layout.high.dtype
        out = Results(
            observation=np.empty(shape, dtype),
            action_mask=np.empty((size, encoding.action_count), np.int8),
            seat=np.empty(size, np.int8),
            rewards=np.zeros((size, encoding.players), np.float32),
            terminated=np.zeros(size, np.bool_),
            truncated=np.zeros(size, np.bool_),
        )
        return out, Endings(np.empty(shape, dtype), np.full(size, -1, np.int8))

    def _refusal(self, games: Array, index: int, number: int) -> ValueError:
        """Replay the refused action in the readable rules, which say why it is illegal."""
        encoding, where = self._spec.encoding, f"Game {index}, action {number}"
        state, view = self._engine.position(games, index)
        try:
            step = Step(view.seat, encoding.action(view, number))
            encoding.setup.definition.rules.apply(state, step)
        except IllegalAction as refusal:
            return IllegalAction(refusal.rule, f"{where}: {refusal.reason}")
        except ValueError as error:
            return ValueError(f"Game {index}: {error}")
        raise AssertionError(f"{where}: the engine refused what the rules allow.")
