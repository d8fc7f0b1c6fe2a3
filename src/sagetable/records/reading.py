"""Reads a record whole, or refuses it at its first wrong line."""

from dataclasses import dataclass, field

from sagetable.core.errors import IllegalAction, RecordError, UnreadableAction, quoted
from sagetable.core.running import RunningGame
from sagetable.core.steps import Step
from sagetable.records.decoding import read_lines
from sagetable.records.fairness import Proof, read_proof, without_proof
from sagetable.records.headers import Header, blaming, read_header, read_setup, split_comment
from sagetable.records.names import read_names
from sagetable.records.record import Comment, Notes, Record


@dataclass
class _Head:
    """The lines above the first move, sorted by kind."""

    length: int = 0
    title: dict[int, str] = field(default_factory=dict)  # by line number
    known: dict[str, Header] = field(default_factory=dict)
    unknown: list[Header] = field(default_factory=list)
    comments: list[Comment] = field(default_factory=list)


def read_record(source: str | bytes) -> Record:
    """The game just where the record stops, with no chance drawn beyond it."""
    lines = read_lines(source)
    if not any(lines):
        raise RecordError(1, "The record is empty.")
    head = _read_head(lines)
    _refuse_split_head(head, lines)
    first_move = head.length + 1 if head.known and head.length < len(lines) else 1
    game = RunningGame(read_setup(head.known, first_move))
    _refuse_moves_in_head(head, game)
    _refuse_mislabelled_options(head, game)
    comments = head.comments + _play_moves(game, lines, head.length, read_proof(head.unknown))
    if resignation := head.known.get("resigned"):
        _resign(game, resignation)
    headers = tuple((header.key, header.value) for header in head.unknown)
    notes = Notes(tuple(head.title.values()), headers, tuple(comments))
    return Record(game, without_proof(notes) if game.winner is None else notes)


def _resign(game: RunningGame, header: Header) -> None:
    with blaming(header.line):
        names, _ = read_names(header.value)
        seats = [seat for seat, name in enumerate(game.setup.names) if [name] == names]
        if len(seats) != 1:
            raise ValueError(f"Resigned must name one of the players, not {quoted(header.value)}.")
        game.resign(seats[0])


def _read_head(lines: list[str]) -> _Head:
    head = _Head()
    for number, line in enumerate(lines, 1):
        header = read_header(number, line)
        content, comment = split_comment(line)
        if header is not None:
            comment = header.comment
            if not header.is_known:
                head.unknown.append(header)
            elif head.known.setdefault(header.key.lower(), header) is not header:
                raise RecordError(number, f"The {header.key} header is given twice.")
        elif content and head.known:
            break
        elif line and not head.known:
            head.title[number], comment = line, None
        if comment is not None:
            head.comments.append(Comment(0, comment, on_own_line=True))
        head.length = number
    return head


def _refuse_split_head(head: _Head, lines: list[str]) -> None:
    """A header below a stray line is not missing: the stray line is the fault."""
    missing = {"game", "players"} - head.known.keys()
    for number, line in enumerate(lines[head.length :] if missing else (), head.length + 1):
        key, colon, _ = line.partition(":")
        if colon and key.strip().lower() in missing:
            raise RecordError(
                head.length + 1,
                f"{quoted(lines[head.length])} is not a header, but the {key.strip()} header is "
                f"still to come on line {number}. Put the headers together, above the moves.",
            )


def _refuse_mislabelled_options(head: _Head, game: RunningGame) -> None:
    """Options anywhere but under `Options:` would be ignored, and another game played."""
    for header in head.unknown:
        if (name := header.key.lower().replace(" ", "_")) in game.setup.options:
            raise RecordError(
                header.line, f"{header.key} is an option. Write it as 'Options: {name}=...'."
            )
    if "options" in head.known:
        return
    unknown = ((header.line, header.value) for header in head.unknown)
    for number, text in (*head.title.items(), *unknown):
        name, equals, _ = text.partition("=")
        if equals and name.strip().lower() in game.setup.options:
            raise RecordError(
                number, f"{quoted(text)} sets options. Start the line with 'Options:'."
            )


def _refuse_moves_in_head(head: _Head, game: RunningGame) -> None:
    """A move mistaken for a title or a header would be dropped without a word."""
    for number, line in head.title.items():
        if _reads_as_move(game, line):
            raise RecordError(number, "This move comes before the headers. Put them first.")
    names = {name.lower() for name in game.setup.names}
    for header in head.unknown:
        if header.key.lower() in names and _reads_as_move(game, header.value):
            raise RecordError(header.line, f"Write the move without {quoted(header.key + ':')}.")
        if header.value and _reads_as_move(game, f"{header.key}: {header.value}"):
            raise RecordError(header.line, "This move looks like a header. Leave out its colon.")


def _reads_as_move(game: RunningGame, line: str) -> bool:
    try:
        game.setup.definition.notation.read_line(game.state, split_comment(line)[0], True)
    except IllegalAction as refusal:
        return not isinstance(refusal, UnreadableAction)
    return True


def _play_moves(
    game: RunningGame, lines: list[str], start: int, proof: Proof | None
) -> list[Comment]:
    notation = game.setup.definition.notation
    last = next((n for n in range(len(lines), start, -1) if split_comment(lines[n - 1])[0]), 0)
    comments = []
    for number, line in enumerate(lines[start:], start + 1):
        move, comment = split_comment(line)
        if move:
            try:
                for step in notation.read_line(game.state, move, number == last):
                    if proof and len(game.steps) >= proof.inherited:
                        _check_outcome(game, step, proof.seed, number)
                    game.advance(step)
            except IllegalAction as refusal:
                if read_header(number, line) is not None:
                    raise RecordError(
                        number,
                        f"{quoted(line)} looks like a header, but line {start + 1} has begun the "
                        "moves. Headers go first, and a file holds one game.",
                    ) from None
                raise RecordError(number, str(refusal)) from None
        if comment is not None:
            comments.append(Comment(len(game.steps), comment, on_own_line=not move))
    return comments


def _check_outcome(game: RunningGame, step: Step, seed: int, line: int) -> None:
    outcome = game.next_outcome(seed)
    if step.seat is None and outcome not in (None, step.action):
        raise RecordError(line, f"The seed gives {outcome} here, not {step.action}.")
