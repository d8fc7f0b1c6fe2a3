"""A whole view as JSON data and back, for a bot that plays from another machine.

Text, numbers, booleans and `None` stand for themselves, and a list is a tuple. Anything else is an
object with one key, which names a container, or a dataclass, named tuple or enum of the game's own
rules. Reading builds nothing but those, and imports nothing that the data names.
"""

import dataclasses
import pkgutil
from collections.abc import Mapping
from enum import Enum
from functools import cache
from importlib import import_module
from typing import Any

from sagetable.core.errors import quoted
from sagetable.core.protocol import View
from sagetable.games.registry import GAMES

_COLLECTIONS: dict[str, type] = {"list": list, "set": set, "frozenset": frozenset}


def write_view(view: View) -> Any:
    """Raises `TypeError` if the view holds something that could not be read back."""
    return _written(view, _classes(view.game))


def read_view(game: str, data: Any) -> View:
    """The inverse of `write_view`. Raises `ValueError` if the data does not fit our classes."""
    try:
        view = _read(data, _classes(game))
        if view.game != game:
            raise ValueError("it is of another game")
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError) as error:
        raise ValueError(f"The data is no view of {game}: {error}") from None
    result: View = view
    return result


def _written(value: Any, classes: Mapping[str, type]) -> Any:
    kind = type(value)
    if value is None or kind in (bool, int, float, str):
        return value
    if kind is tuple:
        return [_written(each, classes) for each in value]
    if kind is dict:
        return {"dict": _written(tuple(value.items()), classes)}
    if kind in _COLLECTIONS.values():
        return {kind.__name__: _written(tuple(value), classes)}
    if classes.get(kind.__name__) is not kind:
        raise TypeError(f"A view cannot hold a {kind.__module__}.{kind.__qualname__}.")
    if isinstance(value, Enum):
        return {kind.__name__: value.name}
    fields = {name: _written(getattr(value, name), classes) for name in _field_names(kind)}
    return {kind.__name__: fields}


def _read(data: Any, classes: Mapping[str, type]) -> Any:
    if isinstance(data, list):
        return tuple(_read(each, classes) for each in data)
    if not isinstance(data, dict):
        return data
    [(name, content)] = data.items()
    if container := {"dict": dict, **_COLLECTIONS}.get(name):
        return container(_read(content, classes))
    if name not in classes:
        raise ValueError(f"the rules have no {quoted(name)}")
    if issubclass(kind := classes[name], Enum):
        return kind[content]
    return kind(**{field: _read(each, classes) for field, each in content.items()})


def _field_names(kind: Any) -> list[str]:
    if dataclasses.is_dataclass(kind):
        return [field.name for field in dataclasses.fields(kind) if field.init]
    return list(kind._fields)


@cache
def _classes(game: str) -> dict[str, type]:
    """The plain classes of a game's rules, by name. The private ones are never in a view."""
    package = import_module(f"{GAMES[game].package}.rules")
    classes: dict[str, type] = {}
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        for name, kind in vars(import_module(module.name)).items():
            is_its_own = isinstance(kind, type) and kind.__module__ == module.name
            if not is_its_own or name.startswith("_") or not _is_plain(kind):
                continue
            if classes.setdefault(kind.__name__, kind) is not kind:
                raise TypeError(f"The rules of {game} have two classes named {name}.")
    return classes


def _is_plain(kind: type) -> bool:
    is_named_tuple = issubclass(kind, tuple) and hasattr(kind, "_fields")
    return is_named_tuple or issubclass(kind, Enum) or dataclasses.is_dataclass(kind)
