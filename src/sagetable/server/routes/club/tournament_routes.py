"""Tournaments. Anyone with the link may read one."""

from itertools import chain

from fastapi import APIRouter, Request, Response

from sagetable.club.tournament import Settings, Tournament
from sagetable.server.callers import Context, RequestContext
from sagetable.server.club import models
from sagetable.server.problems import REFUSALS
from sagetable.server.routes.club.responses import archive, attachment
from sagetable.server.routes.page_routes import link_to
from sagetable.server.strangers import stranger_of
from sagetable.service.club import exports, tournament_report

router = APIRouter(responses=REFUSALS)
_PAGE = "/page/tournaments/{id}"
_PAIRINGS_A_READ = 100  # a large tournament counts as several reads


@router.post("/api/tournaments", status_code=201)
def create_tournament(
    body: models.NewTournament, context: Context, request: Request
) -> models.NewId:
    """Make a tournament, as its organiser. You do not play unless you join."""
    organiser, limit = context.acting_player(), context.upkeep.limit
    context.limits.tournaments.spend(context.client)
    limit.check(stranger := stranger_of(request))
    tournament_id = context.club.tournaments.create(organiser, Settings(**body.model_dump()))
    limit.charge_for_other(tournament_id, stranger)
    return models.NewId(id=tournament_id)


@router.post("/api/tournaments/{id}/join", status_code=204)
def join_tournament(id: str, context: Context) -> None:
    """Join, or come back. You are paired from the next round."""
    context.club.tournaments.join(id, context.acting_player())


@router.post("/api/tournaments/{id}/rounds", status_code=201)
def start_round(id: str, context: Context, request: Request) -> models.NewRound:
    """As the organiser, start the next round. It is refused while games are unfinished."""
    organiser, limit = context.acting_player(), context.upkeep.limit
    context.limits.rounds.spend(context.client)
    limit.check(stranger := stranger_of(request))
    pairings = context.club.tournaments.start_round(id, organiser)
    limit.charge_for_tables([each.table_id for each in pairings if each.table_id], stranger)
    limit.charge_for_other(f"{id} {pairings[0].round}", stranger, len(pairings))
    return models.NewRound(round=pairings[0].round)


@router.get("/api/tournaments/{id}", response_model=models.TournamentState)
def read_tournament(id: str, context: Context) -> Response:
    """Its rounds and standings. A win or a bye is a point."""
    return context.json(tournament_report.tournament_json(_read(id, context)))


@router.get(
    "/api/tournaments/{id}/standings.csv",
    response_class=Response,
    responses={200: {"content": {"text/csv": {}}}},
)
def download_standings(id: str, context: Context) -> Response:
    """The standings, for a spreadsheet."""
    text = tournament_report.standings_csv(_read(id, context))
    return Response(text, 200, attachment("standings.csv"), "text/csv")


@router.get(_PAGE, include_in_schema=False)
def poll_tournament(id: str, context: Context, version: int | None = None) -> Response:
    """204 if it is still at that version."""
    if version is not None and version == context.club.store.tournament_version(id):
        return Response(status_code=204)
    return read_tournament(id, context)


@router.get(f"{_PAGE}/link", include_in_schema=False)
def read_link(id: str, context: Context, request: Request) -> Response:
    link = link_to(context.site, request, f"/tournament/{_read(id, context).id}")
    return context.json({"link": link, "local_only": context.site.shared_origin is None})


@router.get(f"{_PAGE}/records", include_in_schema=False)
def download_records(id: str, context: Context) -> Response:
    tournament = _read(id, context)
    context.limits.exports.spend(context.client)
    standings = "standings.csv", tournament_report.standings_csv(tournament)
    records = exports.records(context.service.tables, tournament_report.record_files(tournament))
    return archive("tournament.zip", chain([standings], records))


@router.post(f"{_PAGE}/entrants", status_code=204, include_in_schema=False)
def add_guest(id: str, body: models.Named, context: Context) -> None:
    context.club.tournaments.add_guest(id, context.acting_player(), body.name)


@router.put(f"{_PAGE}/entrants/{{entrant}}", status_code=204, include_in_schema=False)
def set_playing(id: str, entrant: str, body: models.Playing, context: Context) -> None:
    context.club.tournaments.set_playing(id, context.acting_player(), entrant, body.playing)


@router.put(f"{_PAGE}/results/{{round}}/{{number}}", status_code=204, include_in_schema=False)
def enter_result(
    id: str, round: int, number: int, body: models.EnteredResult, context: Context
) -> None:
    context.club.tournaments.enter_result(id, context.acting_player(), (round, number), body.winner)


@router.post(f"{_PAGE}/extra-round", status_code=204, include_in_schema=False)
def add_round(id: str, context: Context) -> None:
    context.club.tournaments.lengthen(id, context.acting_player())


@router.post(f"{_PAGE}/end", status_code=204, include_in_schema=False)
def end_tournament(id: str, context: Context) -> None:
    context.club.tournaments.end(id, context.acting_player())


def _read(tournament_id: str, context: RequestContext) -> Tournament:
    context.limits.lists.spend(context.client)
    tournament = context.club.store.tournament(tournament_id)
    context.limits.lists.spend(context.client, len(tournament.pairings) // _PAIRINGS_A_READ)
    return tournament
