"""Seeded games played by number, shared by the tests of the environments."""

import re
from collections import defaultdict
from functools import cache
from random import Random

from sagetable.rl.environment_spec import checked_spec
from sagetable.rl.episode import Episode, EpisodeLimits
from tests.conformance.territories import random_house_rules

_CLOSING = re.compile("towards|to 75|close to")
EVERY_TABLE = [("stones", n) for n in range(2, 7)] + [("territories", n) for n in range(2, 5)]
_EVENTFUL = "elemental-fusion:3+storm-surge:2+thunder-judgment:2+swap:8+attack:12"
VARIANTS = {
    "stones": [
        (2, {}),
        (2, {"colours": 1, "wrap": "none", "captures": "claim"}),
        (2, {"captures": "claim", "rows": 5, "stones": 6}),
        (3, {"rows": 4, "stones": 7, "fallback_bonus": False, "dice": "entered"}),
        (4, {"wrap": "rows", "captures": "claim", "stones": 7}),
        (5, {"stones": 1}),
        (6, {}),
    ],
    "territories": [
        (2, {"fire": "dice", "hands": "open", "deck": 40, "reshuffles": 3}),
        (2, {"throws": "played", "props": "300/300/40+200/400/25", "deck": "block:20+attack:20"}),
        (3, {"events": "pile", "forcing": False, "tiebreak": "throw"}),
        (3, {"deck": "attack:30+block:4+anti-block:2+revive:10+double-attack:8", "rounds": 30}),
        (4, {"throws": "played", "deck": _EVENTFUL, "rounds": 16}),
    ],
}


def lively_choice(meanings: dict[int, str], random: Random) -> int:
    """Kinds of action are equally likely and moves close in, or else the clans seldom meet."""
    by_verb = defaultdict(list)
    for number, meaning in meanings.items():
        by_verb[meaning.split()[0]].append(number)
    if "move" in by_verb and random.random() < 0.8:
        closing = [n for n in by_verb["move"] if _CLOSING.search(meanings[n])]
        return random.choice(closing or by_verb["move"])
    return random.choice(random.choice(list(by_verb.values())))


def next_number(episode: Episode, random: Random) -> int:
    if episode.seat is None:
        numbers, odds = zip(*episode.odds(), strict=True)
        return random.choices(numbers, odds)[0]
    meaning = episode.encoding.meaning
    return lively_choice({n: meaning(episode.seat, n) for n in episode.legal}, random)


@cache
def games_of(game: str) -> list[list[Episode]]:
    """Every moment of two games of each variant."""
    return [
        _played(checked_spec(game, players, options, 1), Random(seed))
        for seed, (players, options) in enumerate(2 * VARIANTS[game])
    ]


def house_rules(seed: int) -> tuple[int, dict[str, object]]:
    """The players and options of a short game of Territories, with any option changed."""
    return 2 + seed % 3, {**random_house_rules(Random(seed)), "rounds": 6}


@cache
def house_rule_game(seed: int, version: int) -> list[Episode]:
    return _played(checked_spec("territories", *house_rules(seed), version), Random(seed))


def _played(spec, random: Random) -> list[Episode]:
    moments = [Episode.opening(spec, EpisodeLimits(2000, 10_000))]
    while not moments[-1].is_over:
        moments.append(moments[-1].after(next_number(moments[-1], random)))
    return moments


def kind_of(moment: Episode) -> str:
    """What the game waits for."""
    seen = moment.view(None).to_json()
    return seen.get("decision") or seen["phase"]


@cache
def varied_moments(game: str, each: int) -> list[Episode]:
    """Up to so many moments of each kind from each game."""
    chosen, random = [], Random(0)
    for moments in games_of(game):
        by_kind = defaultdict(list)
        for moment in moments:
            by_kind[kind_of(moment)].append(moment)
        for alike in by_kind.values():
            chosen += random.sample(alike, min(each, len(alike)))
    return chosen


def play_on(env, random: Random, steps: int = 10**6) -> list:
    """Step a PettingZoo environment, and list all that its agents were shown."""
    shown = []
    for agent in env.agent_iter(steps):
        seen, reward, terminated, truncated, _ = env.last()
        legal = seen["action_mask"].nonzero()[0].tolist()
        shown.append((agent, seen["observation"].tolist(), legal, reward, terminated, truncated))
        meanings = {number: env.action_meaning(agent, number) for number in legal}
        env.step(None if terminated or truncated else lively_choice(meanings, random))
    return shown
