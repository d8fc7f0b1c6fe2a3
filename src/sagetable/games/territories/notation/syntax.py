"""Reading and writing steps: a line is a seat and its decision, or an outcome of chance."""

import re
from collections.abc import Callable
from enum import StrEnum
from typing import TypeVar

from sagetable.core.errors import UnreadableAction, quoted
from sagetable.core.messages import listed, msg
from sagetable.core.steps import Action, Seat, Step, Turn
from sagetable.games.territories.rules.components.cards import Card
from sagetable.games.territories.rules.components.pieces import ELEMENTS, Element, Piece, seat_label
from sagetable.games.territories.rules.geometry.measuring import Point
from sagetable.games.territories.rules.model import actions as a
from sagetable.games.territories.rules.model.state import State

E = TypeVar("E", bound=StrEnum)

_SEAT = re.compile(r"p([1-9])")
_NUMBER = re.compile(r"-?[0-9]{1,6}")
_DECIMAL = re.compile(r"[0-9]\.[0-9]")
_SEPARATORS = str.maketrans({**dict.fromkeys(",;:.()", " "), **dict.fromkeys("_\u2013\u2014", "-")})


class _Words:
    """The words of an action, read from the left. A wrong one raises `ValueError`."""

    def __init__(self, text: str) -> None:
        self._left = text.lower().translate(_SEPARATORS).split()[::-1]

    def __bool__(self) -> bool:
        return bool(self._left)

    def peek(self) -> str:
        return self._left[-1] if self._left else ""

    def skip(self, word: str) -> bool:
        if self.peek() != word:
            return False
        self._left.pop()
        return True

    def take(self) -> str:
        return self._left.pop() if self._left else ""

    def one_of(self, choices: type[E]) -> E:
        return choices(self.take())

    def seat(self) -> Seat:
        return int(self._match(_SEAT)[1]) - 1

    def piece(self) -> Piece:
        return Piece(self.seat(), self.one_of(Element))

    def two_pieces(self) -> tuple[Piece, Piece]:
        one, other = sorted((self.piece(), self.piece()))
        return one, other

    def point(self) -> Point:
        return int(self._match(_NUMBER)[0]), int(self._match(_NUMBER)[0])

    def after(self, word: str) -> "_Words":
        """Skip this word if it is next, so that writing it is optional."""
        self.skip(word)
        return self

    def _match(self, pattern: re.Pattern[str]) -> re.Match[str]:
        if match := pattern.fullmatch(self.take()):
            return match
        raise ValueError


def _attack(words: _Words) -> a.Attack:
    striker, target = words.one_of(Element), words.piece()
    skill = words.after("with").one_of(a.Skill) if words else None
    pausing = words.piece() if skill is a.Skill.PAUSE else None
    return a.Attack(
        striker, target, skill, pausing, words.seat() if skill is a.Skill.PEEK else None
    )


def _deploy(words: _Words) -> a.Deploy:
    placed = [(words.one_of(Element), words.point())]
    while words:
        placed.append((words.one_of(Element), words.point()))
    if len(spots := dict(placed)) < len(placed):
        raise ValueError
    return a.Deploy(tuple(map(spots.get, ELEMENTS)))


def _move(words: _Words) -> a.Move:
    element, corners = words.one_of(Element), [words.point()]
    while words:
        corners.append(words.point())
    return a.Move(element, tuple(corners))


# By first word: its rule, an example, and how the rest is read.
_FORMS: dict[str, tuple[str, str, Callable[[_Words], Action]]] = {
    "deploy": (
        "T11",
        "wind 60,190 fire 110,180 water 150,150 earth 180,110 thunder 190,60",
        _deploy,
    ),
    "throw": ("T12", "rock", lambda w: a.Throw(w.one_of(a.Gesture))),
    "attack": ("T17", "fire p2.wind with burn", _attack),
    "double-attack": (
        "T17",
        "fire p2.wind p2.earth with attack",
        lambda w: a.DoubleAttack(w.one_of(Element), w.two_pieces(), w.after("with").one_of(Card)),
    ),
    "torrent": (
        "T17",
        "p2.wind reviving p1.fire",
        lambda w: a.Torrent(w.piece(), w.after("reviving").piece()),
    ),
    "block": ("T17", "p2", lambda w: a.Block(w.seat())),
    "anti-block": ("T17", "p2 on p1", lambda w: a.AntiBlock(w.seat(), w.after("on").seat())),
    "revive": ("T17", "p1.fire", lambda w: a.Revive(w.piece())),
    "pause": ("T17", "p2", lambda w: a.Pause(w.seat())),
    "swap": (
        "T17",
        "p2",
        lambda w: a.SimpleAction.SWAP_PIECES if w.skip("pieces") else a.SwapCards(w.seat()),
    ),
    "return": ("T6", "fire 120,120", lambda w: a.Return(w.one_of(Element), w.point())),
    "exchange": ("T18", "p1.earth p2.fire", lambda w: a.Exchange(w.two_pieces())),
    "give": ("T8", "block", lambda w: a.Give(w.one_of(Card))),
    "move": ("T3", "wind 200,150 230,180", _move),
    "push": ("T23", "p2.fire", lambda w: a.Push(w.piece())),
    "burn": ("T23", "p2.fire", lambda w: a.Burn(w.piece())),
    "steal": ("T23", "p2", lambda w: a.Steal(w.seat())),
    "partner": ("T24", "p2", lambda w: a.Partner(w.seat())),
    "draw": ("T10", "p1 block", lambda w: a.Drawn(w.seat(), w.one_of(Card))),
    "turn-up": ("T13", "block", lambda w: a.TurnedUp(w.one_of(Card))),
    "random-card": ("T8", "block", lambda w: a.RandomCard(w.one_of(Card))),
    "throw-off": ("T12", "p2", lambda w: a.ThrowOffResult(w.seat())),
    "lightning": ("T24", "p2.fire", lambda w: a.Lightning(w.piece())),
    "dice": ("T23", "win", lambda w: a.FlameDice(f"dice {w.take()}")),
}
_WORDS = {str(word): word for word in a.SimpleAction}
_ARGUMENTS = "|".join(["p[1-4]", *Element, *Card, *a.Gesture, "pieces", "win", "lose"])
_LIKE_A_MOVE = re.compile(
    rf"""\b(?:{"|".join(_FORMS)})\W++(?:{_ARGUMENTS})\b
    | \b(?:{"|".join(map(re.escape, _WORDS))})$
    | ^p[1-4]\s""",
    re.VERBOSE,
)


def read_action(text: str) -> Action:
    """
    >>> str(read_action("Attack Fire  P2.Wind with Burn"))
    'attack fire p2.wind with burn'
    """
    return _read(_Words(text), text)


def read_line(state: State, line: str, is_last: bool) -> list[Step]:
    words = _Words(line)
    seat = words.seat() if _SEAT.fullmatch(words.peek()) else None
    return [Step(seat, _read(words, line))]


def write_step(step: Step) -> str:
    return str(step.action) if step.seat is None else f"{seat_label(step.seat)} {step.action}"


def starts_line(step: Step) -> bool:
    return True


def turn_of(state: State, step: Step) -> Turn:
    seat = step.action.seat if isinstance(step.action, a.Drawn) else step.seat
    return Turn(seat, round=state.position.round)


def colours(state: State) -> tuple[str, ...]:
    return ()


def resembles_move(text: str) -> bool:
    """
    >>> [resembles_move(text) for text in ("Red: deploy wind 60", "p1 pas", "Result: a draw")]
    [True, True, False]
    """
    return _LIKE_A_MOVE.search(text.lower()) is not None


def _read(words: _Words, text: str) -> Action:
    if _DECIMAL.search(text):  # or 100.50,100.60 would read as two corners
        raise UnreadableAction(
            "T3", msg("Cannot read {text}. Lengths are whole millimetres.", text=quoted(text))
        )
    verb = words.take()
    if verb in _WORDS and not words:
        return _WORDS[verb]
    if verb not in _FORMS:
        examples = listed(["pass", "block p2", "attack fire p2.wind", "move wind 200,150"])
        raise UnreadableAction(
            "T15",
            msg(
                "Cannot read {text}. Actions look like {examples}.",
                text=quoted(text),
                examples=examples,
            ),
        )
    rule, arguments, read_rest = _FORMS[verb]
    example = f"{verb} {arguments}"
    try:
        action = read_rest(words)
        if not words:
            return action
    except ValueError:
        pass
    raise UnreadableAction(
        rule,
        msg(
            "Cannot read {text}. Write it like: {example}.",
            text=quoted(text),
            example=example,
        ),
    )
