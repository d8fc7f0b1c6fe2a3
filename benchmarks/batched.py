"""Steps a second of the batched environments, each beside its peer, on one core.

python benchmarks/batched.py --batch 1024

The peer of Territories is our PettingZoo environment, and that of Sage Stones is Pgx's Connect
Four. Each side replays random legal actions that were chosen beforehand, and makes every step's
observations and masks. Times are CPU time, after compiling. Pgx is driven in three ways, and the
ratio is to the fastest.
"""

import argparse
import os
import statistics
import time
from collections.abc import Callable
from importlib.util import find_spec
from itertools import product
from typing import NamedTuple

import numpy as np

import sagetable.batched

STEPS = 200
TERRITORIES_STEPS = 600  # more than a game, so that every part of one is counted


class Run(NamedTuple):
    steps: int
    play: Callable[[], object]


def random_actions(masks: np.ndarray, random: np.random.Generator) -> np.ndarray:
    return (masks + random.random(masks.shape, np.float32) / 2).argmax(axis=-1).astype(np.int32)


def batched(games: sagetable.batched.Batch, steps: int) -> Run:
    now, script, random = games.reset(seed=0), [], np.random.default_rng(0)
    for _ in range(steps):
        script.append(random_actions(now.action_mask, random))
        now = games.step(script[-1])

    def play() -> None:
        games.reset(seed=0)
        for actions in script:
            games.step(actions)

    return Run(steps * len(now.seat), play)


def one_at_a_time(players: int, version: int, games: int = 3) -> Run:
    import sagetable.pettingzoo  # Sage Stones can be measured without the `rl` extra.

    env = sagetable.pettingzoo.env("territories", players, version=version)
    scripts: list[list[int]] = [[] for _ in range(games)]
    random = np.random.default_rng(0)
    for seed, script in enumerate(scripts):
        env.reset(seed)
        while not env.terminations[env.agent_selection]:
            script.append(int(random_actions(env.last()[0]["action_mask"], random)))
            env.step(script[-1])

    def play() -> None:
        for seed, script in enumerate(scripts):
            env.reset(seed)
            for action in script:
                env.last()
                env.step(action)

    return Run(sum(map(len, scripts)), play)


def connect_four(batch: int) -> dict[str, Run]:
    import jax  # Only now, so that its threads stay on our one core.
    import pgx
    from pgx.experimental import auto_reset

    game, random = pgx.make("connect_four"), np.random.default_rng(0)
    restarting = jax.jit(jax.vmap(auto_reset(game.step, game.init)))
    bare = jax.jit(jax.vmap(game.step))
    keys = jax.random.split(jax.random.PRNGKey(0), batch)
    start = jax.jit(jax.vmap(game.init))(keys)

    def script_for(step: Callable[..., pgx.State]) -> list[jax.Array]:
        state, script = start, []
        for _ in range(STEPS):
            script.append(jax.device_put(random_actions(np.array(state.legal_action_mask), random)))
            state = step(state, script[-1], keys)
        return script

    def from_python(step: Callable[..., pgx.State]) -> Run:
        script = script_for(step)

        def run() -> None:
            state = start
            for actions in script:
                state = step(state, actions, keys)
            jax.block_until_ready(state)

        return Run(batch * STEPS, run)

    def shown(state: pgx.State, actions: jax.Array) -> tuple[pgx.State, object]:
        state = bare(state, actions, keys)
        return state, (state.observation, state.legal_action_mask)

    scan = jax.jit(lambda state, script: jax.lax.scan(shown, state, script))
    whole_script = jax.numpy.stack(script_for(bare))
    return {
        "Pgx connect_four, restarting ended games": from_python(restarting),
        "Pgx connect_four, no restarts": from_python(bare),
        "Pgx connect_four, no restarts, in one lax.scan": Run(
            batch * STEPS, lambda: jax.block_until_ready(scan(start, whole_script))
        ),
    }


def cpu_seconds(run: Run) -> float:
    began = time.process_time()
    run.play()
    return time.process_time() - began


def compare(ours: dict[str, Run], peers: dict[str, Run], repeats: int) -> None:
    runs = ours | peers
    # In turns, so that a busy spell slows every side. The first round is the warm-up.
    rounds = [[cpu_seconds(run) for run in runs.values()] for _ in range(1 + repeats)][1:]
    rates = {
        name: run.steps / statistics.median(seconds)
        for (name, run), seconds in zip(runs.items(), zip(*rounds, strict=True), strict=True)
    }
    for name, rate in rates.items():
        ratio = f"{rate / max(rates[peer] for peer in peers):7.1f} x" if peers else ""
        print(f"{name:<48}{rate:12,.0f} steps/s{ratio}", flush=True)


def stones(batch: int, repeats: int) -> None:
    ours = {
        f"Sage Stones, {players} players": batched(
            sagetable.batched.env("stones", batch, players), STEPS
        )
        for players in (2, 6)
    }
    if not (has_pgx := find_spec("pgx")):
        print("Pgx is not installed, so Sage Stones has no peer.")
    compare(ours, connect_four(batch) if has_pgx else {}, repeats)


def territories(batch: int, repeats: int) -> None:
    for version, players in product((1, 2), (2, 3, 4)):
        games = sagetable.batched.env("territories", batch, players, version=version)
        name = f"Territories, version {version}, {players} players"
        peers = {"  the same in PettingZoo": one_at_a_time(players, version)}
        compare({name: batched(games, TERRITORIES_STEPS)}, peers, repeats)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batch", type=int, default=1024)
    parser.add_argument("--repeats", type=int, default=15)
    parser.add_argument("--game", choices=["stones", "territories"], help="both, unless given")
    given = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    for measure in (stones, territories):
        if given.game in (None, measure.__name__):
            measure(given.batch, given.repeats)


if __name__ == "__main__":
    main()
