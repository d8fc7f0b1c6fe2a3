"""Requests generated from `/openapi.json` never make the server fail."""

import json
import os
import re
import subprocess
import sys
from collections import defaultdict

from tests.support.tables import Seated

OPTIONS = (
    "--checks not_a_server_error,response_schema_conformance --phases examples,coverage,fuzzing "
    "--max-examples 10 --seed 1 --max-redirects 0 --request-timeout 120 --no-shrink "
    "--generation-database none --generation-with-security-parameters false "
    "--suppress-health-check all --no-color --report har --report-har-path calls.har"
)


def test_schemathesis_finds_no_server_error(launch, location, tmp_path):
    server, client = launch(location)
    ann = Seated.create(client, ["me", "open", "open"])
    kept = client.post("/api/records", content=ann.record()).json()["id"]
    (tmp_path / "schemathesis.toml").write_text(
        f'[parameters]\n"path.id" = "{ann.id}"\n'
        f'[[operations]]\ninclude-path = "/api/records/{{id}}"\n'
        f'parameters = {{ "path.id" = "{kept}" }}\n'
    )
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
    run = subprocess.run(
        [*command, "--url", server.url, f"-HAuthorization:Bearer {ann.token}", *OPTIONS.split()],
        cwd=tmp_path,
        env={**os.environ, "no_proxy": "*", "NO_PROXY": "*"},
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 0, run.stdout + run.stderr

    statuses = defaultdict(set)
    for call in json.loads((tmp_path / "calls.har").read_text())["log"]["entries"]:
        path = call["request"]["url"].removeprefix(server.url)
        path = path.replace(ann.id, "{id}").replace(kept, "{id}")
        route = call["request"]["method"].lower(), re.sub("seats/.*", "seats/{seat}", path)
        statuses[route].add(call["response"]["status"])
    for path, methods in client.get("/openapi.json").json()["paths"].items():
        for method in methods:
            assert statuses[method, path] - {401, 404}, f"{method} {path} was never reached."
    assert "Traceback" not in (tmp_path / "log").read_text()
