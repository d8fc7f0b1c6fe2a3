"""Answers and print kits made ahead, so that the front page needs no Python.

Each language has a folder, which a browser downloads only if it reads that language.
"""

import json
from importlib import metadata
from pathlib import Path
from typing import Any

from sagetable.games.registry import GAMES, games_with
from sagetable.locales.pseudo import PSEUDO
from sagetable.locales.translator import languages, translator_for
from sagetable.render.printing import PAPERS
from sagetable.service.game_info import kit_pdf
from sagetable.standalone.engine import Engine
from scripts.site.common import BuildError, Files, cached, hash_of, under, unzipped, zipped


def ready_index() -> dict[str, Any]:
    """What `ready/` holds, for site.json."""
    return {
        "languages": [*languages(), PSEUDO],
        "kits": {game: list(PAPERS) for game in games_with("web") if GAMES[game].kit},
    }


def ready_files(sources: Files) -> Files:
    """They are made again only when `sources`, or an installed library, has changed."""
    installed = sorted(file.name for file in _site_packages().glob("*.dist-info"))
    inputs = {**sources, "libraries": str(installed).encode(), "": Path(__file__).read_bytes()}
    return unzipped(cached(hash_of(inputs) + ".zip", lambda: zipped(_make())))


def _site_packages() -> Path:
    return Path(str(metadata.distribution("reportlab").locate_file("")))


def _make() -> Files:
    index, files = ready_index(), {}
    for language in index["languages"]:
        files |= under(language, _answers(language) | _kits(language, index["kits"]))
    return files


def _answers(language: str) -> Files:
    engine, headers, files = Engine(), json.dumps({"sagetable-language": language}), {}
    rulebooks = [f"rulebook/{game}" for game in games_with("web")]
    for route in ("catalogue", "glossary", "languages", "lessons", "messages", *rulebooks):
        answer = json.loads(engine.handle("GET", f"/page/{route}", headers, None))
        if answer.get("status") != 200:
            raise BuildError(f"The engine did not answer /page/{route} in {language}: {answer}")
        files[f"{route}.json"] = answer["body"].encode()
    catalogue = translator_for([language]).catalogue._asdict()
    files["engine.json"] = json.dumps(catalogue, ensure_ascii=False).encode()
    return files


def _kits(language: str, kits: dict[str, list[str]]) -> Files:
    translator = translator_for([language])
    return {
        f"print/{game}-{paper}.pdf": kit_pdf(game, paper, [], None, [], translator)[1]
        for game, papers in kits.items()
        for paper in papers
    }
