"""What the conformance suite needs to know about each game. A new game adds an entry here."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from sagetable.core.events import Moment
from sagetable.core.protocol import View
from sagetable.core.setup import Setup
from sagetable.core.steps import Action
from tests.conformance import territories


@dataclass(frozen=True, kw_only=True)
class Adapter:
    random_options: Callable[[Random], dict[str, object]]
    check_moment: Callable[[Setup, Moment], None]  # asserts the game's own invariants
    always_ends: Callable[[Setup], bool]  # if not, random play is cut short
    longest_game: int  # in steps
    lists_every_action: bool  # if so, whatever is not listed must be refused
    playthroughs: Mapping[str, tuple[Sequence[str], Mapping[str, object]]]  # names and options
    check_game: Callable[[Setup, Sequence[Moment]], None] | None = None  # those that span steps
    choose: Callable[[View, Random], Action] = lambda view, random: random.choice(view.actions())


def _stones_options(random: Random) -> dict[str, object]:
    values = {
        "captures": ["auto", "claim"],
        "colours": [1, 2],
        "wrap": ["all", "rows", "none"],
        "rows": range(4, 10),
        "stones": range(1, 21),
        "fallback_bonus": [True, False],
        "dice": ["rolled", "entered", "all-entered"],
    }
    return {name: random.choice(each) for name, each in values.items() if random.random() < 0.7}


def _stones_are_conserved(setup: Setup, moment: Moment) -> None:
    view = setup.definition.rules.view(moment.state, None).to_json()
    on_board = Counter(view["board"].values())
    for colour, left in enumerate(view["supply"]):
        assert left >= 0
        assert left + on_board[colour] == setup.options["stones"]
    rows = "abcdefghi"[: setup.options["rows"]]
    assert all(column in "3456789" and row in rows for column, row in view["board"])
    assert (view["winner"] is not None) == (0 in view["supply"])


def _stones_fit_easily(setup: Setup) -> bool:
    """With many stones on few rows, the board is wiped before any colour runs out."""
    return setup.options["stones"] <= setup.options["rows"] + 1


ADAPTERS = {
    "stones": Adapter(
        random_options=_stones_options,
        check_moment=_stones_are_conserved,
        always_ends=_stones_fit_easily,
        longest_game=20_000,
        lists_every_action=True,
        playthroughs={
            "usual": (["Ann", "Bo"], {}),
            "crowded": (
                ["Ann", "Bo", "Cy", "Di"],
                {"rows": 4, "stones": 8, "captures": "claim", "fallback_bonus": False},
            ),
            "real-dice": (["Ann", "Bo", "Cy"], {"dice": "entered", "wrap": "rows", "stones": 5}),
        },
    ),
    "territories": Adapter(
        random_options=territories.random_house_rules,
        check_moment=territories.check_moment,
        check_game=territories.check_game,
        choose=territories.choose,
        always_ends=lambda setup: True,
        longest_game=5_000,
        lists_every_action=False,
        playthroughs={
            "duel": (["Ann", "Bo"], {"rounds": 10}),
            "house-rules": (
                ["Ann", "Bo", "Cy"],
                {"rounds": 4, "throws": "played", "events": "pile", "props": "375/375/60"},
            ),
        },
    ),
}
