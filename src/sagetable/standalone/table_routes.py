"""Making, playing, listing and deleting tables."""

from contextlib import suppress

from sagetable.core.chance import seed_hash
from sagetable.core.messages import msg, reason_of
from sagetable.standalone import bodies
from sagetable.standalone.page_routes import refuse_without_server
from sagetable.standalone.routing import (
    NO_CONTENT,
    Request,
    Response,
    Router,
    plain_text,
    result_of,
    whole_number,
)
from sagetable.storage.device.table_format import DEVICE_KEY
from sagetable.tables.errors import NeedsServer, TableError
from sagetable.tables.new_tables import table_request

route = Router()


@route("POST", "/api/tables")
def create_table(request: Request) -> Response:
    body = request.read(bodies.NewTable)
    if "open" in body["seats"]:
        raise NeedsServer(
            msg("A seat for a friend on another device needs a server. Here, share this screen.")
        )
    if body.get("rated") or body.get("listed") or body.get("challenge"):
        return refuse_without_server()
    source = body.get("play_on")
    play_on = (source["record"], source.get("step")) if source else None
    asked = table_request(
        body["game"],
        body["seats"],
        body.get("name"),
        body.get("names"),
        body.get("options"),
        body.get("time_limit"),
    )
    table, token = request.service.tables.create(asked, DEVICE_KEY, play_on)
    return request.json({"id": table.id, "token": token}, 201)


@route("GET", "/api/tables/{id}")
def read_table(request: Request, id: str) -> Response:
    tables = request.service.tables
    return request.json(tables.snapshot(tables.read(id), request.token))


@route("POST", "/api/tables/{id}/actions")
def answer_prompt(request: Request, id: str) -> Response:
    tables, body = request.service.tables, request.read(bodies.Answer)
    table = tables.play(id, request.token, body["prompt"], body["action"])
    return request.json(tables.snapshot(table, request.token))


@route("POST", "/api/tables/{id}/rematch")
def rematch(request: Request, id: str) -> Response:
    return request.json({"id": request.service.tables.rematch(id, request.token)})


@route("GET", "/api/tables/{id}/record")
def read_record(request: Request, id: str) -> Response:
    return plain_text(request.service.tables.record(id))


@route("PUT", "/api/tables/{id}/seats/{seat}")
def hand_over(request: Request, id: str, seat: str) -> Response:
    number, level = whole_number(seat, "seat", "path"), request.read(bodies.StandIn)["bot"]
    request.service.tables.hand_over(id, request.token, number, level, request.number("person_id"))
    return NO_CONTENT


@route("POST", "/api/tables/{id}/resign")
def resign(request: Request, id: str) -> Response:
    seat = request.read(bodies.Resignation).get("seat") if request.body else None
    request.service.tables.resign(id, request.token, seat)
    return NO_CONTENT


@route("POST", "/page/tables/{id}/preview")
def preview(request: Request, id: str) -> Response:
    body = request.read(bodies.PreviewRequest)
    at = bodies.pointing_of(body)
    return request.json(request.service.tables.preview(id, request.token, body["prompt"], at))


@route("POST", "/page/tables/{id}/undo")
def undo(request: Request, id: str) -> Response:
    request.service.tables.undo(id, request.token, request.read(bodies.Undo)["undos"])
    return NO_CONTENT


@route("POST", "/page/tables/{id}/undo/answer")
def answer_undo_request(request: Request, id: str) -> Response:
    body = request.read(bodies.UndoAnswer)
    request.service.tables.answer_undo(id, request.token, body["request"], body["answer"])
    return NO_CONTENT


@route("POST", "/page/tables/{id}/advice")
def advise(request: Request, id: str) -> Response:
    body = request.read(bodies.AdviceRequest)
    advice = request.service.hints.advise(id, request.token, body["kind"], body["prompt"])
    return request.json(result_of(advice))


@route("GET", "/page/tables/{id}/token")
def find_token(request: Request, id: str) -> Response:
    return request.json(request.service.tables.find_token(id, DEVICE_KEY))


@route("GET", "/page/tables")
def list_tables(request: Request) -> Response:
    faults = request.store.tables.unreadable()
    unreadable = [{"id": key, "error": reason_of(error)} for key, error in faults.items()]
    tables = request.service.tables.list_for_browser(DEVICE_KEY)
    return request.json({"tables": tables, "unreadable": unreadable})


@route("DELETE", "/page/tables/{id}")
def delete_table(request: Request, id: str) -> Response:
    """With the finished game's record and its review. That record holds the seed's hash."""
    store, its_records = request.store, []
    with suppress(TableError, ValueError):  # a table that cannot be read can still be deleted
        seed = int(store.tables.stored_fields(id)["seed"])
        its_records = store.records.ids_holding(seed_hash(seed))
    request.service.tables.unlist(id, DEVICE_KEY)
    for record_id in its_records:
        store.records.delete(record_id)
        request.service.reviews.forget(record_id)
    return NO_CONTENT
