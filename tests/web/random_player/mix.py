"""What a seed stands for: a game, its seats and house rules, and the screens it is played on."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

NAMES = ("Ann", "Bo", "Cy", "Di", "Eve", "Flo")
SIZES = ((1280, 800), (1024, 768), (768, 1024), (390, 844), (360, 640), (320, 568), (640, 360))
_WIDEST_TOUCH_SCREEN = 800
_FULL_LENGTH_SHARE = 0.01
_SPEEDS = {"instant": 12, "fast": 4, "normal": 3, "slow": 1}
_BOTS = {"random": 10, "novice": 10, "adept": 3}  # any other level has a weight of 1
_TIMERS = {None: 14, 6: 3, 10: 1, 45: 2}
_HEAD_START_SHARE = 0.5  # of the tables without friends, which alone can play on from a record
# Options that set a game's length: the values that keep it short, and those for a head start.
_SHORT = {"stones": (1, 2, 2, 3, 3, 4), "rounds": (1, 1, 1, 2, 2, 2, 3)}
_LONGER = {"stones": (5, 6, 8, 10), "rounds": (5, 6, 7, 8, 9, 10, 12)}
_SMALLEST_LENGTH = 50  # a smaller default is a count, and most counts are kept low
_FEW = 10
# Who the seats after the host's may be. `me` is a person at the host's screen, `open` a friend.
_COMPANIES = (
    ("bot",),
    ("me",),
    ("me", "me", "bot"),
    ("open", "open", "bot"),
    ("me", "open", "bot"),
)


class Device(NamedTuple):
    size: tuple[int, int] = SIZES[0]
    speed: str = "instant"
    motion: bool = False

    @property
    def touch(self) -> bool:
        return self.size[0] <= _WIDEST_TOUCH_SCREEN


class Mix(NamedTuple):
    seed: int
    game: str
    seats: list[str]
    options: dict
    timer: int | None = None
    devices: tuple[Device, ...] = (Device(),)  # the host's, and then one for each friend
    decisions_left: int | None = None  # if set, it is played on from so near the end of a record

    @property
    def names(self) -> list[str | None]:
        return [
            name if seat == "me" else None for name, seat in zip(NAMES, self.seats, strict=False)
        ]


def weighted(rng: Random, weights: dict):
    return rng.choices(list(weights), list(weights.values()))[0]


def mixes(seed: int, catalogue: dict, has_friends: bool) -> Iterator[Mix]:
    """One after another, because the server may refuse a mix's house rules."""
    rng = Random(f"mix {seed}")
    game = rng.choice(catalogue["games"])
    bots = {bot["name"]: _BOTS.get(bot["name"], 1) for bot in catalogue["bots"]}
    players = weighted(rng, {count: 1 / (count - 1) for count in game["players"]})
    company = rng.choice([each for each in _COMPANIES if has_friends or "open" not in each])
    kinds = ["me", *(rng.choice(company) for _ in range(players - 1))]
    rng.shuffle(kinds)
    seats = [weighted(rng, bots) if kind == "bot" else kind for kind in kinds]
    devices = tuple(
        Device(rng.choice(SIZES), weighted(rng, _SPEEDS), motion=rng.random() < 0.1)
        for _ in range(1 + seats.count("open"))
    )
    timer, lengths, decisions_left = weighted(rng, _TIMERS), _SHORT, None
    if rng.random() < _FULL_LENGTH_SHARE:
        lengths = {}
    elif "open" not in seats and rng.random() < _HEAD_START_SHARE:
        lengths, decisions_left = _LONGER, rng.randint(5, 20)
    while True:
        options = dict(_house_rules(rng, game["options"], players, lengths))
        yield Mix(seed, game["name"], seats, options, timer, devices, decisions_left)


def _house_rules(rng: Random, options: list[dict], players: int, lengths: dict):
    for option in options:
        name = option["name"]
        if name in _SHORT:
            if lengths:
                yield name, rng.choice(lengths[name])
        elif players in option["players"] and rng.random() < 0.5:
            yield name, _VALUES[option["kind"]](rng, option, players)


def _deck(rng: Random, option: dict, _players: int) -> object:
    if rng.random() < 0.3:
        return int(rng.choice(list(option["decks"])))
    return {card["name"]: rng.choice((0, 1, 2, 4, 8)) for card in option["cards"]}


def _props(rng: Random, option: dict, players: int) -> object:
    side = option["tables"][str(players)]["side"]
    return [
        [rng.randint(0, side), rng.randint(0, side), rng.randint(*option["radii"])]
        for _ in range(rng.randint(1, 3))
    ]


def _without(rng: Random, option: dict, players: int) -> object:
    seats = ["", *(f"p{seat + 1}." for seat in range(players))]
    things = rng.sample(option["things"], rng.randint(1, 6))
    return "+".join(rng.choice(seats) + thing["name"] for thing in things)


def _number(rng: Random, option: dict, players: int) -> object:
    least = option.get("min_by_players", {}).get(str(players), option["min"])
    usual, most = option["defaults"][str(players)], option["max"]
    if usual < _SMALLEST_LENGTH:
        return rng.randint(least, most if most <= _FEW else least + 5)
    return rng.choice([least, max(least, usual // 2), min(most, usual * 2), most])


_VALUES = {
    "choice": lambda rng, option, _: rng.choice(option["choices"])["value"],
    "number": _number,
    "deck": _deck,
    "props": _props,
    "without": _without,
}
