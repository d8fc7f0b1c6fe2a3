"""An `Encoding` for users: it checks that each view is of the game that it was made for."""

from collections.abc import Iterable
from typing import NamedTuple

from sagetable.core.options import Value, written
from sagetable.core.protocol import View
from sagetable.core.steps import Action
from sagetable.games.registry import GAMES, encoding_class
from sagetable.interfaces.encoding import checked_int
from sagetable.interfaces.observation_layout import Array
from sagetable.rl.environment_spec import EnvironmentSpec, checked_spec

_ADVICE = "sagetable.encoder(view) makes the encoder that fits a view."


class Encoded(NamedTuple):
    observation: Array
    mask: Array


class Encoder:
    """Make one with `sagetable.encoder`. It keeps nothing from one view to the next."""

    def __init__(self, spec: EnvironmentSpec) -> None:
        self._spec = spec

    @property
    def action_count(self) -> int:
        return self._spec.encoding.action_count

    @property
    def high(self) -> Array:
        """The largest value of each entry of an observation. The least is 0."""
        return self._spec.encoding.layout.high.copy()

    def encode(self, view: View) -> Encoded:
        """The observation, and a mask that is 1 for each number that the seat may play now."""
        check_view(self._spec, view)
        encoding = self._spec.encoding
        return Encoded(encoding.observe(view), encoding.mask(view))

    def decode(self, view: View, number: int) -> Action:
        """What to give `play`, or to return from a bot's `choose`, for an action's number."""
        check_view(self._spec, view)
        return self._spec.encoding.action(view, number)

    def fields(self, observations: Array) -> dict[str, Array]:
        """The parts of one observation or of many, by name."""
        return self._spec.encoding.layout.split(observations)

    def action_meaning(self, seat: int, number: int) -> str:
        """What an action's number means when this seat takes it."""
        encoding = self._spec.encoding
        seat = checked_int(seat, "A seat", 0, encoding.players - 1)
        return encoding.meaning(seat, encoding.checked_number(number))

    def __repr__(self) -> str:
        spec = self._spec
        return f"<encoder of {spec.game} for {len(spec.names)} players, version {spec.version}>"


def check_view(spec: EnvironmentSpec, view: View) -> None:
    """Raises `ValueError` unless it is a seat's view of a game with these players and options."""
    encoding = spec.encoding
    game, _, options = encoding.setup
    if _game_of(view) != game.name:
        raise _mismatch(game.name, view.game)
    if view.seat is None:
        raise ValueError("A spectator's view cannot be encoded. Use game.view(seat).")
    players, theirs = encoding.players_and_options(view)
    if players != encoding.players:
        raise _mismatch(f"{encoding.players} players", str(players))
    differing = [
        option.name
        for option in game.options
        if theirs[option.name] != options[option.name] and option.matters_with(players)
    ]
    if differing:
        raise _mismatch(
            _assignments((name, options[name]) for name in differing),
            _assignments((name, theirs[name]) for name in differing),
        )


def spec_for_view(view: View, version: object) -> EnvironmentSpec:
    players, options = encoding_class(_game_of(view)).players_and_options(view)
    return checked_spec(view.game, players, options, version)


def _game_of(view: View) -> str:
    if not hasattr(view, "seat") or getattr(view, "game", None) not in GAMES:
        given = type(view).__name__
        raise ValueError(f"An encoder takes a view, such as game.view(seat), and not a {given}.")
    return view.game


def _assignments(options: Iterable[tuple[str, Value]]) -> str:
    return " ".join(f"{name}={written(value)}" for name, value in options)


def _mismatch(ours: str, theirs: str) -> ValueError:
    return ValueError(f"This encoder is for {ours}, but the view is for {theirs}. {_ADVICE}")
