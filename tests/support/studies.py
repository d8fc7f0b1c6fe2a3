"""Asking a server for studies, as the page does."""

import secrets
import sys

from tests.support.tables import eventually

# A study takes only idle time, of which there may be none while other tests run.
AT_USUAL_PRIORITY = (
    sys.executable,
    "-c",
    "from sagetable.workshop import runner; runner._prepare_process = runner.limit_library_threads;"
    "from sagetable.cli.main import main; main()",
)


def variant(game="stones", name="Short", players=2, **options):
    return {"name": name, "note": "", "game": game, "players": players, "options": options}


def study_request(question="change", of=None, **more):
    asked = {"key": secrets.token_hex(8), "question": question, "bot": "adept", "margin": 5}
    return {**asked, "variant": of or variant(stones=3), **more}


def start_study(client, *arguments, **more):
    made = client.post("/page/studies", json=study_request(*arguments, **more))
    assert made.status_code == 201, made.text
    return f"/page/studies/{made.json()['id']}"


def await_study(client, path, condition=lambda study: study["state"] != "running"):
    return eventually(lambda: condition(study := client.get(path).json()) and study)
