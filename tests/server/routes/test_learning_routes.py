import re
from pathlib import Path
from urllib.parse import unquote

import pytest

from sagetable.games.registry import GAMES
from tests.support.apps import app_client

DOCS = Path(__file__).parents[3] / "docs"
POINTING = {"prompt": "any", "piece": "fire", "to": [350, 280]}


@pytest.fixture(scope="module")
def client(new_location):
    """On one kind of database, since these routes use none."""
    test_client = app_client(new_location("sqlite"))
    yield test_client
    test_client.app.state.context.service.store.database.close()


def attempt(client, lesson, *moves, **more):
    return client.post(f"/page/lessons/{lesson}", json={"moves": moves, **more})


def parts(content):
    for part in content:
        yield part
        if isinstance(part, dict):
            yield from parts(part["children"])


def attributes(content, name):
    found = (part["attributes"].get(name) for part in parts(content) if isinstance(part, dict))
    return [value for value in found if value]


def test_a_lesson_asks_then_explains_a_miss_or_draws_its_moral(client):
    moves = [], ["4a"], ["4e"]
    asked, missed, learnt = (attempt(client, "stones/edge", *each).json() for each in moves)
    assert [each["standing"] for each in (asked, missed, learnt)] == ["asked", "missed", "learnt"]
    assert "4e" in asked["prompts"][0]["actions"]
    assert missed["prompts"] == learnt["prompts"] == []
    assert "9e" in missed["frames"][-1]["view"]["board"]
    assert "9e" not in learnt["frames"][-1]["view"]["board"]


def test_a_lesson_hides_the_rivals_hand(client):
    assert (
        "pause"
        not in attempt(client, "territories/thunder").json()["frames"][0]["view"]["known"][1]
    )


def test_a_lesson_previews_a_move_as_a_table_does(client):
    preview = attempt(client, "territories/moving", pointing=POINTING).json()
    assert (preview["action"], preview["in_range"]) == ("move fire 290,280", ["p2.wind"])


@pytest.mark.parametrize(
    ("lesson", "moves", "more", "cause", "rule"),
    [
        ("chess/rolls", [], {}, "no game 'chess'", None),
        ("stones/castling", [], {}, "no lesson 'castling'. Choose rolls,", None),
        ("stones/edge", ["5e"], {}, "goes in column 4", "S5"),
        ("stones/edge", ["4a", "4e"], {}, "stops before the move '4e'", None),
        ("stones/edge", ["4e", "5e"], {}, "stops before the move '5e'", None),
        ("stones/edge", ["4e"] * 21, {}, "at most 20", None),
        ("stones/edge", [], {"pointing": POINTING}, "nothing to preview", None),
        ("territories/moving", ["wait"], {"pointing": POINTING}, "nothing to preview", None),
        ("territories/declaring", [], {"pointing": POINTING}, "No piece can be moved", "T20"),
    ],
)
def test_a_bad_attempt_is_refused_with_its_cause(client, lesson, moves, more, cause, rule):
    answer = attempt(client, lesson, *moves, **more)
    assert (answer.status_code, answer.json()["rule"]) == (422, rule)
    assert cause in answer.json()["error"]


@pytest.mark.parametrize("game", GAMES)
def test_the_rulebook_has_the_words_and_the_diagrams_of_its_page_in_docs(client, game):
    content = client.get(f"/page/rulebook/{game}").json()["content"]
    source = (DOCS / f"{game}.md").read_text(encoding="utf-8")
    prose = re.sub(r"!\[.*|\]\(.*?\)|^\d\. ", "", source, flags=re.MULTILINE)
    shown = "".join(part for part in parts(content) if isinstance(part, str))
    assert re.sub(r"\W", "", shown) == re.sub(r"\W", "", prose)
    files = [DOCS / name for name in re.findall(r"!\[.*\]\((.*)\)", source)]
    drawings = [unquote(uri.partition(",")[2]) for uri in attributes(content, "src")]
    assert drawings == [file.read_text(encoding="utf-8").strip() for file in files]


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_that_the_game_or_its_rulebook_cites_has_a_place_to_link_to(client, game):
    content = client.get(f"/page/rulebook/{game}").json()["content"]
    code = (DOCS.parent / "src" / "sagetable" / "games" / game).rglob("*.py")
    cited = {rule for file in code for rule in re.findall(r'"([ST]\d+)"', file.read_text("utf-8"))}
    linked = {href.removeprefix("#") for href in attributes(content, "href")}
    assert len(cited) > 10
    assert linked
    assert cited | linked <= set(attributes(content, "id"))


def test_an_unknown_rulebook_is_refused_with_the_choices(client):
    answer = client.get("/page/rulebook/architecture")
    assert (answer.status_code, answer.json()["error"][-29:]) == (
        422,
        "Choose stones or territories.",
    )
