"""The puzzle routes, which must answer alike in both editions."""

import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from sagetable.core.running_game import RunningGame
from sagetable.core.setup import checked_setup
from sagetable.games.registry import GAMES, puzzle_solving
from sagetable.puzzles.ladder import find_puzzle
from sagetable.puzzles.marking import mark_mistake, mark_puzzle
from sagetable.review.verdicts import judge
from sagetable.server.routes import puzzle_routes as served
from sagetable.standalone import puzzle_routes as alone
from tests.server.routes.test_review_routes import MISSED_CAPTURE
from tests.standalone.test_parity import Both
from tests.support.apps import app_client
from tests.support.device import Device
from tests.support.server import PATIENCE
from tests.web.support.puzzles import DAY, first_for_practice

WITHOUT_NUMPY = """
import sys
sys.modules.update(numpy=None, numba=None)
from tests.support.device import Device
tab = Device().open()
for game in ("stones", "territories"):
    for number in range(1, 20):
        answer = tab.request("POST", f"/page/puzzles/{game}/{number}", json={"reveal": True})
        assert answer.json()["judgement"]["best"]["why"]
"""


@pytest.fixture(scope="module")
def client(new_location):
    with app_client(new_location("sqlite")) as test_client:
        yield test_client


@pytest.fixture
def both(client, monkeypatch):
    return Both(client, Device(), monkeypatch)


@pytest.mark.parametrize("game", ["stones", "territories"])
def test_a_wrong_answer_is_told_its_cost_but_not_the_best_until_that_is_asked_for(both, game):
    path, puzzle = f"/page/puzzles/{game}/{DAY}", find_puzzle(game, DAY)
    asked = both.send("POST", path, {})
    assert (asked["standing"], "judgement" in asked) == ("asked", False)
    assert not asked["say"].isascii()  # it is translated
    wrong = next(each for each in asked["prompts"][0]["actions"] if each in puzzle.wrong)
    missed = both.send("POST", path, {"move": wrong})
    assert (missed["standing"], missed["prompts"]) == ("missed", [])
    assert missed["judgement"]["cost"] == puzzle.wrong[wrong] / 1000
    assert missed["judgement"]["best"] is None
    told = both.send("POST", path, {"move": wrong, "reveal": True})["judgement"]
    solved = both.send("POST", path, {"move": puzzle.best})
    assert (solved["standing"], solved["judgement"]["best"]) == ("learnt", told["best"])
    assert both.send("GET", f"/page/puzzles/{game}")["themes"]


def test_any_spot_of_the_shaded_region_is_right_and_waiting_is_not(both):
    number, puzzle = first_for_practice("territories", lambda each: each.theme == "escape")
    path, element = f"/page/puzzles/territories/{number}", puzzle.best.split()[1]
    waited = both.send("POST", path, {"move": "wait", "reveal": True})["judgement"]
    assert waited["cost"] >= 0.04
    assert waited["drawback"]
    for left, top, _, height in waited["best"]["region"][::5]:
        to = [left + height // 2, top + height // 2]
        preview = both.send("POST", path, {"pointing": {"prompt": "", "piece": element, "to": to}})
        assert both.send("POST", path, {"move": preview["action"]})["standing"] == "learnt"


def test_an_answer_that_was_not_stored_is_searched():
    _, puzzle = first_for_practice(
        "territories", lambda each: each.theme == "escape" and each.wrong["wait"] > 100
    )
    view = puzzle_solving("territories").read_position(puzzle.position)
    mark = mark_puzzle(puzzle._replace(wrong={}), view, view.actions()[0])
    assert mark.cost > 0.04


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("chess/1", {}, "no game 'chess'"),
        ("stones/0", {}, "no puzzle '0'"),
        ("stones/9999", {}, "no puzzle '9999'"),
        ("stones/2027-02-30", {}, "no puzzle '2027-02-30'"),
        ("stones/1", {"move": "zz"}, "zz"),
        ("stones/1", {"moves": []}, "moves"),
        ("stones/1", {"pointing": {"prompt": "", "piece": "fire", "to": [1, 1]}}, "no previews"),
        ("territories/1", {"move": "move fire 9999,9999"}, ""),
    ],
)
def test_a_bad_attempt_is_refused_with_its_cause(client, path, body, cause):
    for host in (client, Device().open()):
        answer = host.request("POST", f"/page/puzzles/{path}", json=body)
        assert (answer.status_code, cause in answer.json()["error"]) == (422, True), answer.text


def test_both_editions_take_the_same_fields():
    assert alone.PuzzleAttempt.__annotations__.keys() == served.PuzzleAttempt.model_fields.keys()


def test_a_mistake_is_set_again_and_marked_as_its_review_marked_it(both):
    record = both.send("POST", "/api/records", content=MISSED_CAPTURE)["id"]
    step = next(each for each in both.review(record)["steps"] if each["action"] == "7e")
    path = f"/page/records/{record}/mistakes/{step['number']}"
    assert "7e" in both.send("POST", path, {})["prompts"][0]["actions"]
    assert both.send("POST", path, {"move": "7e"})["judgement"]["cost"] == step["loss"]
    assert both.send("POST", path, {"reveal": True})["judgement"]["best"]["cell"] == step["better"]
    assert both.send("POST", path, {"move": step["better"]})["standing"] == "learnt"
    assert both.send("POST", path, {"move": "5a"}, 422)["rule"] == "S5"
    for number in (0, 1, 9999):
        both.send("POST", f"/page/records/{record}/mistakes/{number}", {}, 422)
    both.send("POST", "/page/records/unknown/mistakes/2", {}, 404)


def test_a_mistake_among_three_clans_is_marked_as_its_review_marked_it():
    game, choices = RunningGame(checked_setup(GAMES["territories"], 3, {"side": 400})), Random(3)
    for _ in range(200):
        game.advance_by_chance(1)
        view = game.view(game.to_act[0])
        action, number = choices.choice(view.actions()), len(game.steps) + 1
        game.play(view.seat, action, 1)
        [verdict] = judge(game, range(number, number + 1))
        if (verdict.loss or 0) >= 0.04:
            break
    mark = mark_mistake(view, number, action, action)
    assert (str(mark.best), mark.cost) == (verdict.better, verdict.loss)
    assert mark_mistake(view, number, action, mark.best).cost is None


def test_solving_needs_neither_numpy_nor_numba():
    command, root = [sys.executable, "-c", WITHOUT_NUMPY], Path(__file__).parents[2]
    ran = subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=PATIENCE)
    assert (ran.returncode, ran.stderr) == (0, "")
