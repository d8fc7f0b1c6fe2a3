"""A game's options as OpenSpiel parameters, each of which has one type and one default."""

from collections.abc import Mapping

from sagetable.core.options import Choice, Number, Option, Value
from sagetable.core.protocol import AnyDefinition
from sagetable.interfaces.encoding import VERSION, checked_int
from sagetable.rl.environment_spec import EnvironmentSpec, checked_spec

# These stand for a default that depends on the number of players or on other options.
_UNSET_NUMBER, _UNSET_TEXT = -1, ""
_MOST_RECALLED = 2000


def default_parameters(game: AnyDefinition) -> dict[str, Value]:
    defaults: dict[str, Value] = {
        "players": game.players[0],
        "max_steps": _UNSET_NUMBER,
        "version": VERSION,
        # OpenSpiel's `rl_environment` prefers information-state tensors to observations. With no
        # recall the two are equal, so an agent that was trained on either gets what it expects.
        "recall": 0,
    }
    for option in game.options:
        default, *others = {option.default(players) for players in game.players}
        unset = _UNSET_TEXT if isinstance(default, str) else _UNSET_NUMBER
        defaults[option.name] = unset if others else default
        if isinstance(default, int) and not isinstance(option, Choice | Number):
            defaults[_as_text(option)] = _UNSET_TEXT
    return defaults


def read_parameters(
    game: AnyDefinition, parameters: Mapping[str, Value]
) -> tuple[EnvironmentSpec, int, int]:
    """The spec, `max_steps` and `recall`. Raises `ValueError` with the cause."""
    defaults = default_parameters(game)
    given = {name: value for name, value in parameters.items() if value != defaults.get(name)}
    for option in game.options:
        if _as_text(option) in given:
            if option.name in given:
                raise ValueError(f"Give {option.name} or {_as_text(option)}, not both.")
            given[option.name] = given.pop(_as_text(option))
    players = int(given.pop("players", defaults["players"]))
    max_steps = given.pop("max_steps", None)
    version = given.pop("version", VERSION)
    recall = checked_int(given.pop("recall", 0), "recall", 0, _MOST_RECALLED)
    spec = checked_spec(game.name, players, given, version)
    return spec, spec.encoding.max_steps(max_steps), recall


def _as_text(option: Option) -> str:
    """A second parameter, for an option that is either a number or text."""
    return f"custom_{option.name}"
