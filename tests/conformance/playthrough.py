"""Seeded games as readable text, stored so that any change in behaviour shows in a diff.

After a change that was meant, rewrite them and read the diff:

    .venv/bin/python -m tests.conformance.playthrough

If the same steps now give another position, the game's `version` must rise as well.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from sagetable.core.running_game import RunningGame
from sagetable.core.setup import checked_setup
from sagetable.games.registry import GAMES
from sagetable.records.record import Notes
from sagetable.records.writing import write_record
from tests.conformance.adapters import ADAPTERS
from tests.conformance.random_games import random_play

FOLDER = Path(__file__).with_name("playthroughs")
STORED = {
    f"{game}-{title}.txt": (game, title)
    for game, adapter in ADAPTERS.items()
    for title in adapter.playthroughs
}
_SEED = 1
_STEPS_BETWEEN_VIEWS = 40


def playthrough(game: str, title: str) -> str:
    return "".join(f"{line.rstrip()}\n" for line in _lines(game, title))


def _lines(name: str, title: str) -> Iterator[str]:
    setup = checked_setup(GAMES[name], *ADAPTERS[name].playthroughs[title])
    game = RunningGame(setup)
    yield from write_record(game, Notes()).splitlines()
    for number, step, events, _ in random_play(setup, _SEED):
        game.apply(step)
        actor = "chance" if step.seat is None else setup.names[step.seat]
        yield f"{number}. {actor}: {step.action}"
        for event in events:
            known = event.seen_by(range(len(setup.names)))
            secret = f" (secret to seats {event.secret.seats})" if event.secret else ""
            sentence = setup.narrator.describe(known, setup.names)
            yield f"    {event.rule} {event.kind}: {sentence}{secret}"
        if number % _STEPS_BETWEEN_VIEWS == 0 or game.winner is not None:
            yield from ("", *_views(game), "")


def _views(game: RunningGame) -> Iterator[str]:
    """The spectator's view, then whatever each seat sees differently."""
    definition, names, _ = game.setup
    for line in definition.drawing.diagram(game.view(None), names):
        yield "".join(span.text for span in line)
    public = game.view(None).to_json()
    yield f"spectator: {json.dumps(public)}"
    for seat, name in enumerate(names):
        view = game.view(seat)
        own = {key: value for key, value in view.to_json().items() if public.get(key) != value}
        yield f"{name}: {json.dumps(own)} {' '.join(map(str, view.actions()))}"


if __name__ == "__main__":
    for file_name, which in STORED.items():
        (FOLDER / file_name).write_text(playthrough(*which), encoding="utf-8", newline="\n")
