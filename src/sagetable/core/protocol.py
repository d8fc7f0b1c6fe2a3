"""What a game supplies. Each protocol is met by one module of the game's package.

A state is immutable plain data. At any moment it waits for chance (`odds`), waits for one or more
seats (`to_act`), or is over (`winner`).
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from sagetable.core.chance import Odds
from sagetable.core.companion import Companion
from sagetable.core.events import Event
from sagetable.core.graphics.figures import Figure
from sagetable.core.graphics.kit import Kit
from sagetable.core.graphics.shapes import Diagram, Picture
from sagetable.core.handicaps import Handicaps
from sagetable.core.lessons import Lesson
from sagetable.core.options import Option, Options, Preset
from sagetable.core.planning import Planning
from sagetable.core.steps import Action, Json, Seat, Step, Turn


class View(Protocol):
    """All that one seat, or a spectator, may know."""

    @property
    def game(self) -> str:
        """The game's name."""

    @property
    def seat(self) -> Seat | None:
        """Whose view it is; `None` for a spectator."""

    def actions(self) -> list[Action]:
        """The seat's legal actions, or a varied finite set where there are too many to list."""

    def to_json(self) -> dict[str, Any]:
        """The view as plain data."""


StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT", bound=View)
StateIn = TypeVar("StateIn", contravariant=True)
ViewIn = TypeVar("ViewIn", bound=View, contravariant=True)


class Rules(Protocol[StateT, ViewT]):
    """The rules, as pure functions of a state."""

    def opening(self, players: int, options: Options) -> StateT: ...

    def odds(self, state: StateT) -> Odds | None:
        """What chance can do now, or `None` if it is not chance's move."""

    def to_act(self, state: StateT) -> tuple[Seat, ...]:
        """The seats that owe a decision. A seat goes on owing it until it answers."""

    def winner(self, state: StateT) -> Seat | None: ...

    def apply(self, state: StateT, step: Step) -> tuple[StateT, Sequence[Event]]:
        """The next state and the events caused. An illegal step raises `IllegalAction`."""

    def advance(self, state: StateT, step: Step) -> StateT:
        """Like `apply`, but faster, since it makes no events."""

    def view(self, state: StateT, seat: Seat | None) -> ViewT: ...

    def idle_action(self, view: ViewT) -> Action | None:
        """The way to pass, wait or decline; `None` if this decision cannot be declined."""

    def sample(self, view: ViewT, random: Random) -> StateT:
        """A state that the view fits, with whatever it hides drawn at random."""

    def keeps_secrets(self, state: StateT) -> bool:
        """Whether the record so far would tell someone what they may not yet know."""


class Notation(Protocol[StateIn]):
    """How actions are typed and written in records. Notation is never translated."""

    def read_action(self, text: str) -> Action:
        """The inverse of `str(action)`, forgiving of case and spacing. Raises `IllegalAction`."""

    def read_line(self, state: StateIn, line: str, is_last: bool) -> Sequence[Step]:
        """The steps on a record's line. Only the last line may stop part-way."""

    def write_step(self, step: Step) -> str: ...

    def starts_line(self, step: Step) -> bool:
        """Whether a record writes this step on a new line."""

    def turn_of(self, state: StateIn, step: Step) -> Turn:
        """Whose line begins with this step, for checking a label in front of it."""

    def colours(self, state: StateIn) -> Sequence[str]:
        """The names of the colours in play, by which a line may be labelled."""

    def resembles_move(self, text: str) -> bool:
        """Whether the text seems to hold a move, even a mistyped one."""


class Narrator(Protocol[ViewIn]):
    """Messages for people, given the seats' names."""

    def describe(self, event: Event, names: Sequence[str]) -> str: ...

    def question(self, view: ViewIn, names: Sequence[str]) -> str:
        """The decision that the view's seat owes."""

    def how_to_answer(self, view: ViewIn) -> str:
        """What to type for that decision."""

    def menu(self, view: ViewIn, names: Sequence[str]) -> Sequence[tuple[str, Action]]:
        """Labelled actions to pick by number; none where typing one is as quick."""

    def summary(self) -> str:
        """The rules in a few paragraphs."""


class Drawing(Protocol[ViewIn]):
    def diagram(self, view: ViewIn, names: Sequence[str]) -> Diagram:
        """The view as text, for a terminal."""

    def picture(self, view: ViewIn, names: Sequence[str]) -> Picture:
        """The view as shapes, for notebooks and rendered frames."""


class Pointing(NamedTuple):
    """Where a player is pointing, in a game whose pieces can go anywhere."""

    piece: str
    to: tuple[int, int]
    via: Sequence[tuple[int, int]]  # corners fixed by hand
    placed: Mapping[str, tuple[int, int]]  # other pieces, put down as part of the same decision


def _label_by_notation(view: View, action: Action, names: Sequence[str]) -> dict[str, Any]:
    return {"label": str(action)}


@dataclass(frozen=True, kw_only=True)
class Definition(Generic[StateT, ViewT]):
    """One game, as the layers above see it. A game may leave out any field that has a default.

    Where a function takes a `Sequence[str]`, that is the players' names by seat.
    """

    name: str  # its identifier in records, commands and addresses
    package: str  # the game's folder, by its import name, where the registry finds its other parts
    title: str
    blurb: str
    players: range
    ending_rule: str  # cited when someone acts after a resignation
    rules: Rules[StateT, ViewT]
    notation: Notation[StateT]
    narrator: Narrator[ViewT]
    drawing: Drawing[ViewT]

    version: int = 1  # rises only when the same record would play out differently
    always_ends: bool = False  # whatever the options and the play; if not, bots alone may give up
    options: Sequence[Option] = ()
    presets: Sequence[Preset] = ()
    # For a game whose log or summary depends on the players and the options. See `Setup.narrator`.
    narrator_for: Callable[[int, Options], Narrator[ViewT]] | None = None
    lessons: Sequence[Lesson] = ()
    figures: Callable[[], Mapping[str, Figure]] = dict  # the rulebook's, by name
    # The print-and-play kit. An empty name is left blank, to be written in.
    kit: Callable[[Sequence[str], Options], Kit] | None = None
    # The board as the house rules make it, for the workshop, given the number of players.
    overview: Callable[[int, Options], Picture] | None = None
    # Follows a game at a real table. Its pictures are in the game's `web/companion/`.
    companion: Companion | None = None
    handicaps: Handicaps | None = None
    planning: Planning[ViewT] | None = None
    # Each level's fixed rating, which anchors the scale. Only these bots can play a rated game.
    bot_ratings: Mapping[str, int] = field(default_factory=dict)
    # Reads the abbreviations that the terminal accepts besides the notation.
    read_shorthand: Callable[[str, ViewT, Sequence[str]], Action] | None = None

    # What the page needs to offer the view's decision. It is sent as a prompt's `guide`.
    prompt_details: Callable[[ViewT, Sequence[str]], Json] = lambda view, names: None
    # What the page needs to word and draw the rules in force, given the number of players.
    rule_details: Callable[[int, Options], Json] = lambda players, options: None
    # The `label` of an action not yet played, and what the page needs to draw it (its `sketch`).
    describe_action: Callable[[ViewT, Action, Sequence[str]], dict[str, Any]] = _label_by_notation
    # What would happen if the player let go of a piece where they are pointing.
    preview: Callable[[ViewT, Pointing], Json] | None = None
    glossary: Json = None  # the game's wording, such as its cards', under the usual rules

    # Whether the game is played on a real board, which the table only follows.
    has_real_board: Callable[[Options], bool] = lambda options: False
    # Whether the open decision reports something done at a real board, so people make it for a bot.
    is_left_to_people: Callable[[StateT, Options], bool] = lambda state, options: False


AnyDefinition = Definition[Any, Any]
