"""The web application, assembled."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, closing, nullcontext
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from platformdirs import user_data_path

from sagetable.server.callers import AppContext
from sagetable.server.club.background import club_work
from sagetable.server.club.signed_in_sockets import SignedInSockets
from sagetable.server.club.web_push import KNOWN_SERVICES, PushServices, WebPush
from sagetable.server.executors import ServerExecutors
from sagetable.server.guards import Guards
from sagetable.server.housekeeping import housekeeping
from sagetable.server.hub import Hub
from sagetable.server.limits import Limits
from sagetable.server.metrics.metrics import Metrics
from sagetable.server.metrics.middleware import Measuring
from sagetable.server.network.addresses import Site
from sagetable.server.network.switch import NetworkSwitch
from sagetable.server.problems import answer_refusals
from sagetable.server.routes import (
    companion_routes,
    cookie_routes,
    help_routes,
    learning_routes,
    live_routes,
    network_routes,
    page_routes,
    people_routes,
    print_routes,
    puzzle_routes,
    record_routes,
    review_routes,
    table_routes,
    workshop_routes,
)
from sagetable.server.routes.club import (
    account_routes,
    lobby_routes,
    plan_routes,
    player_routes,
    sign_in_routes,
    tournament_routes,
)
from sagetable.server.scheduler import Scheduler
from sagetable.server.static_files import serve_pages
from sagetable.service.application import Service
from sagetable.service.club.club import Club
from sagetable.service.upkeep.settings import UpkeepSettings
from sagetable.service.upkeep.upkeep import Upkeep
from sagetable.storage.backends.deadlines import WriteQueue
from sagetable.storage.database import Database
from sagetable.storage.sql.club.club_store import SqlClubStore
from sagetable.storage.sql.played_games import SqlPlayedGames
from sagetable.storage.sql.sql_store import SqlStore
from sagetable.storage.sql.upkeep.upkeep_store import SqlUpkeepStore
from sagetable.user_bots.bot_process import BotProcess
from sagetable.workshop.workshop import Workshop


def studies_folder(database: Database) -> Path:
    """Beside the database if that is a file, and otherwise in the user's data folder."""
    if file := database.backend.file:
        return file.with_name(f"{file.stem}-studies")
    return user_data_path("sagetable", appauthor=False) / "studies"


def create_app(
    database: Database,
    site: Site,
    switch: NetworkSwitch | None = None,
    settings: UpkeepSettings | None = None,
    metrics: Metrics | None = None,
    bots: Mapping[str, BotProcess] | None = None,
    allow_studies: bool = False,
    push_services: PushServices = KNOWN_SERVICES,
) -> FastAPI:
    """An app that closes the database when it stops. It offers the `bots` by their keys."""
    workers = ServerExecutors(bots)
    service = Service(store := SqlStore(database), workers.executors)
    upkeep = Upkeep(SqlUpkeepStore(database), settings or UpkeepSettings())
    # Moves queue for these threads, which costs less than many threads contending for one lock.
    write_queue = WriteQueue(database.backend.writers, "move")
    club = Club(SqlClubStore(store), service.tables)
    sockets, push = SignedInSockets(club.store.players), WebPush(club.store, push_services)
    hub = Hub(service.tables, database)
    context = AppContext(service, hub, Limits(), site, write_queue, upkeep, club, sockets)
    workshop = Workshop(studies_folder(database), SqlPlayedGames(database), allow_studies)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with context.hub.running(), housekeeping(upkeep, service):
            with write_queue, closing(workers), Scheduler(service), workshop.runner:
                async with (
                    club_work(club, push, sockets),
                    switch.running(app) if switch else nullcontext(),
                ):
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
    app.state.context = context
    app.state.workshop = workshop
    app.state.push = push
    app.state.network_switch = switch
    public = table_routes, people_routes, record_routes, live_routes
    pages = page_routes, cookie_routes, print_routes, help_routes, review_routes
    practice = learning_routes, puzzle_routes, companion_routes
    players = player_routes, account_routes, sign_in_routes
    clubs = *players, lobby_routes, plan_routes, tournament_routes
    for routes in (*public, *pages, *practice, *clubs, network_routes, workshop_routes):
        app.include_router(routes.router)
    serve_pages(app)
    answer_refusals(app)
    app.add_middleware(Guards, site=site, limits=context.limits)
    if metrics is not None:
        app.add_middleware(Measuring, metrics=metrics)
        store.tables.on_stored = metrics.count_moves
        metrics.watch(upkeep)
    return app
