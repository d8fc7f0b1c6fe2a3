"""Writes a record in the one tidy form."""

from collections import deque
from collections.abc import Iterator

from sagetable.core.options import written
from sagetable.core.running_game import RunningGame
from sagetable.records.player_list import write_names
from sagetable.records.record import FORMAT, Notes


def write_record(game: RunningGame, notes: Notes) -> str:
    definition, names, _ = game.setup
    options = game.setup.recorded_options()
    headers = (
        ("Format", FORMAT),
        ("Game", definition.name),
        ("Rules", definition.version),
        ("Players", write_names(names)),
        ("Options", ", ".join(f"{key}={written(value)}" for key, value in options.items())),
        *([] if game.resigned is None else [("Resigned", write_names([names[game.resigned]]))]),
        *notes.headers,
    )
    head = [*notes.title, *(f"{key}: {value}".rstrip() for key, value in headers)]
    return "\n".join([*head, "", *_body(game, notes)]) + "\n"


def _body(game: RunningGame, notes: Notes) -> Iterator[str]:
    comments = deque(notes.comments)
    for line, steps_so_far in _move_lines(game):
        if comments and comments[0].after_step <= steps_so_far and not comments[0].on_own_line:
            line += f"  #{comments.popleft().text}"
        if line:
            yield line
        while comments and comments[0].after_step <= steps_so_far:
            yield f"#{comments.popleft().text}"


def _move_lines(game: RunningGame) -> Iterator[tuple[str, int]]:
    """Each line with the number of steps up to its end, after an empty one for no steps."""
    notation = game.setup.definition.notation
    words: list[str] = []
    for steps_before, step in enumerate(game.steps):
        if notation.starts_line(step):
            yield " ".join(words), steps_before
            words = []
        words.append(notation.write_step(step))
    yield " ".join(words), len(game.steps)
