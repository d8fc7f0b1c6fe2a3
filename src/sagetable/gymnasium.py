"""A game as a Gymnasium environment: one learner, with bots in the other seats."""

import copy
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from sagetable.api import Game, new_game
from sagetable.core.errors import IllegalAction
from sagetable.core.protocol import View
from sagetable.extras import needing
from sagetable.interfaces.encoding import VERSION, checked_int, checked_seed
from sagetable.interfaces.observation_layout import Array
from sagetable.rl.encoder import Encoder
from sagetable.rl.environment_spec import EnvironmentSpec, checked_spec
from sagetable.rl.opponents import Opponent, checked_opponents, new_chooser
from sagetable.rl.rendering import FRAMES_A_SECOND, RENDER_MODES, check_render_mode, render_view

with needing("rl"):
    from gymnasium import Env, spaces
    from gymnasium.envs.registration import EnvSpec
    from gymnasium.error import ResetNeeded

__all__ = ["env"]

_FORFEIT = -1.0  # no better than losing, with any number of players
_MOST_DEALS = 1000
_Info: TypeAlias = dict[str, Any]


def env(
    game: str,
    players: int | Sequence[str] = 2,
    opponent: Opponent | Sequence[Opponent] = "adept",
    *,
    seat: int | None = None,
    render_mode: str | None = None,
    max_steps: int | None = None,
    version: int = VERSION,
    **options: object,
) -> "Environment":
    """An environment whose learner has this `seat`, or else a random one in each game.

    `opponent` is a level, a `module:name` or a bot itself; or a list of those, one for each other
    seat. A game is truncated after `max_steps` decisions by all seats. Options are keywords.

    >>> env("stones", players=3, opponent=["novice", "adept"], wrap="rows").action_space
    Discrete(63)
    """
    check_render_mode(render_mode)
    spec = checked_spec(game, players, options, version)
    others = len(spec.names) - 1
    environment = Environment(
        spec,
        checked_opponents(opponent, others),
        None if seat is None else checked_int(seat, "seat", 0, others),
        spec.encoding.max_steps(max_steps),
        render_mode,
    )
    # Gymnasium's checker and some of its wrappers make another like this one from its `spec`.
    arguments = dict(game=game, players=players, opponent=opponent, seat=seat, **options)
    arguments |= {"render_mode": render_mode, "max_steps": max_steps, "version": version}
    name = f"sagetable/{spec.game}-v{spec.version}"
    environment.spec = EnvSpec(name, f"{__name__}:env", kwargs=arguments)
    return environment


class Environment(Env[Array, int]):
    """Make one with `env`. It can be copied and pickled, if its opponents can."""

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": FRAMES_A_SECOND}  # noqa: RUF012

    def __init__(
        self,
        spec: EnvironmentSpec,
        opponents: Sequence[Opponent],
        seat: int | None,
        max_steps: int,
        render_mode: str | None,
    ) -> None:
        self._spec, self._opponents, self._fixed_seat = spec, opponents, seat
        self._max_steps, self.render_mode = max_steps, render_mode
        self._game: Game | None = None
        self.encoder = Encoder(spec)
        self._mask: Array = np.zeros(self.encoder.action_count, np.bool_)
        high = self.encoder.high
        self.observation_space = spaces.Box(0, high, dtype=high.dtype.type)
        self.action_space = spaces.Discrete(self.encoder.action_count)  # type: ignore[assignment]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, _Info]:
        """Start a game, and play it as far as the learner's first decision."""
        for name, value in self._spec.options:
            if options and options.get(name, value) != value:
                raise ValueError(f"reset() cannot change the rules. Give {name} to env().")
        if seed is not None and (seed := checked_seed(seed)) < 0:
            raise ValueError(f"A seed cannot be negative, as {seed} is.")
        super().reset(seed=seed)
        # Gymnasium cannot report a game that ends before the first step, so that is dealt again.
        for _ in range(_MOST_DEALS):
            self._start(self._random_below(2**63) if seed is None else seed)
            if not self._has_ended:
                return self._show()
            seed = None
        raise ValueError(
            f"{_MOST_DEALS} games in a row ended before the learner's first decision. "
            "Give it another seat, or make the games longer."
        )

    def step(self, action: int) -> tuple[Array, float, bool, bool, _Info]:
        """Play a number, and then the opponents' answers. A masked number forfeits the game."""
        game, encoding = self._started(), self._spec.encoding
        if self._has_ended:
            raise ResetNeeded("The game is over. Call reset() to start another.")
        try:
            game.play(self._seat, encoding.action(game.view(self._seat), action))
        except IllegalAction as refusal:
            self._is_abandoned = True
            observation, info = self._show()
            return observation, _FORFEIT, True, False, {**info, "illegal_action": str(refusal)}
        self._steps += 1
        self._play_opponents(game)
        observation, info = self._show()
        reward = encoding.rewards(game.winner)[self._seat]
        return observation, reward, game.is_over, self._has_ended and not game.is_over, info

    def action_masks(self) -> Array:
        """Whether each number may be played now. sb3-contrib calls this by name."""
        return self._mask & (not self._has_ended)

    def render(self) -> Any:
        """What a spectator sees."""
        return render_view(self._spec.encoding.setup, self._started().view(None), self.render_mode)

    def view(self) -> View:
        """The learner's view, to give to a bot or an encoder."""
        return self._started().view(self._seat)

    def record(self) -> str:
        """The game so far, secrets included, as text that `sagetable.load` reads."""
        return self._started().record()

    def __copy__(self) -> "Environment":
        return copy.deepcopy(self)  # A shallow copy would move the original's pieces.

    @property
    def _has_ended(self) -> bool:
        return self._started().is_over or self._is_abandoned or self._steps == self._max_steps

    def _started(self) -> Game:
        if self._game is None:
            raise ResetNeeded("Call reset() first.")
        return self._game

    def _random_below(self, limit: int) -> int:
        return int(self.np_random.integers(limit))

    def _start(self, seed: int) -> None:
        definition, names, options = self._spec.encoding.setup
        seat = self._random_below(len(names)) if self._fixed_seat is None else self._fixed_seat
        self._choosers = {
            (seat + later) % len(names): new_chooser(opponent, self._random_below(2**32))
            for later, opponent in enumerate(self._opponents, start=1)
        }
        self._game = new_game(definition.name, names, seed, **options)
        self._seat, self._steps, self._is_abandoned = seat, 0, False
        self._play_opponents(self._game)

    def _play_opponents(self, game: Game) -> None:
        # Sealed choices are made one by one, in seat order.
        while not self._has_ended and (seat := min(game.to_act)) != self._seat:
            try:
                game.play(seat, self._choosers[seat](game.view(seat)))
            except BaseException as error:
                self._is_abandoned = True  # or the next step would forfeit, out of turn
                error.add_note(f"The opponent in seat {seat} failed. Call reset() to go on.")
                raise
            self._steps += 1

    def _show(self) -> tuple[Array, _Info]:
        """The learner's observation and `info`."""
        encoding, view = self._spec.encoding, self.view()
        mask = np.zeros(encoding.action_count, np.int8) if self._has_ended else encoding.mask(view)
        self._mask = mask.astype(np.bool_)
        if self.render_mode == "human":
            self.render()
        return encoding.observe(view), {"seat": self._seat, "action_mask": mask}
