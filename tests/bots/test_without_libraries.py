"""The bots, hints and reviews where NumPy or Numba cannot be imported."""

import json
import os
import subprocess
import sys

import pytest

from sagetable.bots.levels import LEVELS

# Each level plays in turn, and the last steps are reviewed.
PLAY = """
import json, sys
import sagetable
from sagetable.bots.levels import LEVELS
from sagetable.records.reading import read_record
from sagetable.review.verdicts import judge
from sagetable.service.tasks import coaching
from sagetable.service.tasks.bot_moves import choose_action

game, names = sagetable.new_game(sys.argv[1], players=3, seed=1), ["Ann", "Bo", "Cy"]
for seed, level in enumerate(list(LEVELS) * 5):
    view = game.view(game.to_act[0])
    game.play(view.seat, choose_action(level, view, seed))
view, played = game.view(game.to_act[0]), read_record(game.record()).game
verdicts = judge(played, range(len(played.steps) - 3, len(played.steps) + 1))
advice = [coaching.hint(view, names), coaching.overlay(view, names)]
choices = [[str(step.action) for step in played.steps], advice, [v.better for v in verdicts]]
chances = [chance for verdict in verdicts for chance in [*verdict.chances, verdict.loss or 0]]
print(json.dumps({"choices": choices, "chances": chances, "numba": bool(sys.modules.get("numba"))}))
"""
NEW_BOT = """
import sagetable
view = sagetable.new_game("stones", seed=1).view(0)
print(sagetable.new_bot("sage", 1).choose(view), sum(sagetable.new_bot("sage").chances(view)))
"""


@pytest.fixture
def python(tmp_path):
    """Runs Python, and any workers that it starts, with some libraries unable to load."""

    def run(*arguments, without=(), error="ModuleNotFoundError"):
        folder = tmp_path / "-".join(["without", *without])
        folder.mkdir(exist_ok=True)
        for library in without:
            (folder / f"{library}.py").write_text(f"raise {error}('blocked')")
        path = os.pathsep.join([str(folder), *filter(None, [os.environ.get("PYTHONPATH")])])
        result = subprocess.run(
            [sys.executable, *arguments],
            env={**os.environ, "PYTHONPATH": path},
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        assert result.returncode == 0, result.stderr
        return result.stdout

    return run


@pytest.mark.parametrize("game", ["stones", "territories"])
def test_a_table_plays_alike_with_only_the_standard_library_and_never_loads_numba(python, game):
    usual, plain = (
        json.loads(python("-c", PLAY, game, without=each)) for each in ([], ["numba", "numpy"])
    )
    assert not usual["numba"]
    assert plain["choices"] == usual["choices"]
    assert plain["chances"] == pytest.approx(usual["chances"], abs=1e-6)


@pytest.mark.parametrize("error", ["ModuleNotFoundError", "ImportError", "OSError"])
def test_new_bot_works_when_numba_is_missing_or_broken(python, error):
    action, total = python("-c", NEW_BOT, without=["numba"], error=error).split()
    assert action[-1] in "ai"  # an edge row
    assert float(total) == pytest.approx(1)


def test_a_match_falls_back_on_the_readable_rules(python):
    match = ["match", "stones", "--seats", ",".join(LEVELS), "--option", "stones=3"]
    printed = python("-m", "sagetable", *match, "--games", "4", "--json", without=["numba"])
    assert json.loads(printed)["games"] == 4


@pytest.mark.parametrize("game", ["stones", "territories"])
def test_a_study_keeps_to_plain_bots_and_says_so_if_it_loses_compiled_ones(python, tmp_path, game):
    (tmp_path / "study.toml").write_text(f'game = "{game}"\ngames = 2\nseed = 1\nbots = "novice"')
    for out, first, then in ("plain", ["numba"], []), ("compiled", [], ["numba"]):
        study = ["-m", "sagetable", "study", "study.toml", "--out", out, "--workers", "1"]
        python(*study, without=first)
        python(*study, without=then)
        report = (tmp_path / out / "report.html").read_text(encoding="utf-8")
        assert ("another version of novice" in report) == (out == "compiled")


def test_a_game_is_measured_alike_without_numba(python):
    code = """
from sagetable.games.registry import metrics_for
from sagetable.core.running_game import RunningGame
from sagetable.core.setup import checked_setup
from sagetable.games.stones.definition import STONES
for seed, options in enumerate([{}, {"rows": 4, "stones": 12}]):
    game = RunningGame(checked_setup(STONES, 3, options))
    game.draw_chance(seed)
    while game.winner is None and len(game.steps) < 400:
        game.play(game.to_act[0], game.view(game.to_act[0]).actions()[-1], seed)
    columns, maps, *rest = metrics_for("stones").measure(game)
    print([each.tolist() for each in (*columns.values(), *maps.values(), *rest)])
"""
    assert python("-c", code, without=["numba"]) == python("-c", code)
