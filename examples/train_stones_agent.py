"""Train a two-player Sage Stones agent from wins and losses alone, then test it on fresh games.

python examples/train_stones_agent.py

The agent is one table. From a cell it looks along each of the eight lines, looks up the pattern of
the next four cells, and adds up the eight scores. REINFORCE learns the table.
"""

import argparse
from itertools import product

import numpy as np

import sagetable
import sagetable.batched

BATCH, SIGHT, LEARNING_RATE = 512, 4, 0.02
KINDS = 4  # of cell: empty, the colour to play, its owner's other colour, the opponent's
PATTERNS = KINDS**SIGHT
OFF_BOARD = 63


def line(column, row, across, down):
    cells = (((column + n * across) % 7, row + n * down) for n in range(1, SIGHT + 1))
    return [9 * c + r if 0 <= r < 9 else OFF_BOARD for c, r in cells]


WAYS = [way for way in product((-1, 0, 1), repeat=2) if any(way)]
LINES = np.array([[[line(c, r, *way) for way in WAYS] for r in range(9)] for c in range(7)])


def look(table, fields, masks):
    """For each game: the nine cells of the rolled column, their lines' patterns, their scores."""
    games, column = np.arange(len(masks)), fields["column"].argmax(axis=1)
    kinds = np.where(fields["mine"], 2, 3) - fields["to_play"]
    board = np.einsum("gcxy,gc->gxy", fields["stones"], kinds).reshape(-1, 63)
    board = np.pad(board, [(0, 0), (0, 1)])  # off the board counts as empty
    patterns = board[games[:, None, None, None], LINES[column]] @ KINDS ** np.arange(SIGHT)
    cells = 9 * column[:, None] + np.arange(9)
    scores = np.where(masks[games[:, None], cells], table[patterns].sum(axis=2), -np.inf)
    return cells, patterns, scores


def train(steps, seed):
    games, random = sagetable.batched.env("stones", BATCH), np.random.default_rng(seed)
    now, every = games.reset(seed), np.arange(BATCH)
    my_seat = every % 2  # the other seat plays at random
    table, gradients, usual_reward = np.zeros(PATTERNS), np.zeros((BATCH, PATTERNS)), 0.0
    for _ in range(steps):
        cells, patterns, scores = look(table, games.fields(now.observation), now.action_mask)
        mine = (now.seat == my_seat)[:, None]
        scores = np.where(mine | np.isinf(scores), scores, 0)
        choices = (scores + random.gumbel(size=scores.shape)).argmax(axis=1)  # a softmax sample
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        surprise = mine * (np.eye(9)[choices] - odds / odds.sum(axis=1, keepdims=True))
        np.add.at(gradients, (every[:, None, None], patterns), surprise[:, :, None])

        now = games.step(cells[every, choices])
        ended = now.terminated | now.truncated
        advantages = now.rewards[every, my_seat][ended] - usual_reward
        table += LEARNING_RATE * advantages @ gradients[ended]
        usual_reward += advantages.sum() / (2 * BATCH)
        gradients[ended] = 0
    return table


def beats_random(table, seed):
    """One ordinary game, under the readable rules, against the `random` bot."""
    game, bot = sagetable.new_game("stones", seed=seed), sagetable.new_bot("random", seed)
    translator, my_seat = sagetable.batched.env("stones", 1), seed % 2
    while not game.is_over:
        seat = game.to_act[0]
        view = game.view(seat)
        if seat == my_seat:
            observation, mask = translator.encode(view)
            cells, _, scores = look(table, translator.fields(observation[None]), mask[None])
            game.play(seat, translator.decode(view, cells[0, scores.argmax()]))
        else:
            game.play(seat, bot.choose(view))
    return game.winner == my_seat


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=10_000, help="of the whole batch")
    parser.add_argument("--games", type=int, default=2000, help="to test on")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    learned = train(given.steps, given.seed)
    wins = sum(beats_random(learned, seed) for seed in range(given.games))
    print(f"Won {wins} of {given.games} games against random: {wins / given.games:.1%}")
