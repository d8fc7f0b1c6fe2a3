"""The web application, assembled."""

import mimetypes
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from sagetable.server import live, page_routes, print_routes, table_routes
from sagetable.server.guards import Guards
from sagetable.server.problems import answer_refusals
from sagetable.tables.database import Database
from sagetable.tables.jobs import JobRunner
from sagetable.tables.service import TableService


def create_app(database: Database, host_names: Collection[str] | None) -> FastAPI:
    """An app that answers under these host names, or any with `None`. It closes the database."""
    service = TableService(database)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.watchers = live.Watchers()
        service.listeners.append(app.state.watchers.notify)
        with JobRunner(service):
            yield
        database.close()

    app = FastAPI(
        title="Sagetable",
        version=version("sagetable"),
        lifespan=lifespan,
        docs_url=None,  # FastAPI's two viewers load their scripts from another origin
        redoc_url=None,
        telemetry={"auto_configure": False},  # no environment variable starts an exporter
    )
    app.state.service = service
    for routes in (table_routes, page_routes, print_routes, live):
        app.include_router(routes.router)
    # Some Windows registries call .js plain text, and browsers then refuse it as a module.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(directory=page_routes.WEB_FOLDER))
    answer_refusals(app)
    app.add_middleware(GZipMiddleware)
    app.add_middleware(Guards, host_names=host_names)
    return app
