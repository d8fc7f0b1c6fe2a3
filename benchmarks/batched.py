"""Steps a second of batched Sage Stones, beside Pgx's Connect Four, on one core.

python benchmarks/batched.py --batch 1024

Each side replays random legal actions that were chosen beforehand, and makes every step's
observations and masks. Times are CPU time, after compiling. Pgx is driven in three ways, and the
ratio is to the fastest.
"""

import argparse
import os
import statistics
import time
from collections.abc import Callable

import numpy as np

import sagetable.batched

STEPS = 200
Run = Callable[[], object]


def random_actions(masks: np.ndarray, random: np.random.Generator) -> np.ndarray:
    return (masks + random.random(masks.shape)).argmax(axis=1).astype(np.int32)


def stones(batch: int, players: int) -> Run:
    games, random = sagetable.batched.env("stones", batch, players), np.random.default_rng(0)
    now, script = games.reset(seed=0), []
    for _ in range(STEPS):
        script.append(random_actions(now.action_mask, random))
        now = games.step(script[-1])

    def run() -> None:
        games.reset(seed=0)
        for actions in script:
            games.step(actions)

    return run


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

        return run

    def shown(state: pgx.State, actions: jax.Array) -> tuple[pgx.State, object]:
        state = bare(state, actions, keys)
        return state, (state.observation, state.legal_action_mask)

    scan = jax.jit(lambda state, script: jax.lax.scan(shown, state, script))
    whole_script = jax.numpy.stack(script_for(bare))
    return {
        "Pgx connect_four, restarting ended games": from_python(restarting),
        "Pgx connect_four, no restarts": from_python(bare),
        "Pgx connect_four, no restarts, in one lax.scan": lambda: jax.block_until_ready(
            scan(start, whole_script)
        ),
    }


def cpu_seconds(run: Run) -> float:
    began = time.process_time()
    run()
    return time.process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batch", type=int, default=1024)
    parser.add_argument("--repeats", type=int, default=15)
    given = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    ours = {f"Sage Stones, {players} players": stones(given.batch, players) for players in (2, 6)}
    peers = connect_four(given.batch)
    runs = ours | peers
    # In turns, so that a busy spell slows every side. The first round is the warm-up.
    rounds = [[cpu_seconds(run) for run in runs.values()] for _ in range(1 + given.repeats)][1:]
    rates = {
        name: given.batch * STEPS / statistics.median(seconds)
        for name, seconds in zip(runs, zip(*rounds, strict=True), strict=True)
    }
    fastest_peer = max(rates[name] for name in peers)
    for name, rate in rates.items():
        print(f"{name:<48}{rate / 1e6:6.2f} million steps/s {rate / fastest_peer:6.2f} x")


if __name__ == "__main__":
    main()
