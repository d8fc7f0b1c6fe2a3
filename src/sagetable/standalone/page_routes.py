"""The routes that store nothing, and those that only a server can answer."""

from sagetable.core.messages import msg
from sagetable.locales.page_catalogue import page_catalogue
from sagetable.service import game_info, lesson_service, variants
from sagetable.standalone import bodies
from sagetable.standalone.routing import NO_CONTENT, Request, Response, Router
from sagetable.tables.errors import NeedsServer

SERVER_ONLY = [
    ("POST", "/api/tables/{id}/join"),
    ("GET", "/api/tables/{id}/prompts/{prompt}/view"),
    ("POST", "/api/tables/{id}/start"),
    ("POST", "/api/tables/{id}/chat"),
    ("DELETE", "/api/tables/{id}/seats/{seat}"),
    ("POST", "/page/tables/{id}/carry"),
    ("GET", "/page/tables/{id}/links"),
    ("GET", "/page/records/{id}/link"),
    ("DELETE", "/api/records/{id}"),
    ("GET", "/page/print/{game}.pdf"),
    ("GET", "/page/network"),
    ("POST", "/page/network/{turn}"),
    ("GET", "/healthz"),
    ("GET", "/page/origin"),
    ("GET", "/page/studies"),
    ("POST", "/page/studies"),
    ("GET", "/page/studies/{id}"),
    ("DELETE", "/page/studies/{id}"),
    ("POST", "/page/studies/{id}/{action}"),
    ("GET", "/page/studies/{id}/people"),
    ("GET", "/page/studies/{id}/files/{name}"),
]

route = Router()


def refuse_without_server(*_: object) -> Response:
    raise NeedsServer(msg("That needs a Sagetable server. This edition runs on your device alone."))


route.routes |= dict.fromkeys(SERVER_ONLY, refuse_without_server)


@route("GET", "/page/messages")
def read_messages(request: Request) -> Response:
    return request.json(page_catalogue(request.translator))


@route("GET", "/page/catalogue")
def read_catalogue(request: Request) -> Response:
    return request.json({**game_info.games_and_bots(), "local_only": True})


@route("GET", "/page/glossary")
def read_glossary(request: Request) -> Response:
    return request.json(game_info.glossaries())


@route("POST", "/page/check-setup")
def check_setup(request: Request) -> Response:
    game_info.check_setup(**request.read(bodies.SetupCheck))
    return NO_CONTENT


@route("POST", "/page/variants/preview")
def preview_variant(request: Request) -> Response:
    body = request.read(bodies.SetupCheck)
    return request.json(variants.preview(**body, translator=request.translator))


@route("POST", "/page/variants/read")
def read_variant(request: Request) -> Response:
    return request.json(variants.read_variant_file(request.body))


@route("POST", "/page/cookie")
def renew_cookie(request: Request) -> Response:
    return request.json({"renewed": False})


@route("GET", "/page/lessons")
def list_courses(request: Request) -> Response:
    return request.json(lesson_service.list_courses())


@route("POST", "/page/lessons/{game}/{name}")
def attempt_lesson(request: Request, game: str, name: str) -> Response:
    body = request.read(bodies.LessonAttempt)
    pointing = bodies.pointing_of(at) if (at := body.get("pointing")) else None
    return request.json(lesson_service.attempt_lesson(game, name, body.get("moves", []), pointing))


@route("GET", "/page/rulebook/{game}")
def read_rulebook(request: Request, game: str) -> Response:
    return request.json(game_info.read_rulebook(game, request.translator))
