"""Train an agent for The Sage of Territories against `random`, save it, and test it.

python examples/train_territories_agent.py

Then seat it, from the same folder:

sagetable match territories --seats examples.train_territories_agent:Agent,random

The agent reads each action as a few tags, such as `revive`, `revive own` and `move front`. A
tag has one weight for each of a few facts about the position, and an action's score is the sum over
its tags. REINFORCE learns the weights from wins, and from the pieces won and lost on the way.
"""

import argparse
import json
import re
from collections import defaultdict
from functools import cache
from math import sqrt
from pathlib import Path

import numpy as np

import sagetable

SAVED = Path(__file__).with_name("territories_agent.json")
VERSION = 2  # of the action numbers
LEARNING_RATE, DISCOUNT, GAMES_AN_UPDATE = 0.1, 0.8, 4
ELEMENTS = ("wind", "fire", "water", "earth", "thunder")
FACTS, FAR = 5, 600


def lead(fields):
    pieces = fields["on_table"].sum(axis=1)  # row 0 of a field is the agent's own seat
    return pieces[0] - pieces[1:].max()


def gaps(fields):
    """How far each of the agent's pieces is from the nearest enemy, up to `FAR`."""
    on_table = fields["on_table"].astype(bool)
    apart = np.linalg.norm(fields["at"][0][:, None] - fields["at"][1:][on_table[1:]], axis=2)
    return np.where(on_table[0], apart.min(axis=1, initial=FAR), FAR)


def facts(fields):
    """What the agent knows of a position."""
    gap, has_attack = gaps(fields).min() / FAR - 0.5, fields["known"][0, 0] > 0
    return np.array([1, lead(fields) / 3, gap, has_attack, fields["strike"][1:].any()])


@cache
def tags_of(meaning, front):
    """An action's tags. `front` is the element of the piece that is nearest to an enemy."""
    verb, *words = re.sub(r"p[2-9]\S*", "enemy", re.sub(r"p1\S*", "own", meaning)).split()
    if verb == "move":
        aim = " ".join(words[1:]).removesuffix(" with gust")
        words = ["front" if words[0] == front else "rear", aim if " " in aim else "by compass"]
    return [verb, *(f"{verb} {word}" for word in dict.fromkeys(words))]


def score(weights, encoder, observation, mask):
    """The legal numbers, the tags of each, the position's facts, and each number's score."""
    numbers, fields = np.flatnonzero(mask), encoder.fields(observation)
    known, front = facts(fields), ELEMENTS[gaps(fields).argmin()]
    # Numbers count seats from the player's own, so seat 0's meanings serve for every seat.
    tags = [tags_of(encoder.action_meaning(0, number), front) for number in numbers]
    worth = {tag: weights[tag] @ known for tag in {tag for each in tags for tag in each}}
    return numbers, tags, known, np.array([sum(map(worth.get, each)) for each in tags])


def blank_weights():
    return defaultdict(lambda: np.zeros(FACTS))


def practise(env, weights, random):
    """Play one game. For each decision: the facts, each tag's gradient, and the return."""
    observation, _ = env.reset(seed=int(random.integers(2**32)))
    encoder, decisions, rewards, is_over = env.encoder, [], [], False
    while not is_over:
        numbers, tags, known, scores = score(weights, encoder, observation, env.action_masks())
        odds = np.exp(scores - scores.max())
        odds /= odds.sum()
        choice, surprises = random.choice(len(odds), p=odds), defaultdict(float)
        for index, each in enumerate(tags):
            for tag in each:
                surprises[tag] += (index == choice) - odds[index]
        before = lead(encoder.fields(observation))
        observation, reward, terminated, truncated, _ = env.step(numbers[choice])
        decisions.append((known, surprises))
        rewards.append(reward + lead(encoder.fields(observation)) - before)
        is_over = terminated or truncated
    later = 0.0
    for (known, surprises), reward in zip(decisions[::-1], rewards[::-1], strict=True):
        later = reward + DISCOUNT * later
        yield known, surprises, later


def train(games, seed):
    env = sagetable.gymnasium.env("territories", opponent="random", version=VERSION)
    random, weights, squares = np.random.default_rng(seed), blank_weights(), blank_weights()
    for played in range(0, games, GAMES_AN_UPDATE):
        print(f"\rTraining: {played} of {games} games", end="", flush=True)
        batch = [each for _ in range(GAMES_AN_UPDATE) for each in practise(env, weights, random)]
        known, surprises, returns = map(np.array, zip(*batch, strict=True))
        advantages = returns - known @ np.linalg.lstsq(known, returns)[0]  # a linear baseline
        gradients = blank_weights()
        for step, by_tag in zip(advantages[:, None] * known, surprises, strict=True):
            for tag, surprise in by_tag.items():
                gradients[tag] += surprise * step
        for tag, gradient in gradients.items():  # AdaGrad, so that rare tags learn too
            squares[tag] += gradient**2
            weights[tag] += LEARNING_RATE * gradient / np.sqrt(squares[tag] + 1)
    print(f"\rTrained on {games} games, and saved {SAVED}")
    SAVED.write_text(json.dumps({tag: weights[tag].round(4).tolist() for tag in sorted(weights)}))


class Agent:
    """The trained agent as a bot. It plays with any number of players."""

    def __init__(self):
        if not SAVED.exists():
            raise FileNotFoundError(f"There is no {SAVED.name} yet. Run {__file__} to train it.")
        self.weights = blank_weights()
        self.weights |= {tag: np.array(row) for tag, row in json.loads(SAVED.read_text()).items()}

    def choose(self, view):
        encoder = sagetable.encoder(view, version=VERSION)
        numbers, _, _, scores = score(self.weights, encoder, *encoder.encode(view))
        return encoder.decode(view, numbers[scores.argmax()])


def beats_random(seed):
    """One ordinary game against the `random` bot. The seats alternate."""
    game, my_seat = sagetable.new_game("territories", seed=seed), seed % 2
    bots = {my_seat: Agent(), 1 - my_seat: sagetable.new_bot("random", seed)}
    while not game.is_over:
        seat = game.to_act[0]
        game.play(seat, bots[seat].choose(game.view(seat)))
    return game.winner == my_seat


def wilson_interval(wins, games, z=1.96):
    spread = z * sqrt(wins * (games - wins) / games + z * z / 4)
    return [(wins + z * z / 2 + side * spread) / (games + z * z) for side in (-1, 1)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--train", type=int, default=1000, help="games to learn from")
    parser.add_argument("--games", type=int, default=400, help="to test on")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    train(given.train, given.seed)
    if games := given.games:
        wins = sum(map(beats_random, range(games)))
        low, high = wilson_interval(wins, games)
        print(f"Won {wins} of {games} games against random: {wins / games:.1%}", end=" ")
        print(f"(95% interval {low:.1%} to {high:.1%})")
