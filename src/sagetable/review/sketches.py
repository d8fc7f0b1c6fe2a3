"""A good move as the page draws and explains it, in a hint, a review or a puzzle."""

from collections.abc import Sequence
from typing import Any

from sagetable.core.messages import Message, capitalised, msg
from sagetable.core.protocol import View
from sagetable.games.registry import GAMES


def explained_sketch(view: View, action: str, reason: str, names: Sequence[str]) -> dict[str, Any]:
    """What the page needs to draw an action and to say `why` it is good."""
    definition = GAMES[view.game]
    sketch = definition.describe_action(view, definition.notation.read_action(action), names)
    return {**sketch, "why": _without_action(reason)}


def _without_action(reason: str) -> str:
    """The sketch's label names the action, so of "{action}: {reason}." keep only the reason."""
    arguments = reason.arguments if isinstance(reason, Message) else None
    if arguments and "reason" in arguments:
        # Translators: {reason} is a whole sentence but for its full stop.
        return msg("{reason}.", reason=capitalised(arguments["reason"]))
    return reason
