"""The companion for a real table. Nothing is stored: the entries so far say where the game is."""

from collections.abc import Mapping, Sequence
from typing import Any

from sagetable.bots.seating import distinct_name
from sagetable.core.companion import MOST_ENTRIES, Entries
from sagetable.core.messages import msg
from sagetable.service.game_info import check_setup
from sagetable.tables.errors import BadRequest, as_bad_request


def guide(
    game: str,
    names: Sequence[str],
    options: Mapping[str, object],
    entries: Sequence[str],
    luck: int,
) -> dict[str, Any]:
    """See `Guidance` in `server/contract.py`. `luck` decides any choice that is left to chance."""
    setup = check_setup(game, len(names), options)
    companion = setup.definition.companion
    if companion is None:
        raise BadRequest(msg("{game} has no companion.", game=setup.definition.title))
    if len(entries) > MOST_ENTRIES:
        raise BadRequest(msg("A game can have at most {most} entries.", most=MOST_ENTRIES))
    with as_bad_request():
        distinct: list[str] = []
        for name in names:
            distinct.append(distinct_name(name, distinct))
        setup = setup._replace(names=tuple(distinct))
        guidance = companion(setup.names, setup.options, Entries(entries), luck)
    return {"names": setup.names, "house_rules": setup.house_rules_in_words(), **_plain(guidance)}


def _plain(value: Any) -> Any:
    """With each named tuple as a dictionary, and any other collection as a list."""
    if hasattr(value, "_asdict"):
        return {name: _plain(each) for name, each in value._asdict().items()}
    return value if isinstance(value, str | int | None) else [_plain(each) for each in value]
