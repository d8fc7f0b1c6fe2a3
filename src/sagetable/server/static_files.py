"""The page's files. Their URLs hold a hash of their content, so that browsers may keep them."""

import hashlib
import mimetypes
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, HTMLResponse
from fastapi.staticfiles import StaticFiles

from sagetable.games.registry import folder_of, games_with

WEB_FOLDER = Path(__file__).parents[1] / "web"
_PAGE_PATHS = (
    *("/", "/t/{id}", "/r/{id}", "/open", "/learn/{game}", "/rules/{game}"),
    *("/puzzles/{game}", "/companion/{game}"),
    *("/workshop", "/variant/{id}", "/study/{id}"),
    *("/club", "/account", "/player/{id}", "/tournament/{id}", "/projector/{id}"),
)


def static_folders() -> dict[str, Path]:
    """By their place in the source tree, which URLs follow so that relative imports work."""
    games = {f"games/{game}/web": folder_of(game) / "web" for game in games_with("web")}
    return {"web": WEB_FOLDER, **games}


def content_hash(folders: Mapping[str, Path]) -> str:
    """One hash for all the files, since modules name each other and cannot each have their own."""
    digest = hashlib.sha256()
    for place, folder in sorted(folders.items()):
        for file in sorted(filter(Path.is_file, folder.rglob("*")), key=Path.as_posix):
            digest.update(f"{place}/{file.relative_to(folder).as_posix()}\0".encode())
            digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:12]


def serve_pages(app: FastAPI) -> None:
    """Another version's hash is not found, so an upgrade never mixes old scripts with new."""
    folders = static_folders()
    versioned = f"/static/{content_hash(folders)}/"
    index = (WEB_FOLDER / "index.html").read_text("utf-8").replace("/static/", versioned)

    async def page() -> HTMLResponse:
        return HTMLResponse(index)

    async def manifest() -> FileResponse:
        media_type = "application/manifest+json"
        return FileResponse(WEB_FOLDER / "manifest.webmanifest", media_type=media_type)

    async def push_worker() -> FileResponse:
        """A service worker's address must never change."""
        return FileResponse(WEB_FOLDER / "club" / "push-worker.js", media_type="text/javascript")

    app.add_api_route("/push-worker.js", push_worker, include_in_schema=False)
    for path in _PAGE_PATHS:
        app.add_api_route(path, page, methods=["GET", "HEAD"], include_in_schema=False)
    app.add_api_route("/manifest.webmanifest", manifest, include_in_schema=False)
    # Some Windows registries call .js plain text, and browsers then refuse it as a module.
    mimetypes.add_type("text/javascript", ".js")
    for place, folder in folders.items():
        app.mount(versioned + place, GZipMiddleware(_ImmutableFiles(directory=folder)))
        app.mount(f"/static/{place}", GZipMiddleware(StaticFiles(directory=folder)))


class _ImmutableFiles(StaticFiles):
    def file_response(self, *arguments: Any, **named: Any) -> Response:
        response = super().file_response(*arguments, **named)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response
