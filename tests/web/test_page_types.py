"""The page's generated types are current, whole, and true of what the server really sends."""

import json
import shutil
import subprocess
from pathlib import Path
from random import Random
from typing import get_args, get_type_hints

import pytest

from sagetable.core.running_game import RunningGame
from sagetable.core.setup import checked_setup
from sagetable.games.registry import GAMES
from sagetable.games.territories.payloads import contract
from sagetable.games.territories.rules.agenda.tasks import Decision
from sagetable.games.territories.rules.components.pieces import ELEMENTS
from sagetable.games.territories.text import event_sentences
from sagetable.server.network.addresses import Site
from sagetable.tables.outgoing import event_json, prompt_json
from scripts.page_types import WEB, generated
from tests.conformance.random_games import cases, moments, random_play
from tests.conformance.territories import random_house_rules
from tests.support.apps import app_client
from tests.support.tables import Seated, bearer, eventually, new_browser

ROOT = Path(__file__).parents[2]
NETWORKS = {"http://192.0.2.1:7243": "Wi-Fi", "http://192.0.2.2:7243": "Ethernet"}
# Ann misses a capture with 7e, so that the review has a better move to sketch.
RECORD = """Game: stones
Players: Ann, Bo
Options: colours=1 stones=3
113 5d
222 6d
123
223 7e
112 4d
123
122 5e
"""


def kinds_in(union):
    return {kind for each in get_args(union) for kind in get_args(get_type_hints(each)["kind"])}


def subclasses(of):
    return [found for each in of.__subclasses__() for found in (each, *subclasses(each))]


def shape(value):
    """What a type could tell apart, so that one sample of each is enough."""
    if isinstance(value, dict):
        fields = sorted(
            f"{k}={v if k in ('kind', 'phase') else shape(v)}" for k, v in value.items()
        )
        return str(fields) if all(key.isidentifier() for key in value) else "by name"
    if isinstance(value, list) and value:
        return shape(value[0]) + (" or null" if None in value else "")
    return type(value).__name__


def random_games(game):
    yield from ((case.setup, moments(case)) for case in cases(3) if case.game == game)
    if game == "territories":
        yield from ((setup, random_play(setup, seed=0)) for setup in house_ruled_setups())


def house_ruled_setups():
    """Short games of Territories with its numbers changed, and with pieces and cards left out."""
    for seed in range(6):
        options = {**random_house_rules(Random(seed)), "rounds": 4}
        if seed < 2:
            options["without"] = "p1.wind+p2.fire-skill+swap"
        yield checked_setup(GAMES["territories"], 2 + seed % 3, options)


def game_samples(game):
    """What is sent about random games, to a player and to a spectator, by its type."""
    found = {"View": [], "Guide": [], "Sketch": [], f"{game.title()}Event": []}
    views, guides, sketches, events = found.values()
    for setup, played in random_games(game):
        rules = RunningGame(setup).rules
        for number, _, caused, state in played:
            for seats in (range(len(setup.names)), ()):
                events += ({**event_json(setup, e.seen_by(seats)), "step": number} for e in caused)
            for seat in rules.to_act(state)[:1]:
                view = rules.view(state, seat)
                guides.append(prompt_json(setup, "", view)["guide"])
                views.append(view.to_json())
                sketches.append(GAMES[game].describe_action(view, view.actions()[-1], setup.names))
        views.append(rules.view(state, None).to_json())
    return {name: list({shape(it): it for it in each}.values()) for name, each in found.items()}


def shell_samples(client):
    """What the routes and the socket send, by its type in `shell/contract.js`."""
    browser = new_browser()
    ann = Seated.create(client, ["me", "open"], headers=browser, time_limit=600)
    ann.join("Bo")
    ann.do("POST", "chat", text="Hello")
    with ann.watch("?since=0&presence=true") as socket:
        update, presence = socket.receive_json(), socket.receive_json()["presence"]
    courses = client.get("/page/lessons").json()
    lesson = client.post(
        f"/page/lessons/stones/{courses['stones']['lessons'][0]['name']}", json={}
    ).json()
    for each in (update, lesson):  # a game's own facts have their own types
        each["events"] = [
            {"kind": "of-the-game", **{key: event[key] for key in ("step", "rule", "text")}}
            for event in each["events"]
        ]
    catalogue = client.get("/page/catalogue").json()
    for game in catalogue["games"]:  # and so do a game's own kinds of option
        game["options"] = [each for each in game["options"] if each["kind"] in ("choice", "number")]
    links = f"/page/tables/{ann.id}/links"
    return {
        "Update": [update],
        "Presence": [presence],
        "Catalogue": [catalogue],
        "ListedTable": client.get("/page/tables", headers=browser).json()["tables"],
        "Links": [client.get(links, headers=bearer(each)).json() for each in (ann.token, None)],
        "Course": list(courses.values()),
        "LessonTable": [lesson],
    }


def review_samples(client):
    """What the review page is sent, by its type in `review/contract.js`."""
    path = f"/page/records/{client.post('/api/records', content=RECORD).json()['id']}"
    walkthrough = client.get(path).json()
    report = eventually(lambda: client.post(f"{path}/review").json()["report"])
    sketches = [step["sketch"] for step in report["steps"] if "sketch" in step]
    assert sketches
    for sketch in filter(None, [*sketches, *(stop["played"] for stop in walkthrough["stops"])]):
        for key in sketch.keys() - {"label", "why"}:  # the rest is the game's own
            del sketch[key]
    refused = (RECORD + "nonsense", RECORD + "\n" + RECORD)
    return {
        "Walkthrough": [walkthrough],
        "Report": [report],
        "RecordProblem": [client.post("/api/records", content=each).json() for each in refused],
    }


def territories_samples(client):
    """What only Territories sends: its own kinds of option, and the preview of a move."""
    fields = {each.name: dict(each.form_field()) for each in GAMES["territories"].options}
    for each in fields.values():
        del each["kind"]  # which `OptionEntry` has
    pointings = ({"prompt": "", "piece": each, "to": [300, 300]} for each in ELEMENTS)
    lesson = "/page/lessons/territories/moving"
    answers = [client.post(lesson, json={"pointing": each}) for each in pointings]
    return {
        "DeckField": [fields["deck"]],
        "PropsField": [fields["props"]],
        "WithoutField": [fields["without"]],
        "RuleDetails": [setup.rule_details() for setup in house_ruled_setups()],
        "Preview": [each.json() for each in answers if each.is_success],
    }


def write_samples(folder, by_type, file="samples.js"):
    """As typed constants beside a `contract.js`. tsc refuses missing fields and extra ones."""
    assert all(by_type.values())
    lines = (
        f'/** @type {{import("./contract.js").{name}[]}} */\n'
        f"export const {name}s = {json.dumps(found, indent=1)};\n"
        for name, found in by_type.items()
    )
    (folder / file).write_text("".join(lines))


def type_check(folder):
    settings = {"extends": str(ROOT / "tsconfig.json"), "include": ["**/*.js"]}
    (folder / "tsconfig.json").write_text(json.dumps(settings))
    tsc = ROOT / "node_modules" / ".bin" / "tsc"
    return subprocess.run([tsc, "-p", folder], capture_output=True, encoding="utf-8")


@pytest.fixture
def web(tmp_path):
    return shutil.copytree(WEB.parent, tmp_path / "copy", ignore=shutil.ignore_patterns("*.py*"))


def test_the_generated_files_are_current():
    stale = [path for path, text in generated().items() if path.read_text("utf-8") != text]
    assert stale == [], "Run: python -m scripts.page_types"


def test_every_kind_in_territories_is_defined():
    """Random games miss the rarest. But no event can be sent without a sentence."""
    assert set(event_sentences._SENTENCES) <= kinds_in(contract.Facts)
    assert {each.kind for each in subclasses(Decision)} - {""} == kinds_in(contract.Guide)


def test_what_the_server_sends_has_its_type(web, new_location):
    for game in GAMES:
        write_samples(web / "games" / game / "web", game_samples(game))
    site = Site(host_names={"testserver"}, shared_origin=next(iter(NETWORKS)), networks=NETWORKS)
    with app_client(new_location("sqlite"), site=site) as client:
        write_samples(web / "web" / "shell", shell_samples(client))
        write_samples(web / "web" / "review", review_samples(client))
        write_samples(web / "games/territories/web", territories_samples(client), "more.js")
    checked = type_check(web)
    assert checked.returncode == 0, checked.stdout


def test_a_kind_that_nobody_handles_fails_tsc(web):
    for game, kinds in {"stones": ["place"], "territories": ["lightning", "return"]}.items():
        path = web / "games" / game / "web" / "contract.js"
        text = path.read_text("utf-8")
        for kind in kinds:
            text = text.replace(f'{{"{kind}"}} kind', f'{{"{kind}" | "unheard-of"}} kind')
        path.write_text(text, "utf-8")
    complaints = type_check(web).stdout
    for handler in (
        "stones/web/play/animations.js",
        "stones/web/play/decisions.js",
        "territories/web/play/animations.js",
        "territories/web/decisions/kinds.js",
    ):
        assert handler in complaints
