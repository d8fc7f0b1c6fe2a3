"""Requests that schemathesis generates from the routes' schemas never make the server fail."""

import json
import os
import re
import subprocess
import sys

from fastapi.openapi.utils import get_openapi
from fastapi.routing import APIRoute, iter_route_contexts

from sagetable.games.registry import GAMES
from tests.support.apps import app_client
from tests.support.club import Event, Member
from tests.support.studies import start_study
from tests.support.tables import Seated, bearer, new_browser

OPTIONS = (
    "--phases examples,coverage,fuzzing "
    "--max-examples 10 --seed 1 --max-redirects 0 --request-timeout 120 --no-shrink "
    "--generation-database none --generation-with-security-parameters false "
    "--suppress-health-check all --no-color --report har --report-har-path calls.har"
)


def page_schema(location):
    """An OpenAPI document for the routes under /page/, which /openapi.json leaves out."""
    with app_client(location) as client:
        routes = [
            APIRoute(route.path, route.endpoint, methods=route.methods, response_model=None)
            for route in iter_route_contexts(client.app.routes)
            if (route.path or "").startswith("/page/")
        ]
    return get_openapi(title="The page's routes", version="1", routes=routes)


def without(schema, pattern):
    """The paths that match are moved to the schema that this returns."""
    taken = [path for path in schema["paths"] if re.match(pattern, path)]
    return {**schema, "paths": {path: schema["paths"].pop(path) for path in taken}}


def fuzz(server, folder, schema, checks, headers, parameters):
    """`parameters` has real values to use, keyed by a pattern for a route's method and path."""
    (folder / "schema.json").write_text(json.dumps(schema))
    (folder / "schemathesis.toml").write_text(
        "".join(
            f"[[operations]]\ninclude-name-regex = '{names}'\n[operations.parameters]\n"
            + "".join(f'"{name}" = "{value}"\n' for name, value in values.items())
            for names, values in parameters.items()
        )
    )
    command = [sys.executable, "-m", "schemathesis.cli", "run", "schema.json", *OPTIONS.split()]
    command += ["--url", server.url, "--checks", checks]
    run = subprocess.run(
        [*command, *(f"-H{name}:{value}" for name, value in headers.items())],
        cwd=folder,
        env={**os.environ, "no_proxy": "*", "NO_PROXY": "*"},
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert "Traceback" not in (folder / "log").read_text()

    calls = json.loads((folder / "calls.har").read_text())["log"]["entries"]
    reached = {
        f"{call['request']['method']} {call['request']['url'].removeprefix(server.url)}"
        for call in calls
        if call["response"]["status"] not in (401, 404)
    }
    for path, methods in schema["paths"].items():
        for method in map(str.upper, methods):
            pattern = re.compile(rf"{method} {re.sub('{.*?}', '[^/]+', path)}(\?.*)?")
            assert any(map(pattern.fullmatch, reached)), f"{method} {path} was never reached."


def test_the_public_routes_never_fail(launch, location, tmp_path):
    server, client = launch(location)
    ann = Seated.create(client, ["me", "open", "open"])
    record_id = client.post("/api/records", content=ann.record()).json()["id"]
    schema = client.get("/openapi.json").json()
    assert not [path for path in schema["paths"] if path.startswith("/page/")]
    parameters = {" /api/tables/": {"path.id": ann.id}, " /api/records/": {"path.id": record_id}}
    checks = "not_a_server_error,response_schema_conformance"
    club_schema = without(schema, "/api/(players|tournaments)")
    fuzz(server, tmp_path, schema, checks, bearer(ann.token), parameters)
    event = Event(client, 3)
    event.organiser.beat(other := Member(client), rated=True)
    parameters = {
        "GET /api/players/": {"path.id": event.organiser.id},
        "DELETE /api/players/": {"path.id": other.id},
        " /api/tournaments/": {"path.id": event.id},
    }
    fuzz(server, tmp_path, club_schema, checks, event.organiser.headers, parameters)


def test_the_pages_routes_never_fail(launch, new_location, tmp_path):
    schema = page_schema(new_location("sqlite"))
    server, client = launch(new_location("sqlite"))
    browser = new_browser()
    ann = Seated.create(client, ["me", "me"], "territories", headers=browser)
    record = Seated.create(client, ["me", "me"]).record()
    prompt = ann.read()["prompts"][0]["id"]
    lesson = GAMES["territories"].lessons[0].name
    client.headers.update(browser)
    club_schema = without(
        schema, "/page/(me|sign-in|players|leaders|tournaments|.*/(plan|decline))"
    )
    kept, doomed = (start_study(client).rpartition("/")[2] for _ in range(2))
    parameters = {
        "(GET|POST) /page/studies/(?!.*/files)": {"path.id": kept},
        " /page/studies/.*/files": {"path.id": kept, "path.name": "study.toml"},
        "DELETE /page/studies/": {"path.id": doomed},
        " /page/variants/preview": {"body.game": "territories"},
        " /page/tables/.*/preview": {
            "path.id": ann.id,
            "body.prompt": prompt,
            "body.piece": "fire",
        },
        " /page/tables/(?!.*/preview)": {"path.id": ann.id},
        " /page/records/": {"path.id": client.post("/api/records", content=record).json()["id"]},
        " /page/lessons/": {"path.game": "territories", "path.name": lesson},
        " /page/check-setup": {"body.game": "territories"},
        " /page/(print|rulebook)/": {"path.game": "stones"},
    }
    fuzz(server, tmp_path, schema, "not_a_server_error", bearer(ann.token) | browser, parameters)
    client.headers.pop("Sagetable-Browser")
    event = Event(client, 3, real_boards=True)
    entrant = event.start_round()["byes"][0]
    Member(client).join(table := event.organiser.host(game="territories"))
    parameters = {
        " /page/tournaments/": {"path.id": event.id, "path.entrant": entrant},
        " /page/players/": {"path.id": event.organiser.id},
        " /page/tables/": {"path.id": table.id},
    }
    headers = (
        event.organiser.headers | new_browser() | {"Origin": f"https://127.0.0.1:{server.port}"}
    )
    fuzz(server, tmp_path, club_schema, "not_a_server_error", headers, parameters)
