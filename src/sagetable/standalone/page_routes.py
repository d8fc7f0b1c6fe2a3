"""The routes that store nothing, and those that only a server can answer."""

from sagetable.core.messages import msg
from sagetable.locales.page_catalogue import page_catalogue
from sagetable.locales.translator import languages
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
    ("POST", "/api/players"),
    ("GET", "/api/players/{id}"),
    ("GET", "/api/players/{id}/games"),
    ("DELETE", "/api/players/{id}"),
    ("GET", "/page/players/{id}/statistics"),
    ("POST", "/page/me/scores"),
    ("GET", "/page/me"),
    ("PUT", "/page/me"),
    ("GET", "/page/me/account"),
    ("GET", "/page/me/tournaments"),
    ("GET", "/page/me/export"),
    ("POST", "/page/me/recovery-code"),
    ("POST", "/page/me/device-link"),
    ("DELETE", "/page/me/devices/{id}"),
    ("POST", "/page/me/passkey-offer"),
    ("POST", "/page/me/passkeys"),
    ("DELETE", "/page/me/passkeys/{id}"),
    ("GET", "/page/me/push"),
    ("PUT", "/page/me/push"),
    ("DELETE", "/page/me/push"),
    ("POST", "/page/sign-in/link"),
    ("POST", "/page/sign-in/recovery-code"),
    ("POST", "/page/sign-in/passkey-offer"),
    ("POST", "/page/sign-in/passkey"),
    ("GET", "/api/lobby"),
    ("GET", "/page/lobby/playing"),
    ("GET", "/page/leaders/{game}"),
    ("GET", "/page/players"),
    ("DELETE", "/page/tables/{id}/listing"),
    ("POST", "/page/tables/{id}/decline"),
    ("GET", "/page/tables/{id}/plan"),
    ("POST", "/page/tables/{id}/plan/preview"),
    ("PUT", "/page/tables/{id}/plan/passing"),
    ("PUT", "/page/tables/{id}/plan/move"),
    ("POST", "/api/tournaments"),
    ("POST", "/api/tournaments/{id}/join"),
    ("POST", "/api/tournaments/{id}/rounds"),
    ("GET", "/api/tournaments/{id}"),
    ("GET", "/api/tournaments/{id}/standings.csv"),
    ("GET", "/page/tournaments/{id}"),
    ("GET", "/page/tournaments/{id}/link"),
    ("GET", "/page/tournaments/{id}/records"),
    ("POST", "/page/tournaments/{id}/entrants"),
    ("PUT", "/page/tournaments/{id}/entrants/{entrant}"),
    ("PUT", "/page/tournaments/{id}/results/{round}/{number}"),
    ("POST", "/page/tournaments/{id}/extra-round"),
    ("POST", "/page/tournaments/{id}/end"),
]

route = Router()


def refuse_without_server(*_: object) -> Response:
    raise NeedsServer(msg("That needs a Sagetable server. This edition runs on your device alone."))


route.routes |= dict.fromkeys(SERVER_ONLY, refuse_without_server)


@route("GET", "/page/messages")
def read_messages(request: Request) -> Response:
    return request.json(page_catalogue(request.translator))


@route("GET", "/page/languages")
def list_languages(request: Request) -> Response:
    return request.json({"languages": languages()})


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
