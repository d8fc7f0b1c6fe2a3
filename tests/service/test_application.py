"""The whole service with no web server: in one thread on memory, and with SQL and processes."""

import asyncio
import subprocess
import sys
from contextlib import closing

import pytest

from sagetable.core.errors import IllegalAction
from sagetable.games.registry import GAMES
from sagetable.records.fairness import checked_hash
from sagetable.records.reading import read_record
from sagetable.server.executors import ServerExecutors
from sagetable.service import lesson_service
from sagetable.service.application import Service
from sagetable.service.executor import inline_executors
from sagetable.storage.database import Database
from sagetable.storage.memory import MemoryStore
from sagetable.storage.sql.sql_store import SqlStore
from sagetable.tables.errors import Conflict, OverLimit, UnknownToken
from sagetable.tables.new_tables import TableRequest, create_rematch
from tests.support.services import FakeClock
from tests.support.tables import ENTERED, PATIENCE, eventually

ANN, BO, PHONE = "ann" * 11, "bo" * 16, "phone" * 7  # browser keys
SHORT_GAMES = {"stones": {"stones": 3}, "territories": {"rounds": 2}}


@pytest.fixture(scope="module")
def clock():
    return FakeClock()


@pytest.fixture(scope="module", params=["memory and one thread", "SQL and processes"])
def service(request, new_location, clock):
    if request.param.startswith("memory"):
        yield Service(MemoryStore(), inline_executors(), clock)
        return
    database, workers = Database(new_location("sqlite")), ServerExecutors()
    with closing(database), closing(workers):
        yield Service(SqlStore(database), workers.executors, clock)


def create(service, seats, game="stones", options=ENTERED, time_limit=None, browser=None):
    request = TableRequest(game, seats, [None] * len(seats), options, time_limit)
    table, token = service.tables.create(request, browser)
    return table.id, token


def look(service, table_id, token=None):
    return service.tables.snapshot(service.tables.read(table_id), token)


def work_until(service, probe):
    return eventually(lambda: service.run_due_work() or probe())


def my_turn(service, table_id, token):
    """The snapshot once the caller must decide, or the game is over."""

    def probe():
        seen = look(service, table_id, token)
        return (seen["prompts"] or seen["over"]) and seen

    return work_until(service, probe)


def play_first_action(service, seen, token):
    prompt = seen["prompts"][0]
    service.tables.play(seen["id"], token, prompt["id"], prompt["actions"][0])


def finished_pair(service):
    """Ann hosts, and Bo has resigned."""
    table_id, ann = create(service, ["me", "open"], browser=ANN)
    _, bo = service.tables.join(table_id, "Bo", BO)
    service.tables.resign(table_id, bo)
    return table_id, ann, bo


@pytest.mark.usefixtures("seeded")  # some dice end so short a game before both have chosen
@pytest.mark.parametrize("game", SHORT_GAMES)
def test_a_person_plays_a_bot_to_the_end_and_the_record_proves_its_chance(service, game):
    table_id, token = create(service, ["me", "novice"], game, SHORT_GAMES[game])
    while not (seen := my_turn(service, table_id, token))["over"]:
        play_first_action(service, seen, token)
    played, notes = read_record(service.tables.record(table_id))
    assert {step.seat for step in played.steps} == {0, 1, None}
    assert (played.winner, checked_hash(notes)) == (seen["winner"], seen["seed_hash"])


def test_the_clock_moves_for_a_person_who_is_out_of_time(service, clock):
    table_id, token = create(service, ["me", "me"], options={}, time_limit=5)
    seen = look(service, table_id)
    for _ in range(int(seen["clocks"][0]["seconds_left"]) + 1):
        service.run_due_work()
        clock.now += 1
    work_until(service, lambda: look(service, table_id)["step"] > seen["step"])
    events = service.tables.update(service.tables.read(table_id), None, seen["step"])["events"]
    assert (events[0]["kind"], events[0]["seat"]) == ("time-out", seen["to_act"][0])
    service.tables.resign(table_id, token, 0)


def test_undo_takes_back_the_bots_reply_too_and_retires_the_prompt(service):
    table_id, token = create(service, ["me", "random"])
    before = look(service, table_id, token)
    service.tables.play(table_id, token, "0-0", "123")  # a roll that places no stone
    replied = my_turn(service, table_id, token)
    assert replied["step"] > 1
    assert service.tables.play(table_id, token, "0-0", "123").seq == replied["seq"]  # sent again
    service.tables.undo(table_id, token, 0)
    after = look(service, table_id, token)
    assert (after["step"], after["view"], after["undos"]) == (before["step"], before["view"], 1)
    with pytest.raises(Conflict, match="not open"):
        service.tables.play(table_id, token, "0-0", "123")


def test_a_rematch_is_made_once_and_keeps_everyones_tokens(service):
    table_id, ann, bo = finished_pair(service)
    rematch = service.tables.rematch(table_id, bo)
    assert service.tables.rematch(table_id, ann) == look(service, table_id)["rematch"] == rematch
    assert [seat["mine"] for seat in look(service, rematch, bo)["seats"]] == [True, False]
    listed = {each["id"]: each for each in service.tables.list_for_browser(BO)}
    assert (listed[table_id]["winner"], listed[rematch]["token"]) == (0, bo)
    service.tables.unlist(table_id, BO)
    assert listed.keys() - {each["id"] for each in service.tables.list_for_browser(BO)} == {
        table_id
    }


def test_a_handicap_stays_with_its_player_in_a_rematch(service):
    options = {"without": "p1.fire+p3.earth-skill+swap"}
    request = TableRequest("territories", ["me"] * 3, ["Ann", "Bo", "Cy"], options)
    table, _ = service.tables.create(request, None)
    rematch = create_rematch(table, "next", seed=1, now=0).table.game.setup
    assert rematch.names == ("Bo", "Cy", "Ann")
    assert rematch.options["without"] == "p3.fire+p2.earth-skill+swap"
    assert rematch.house_rules_in_words() == [
        "Everyone plays without the Swap card. Cy plays without Earth's skill. "
        "Ann plays without Fire."
    ]


def test_a_new_browser_and_a_removal_reach_the_whole_series(service):
    table_id, ann, bo = finished_pair(service)
    rematch = service.tables.rematch(table_id, ann)
    phone = service.tables.add_browser(rematch, bo, PHONE)
    assert look(service, table_id, phone)["seats"][1]["mine"]
    service.tables.remove(table_id, ann, 1)
    assert look(service, rematch)["seats"][0]["removed"]
    for table, token in ((table_id, phone), (rematch, bo), (rematch, phone)):
        with pytest.raises(UnknownToken, match="removed you"):
            look(service, table, token)


def test_a_refused_change_stores_nothing_and_is_told_to_nobody(service, monkeypatch):
    def over_the_limit():
        raise OverLimit

    table_id, _ = create(service, ["me", "open"])
    told = []
    monkeypatch.setattr(service.tables, "listeners", [told.append])
    with pytest.raises(OverLimit):
        service.tables.join(table_id, "Bo", charge=over_the_limit)
    assert (told, look(service, table_id)["started"]) == ([], False)
    service.tables.join(table_id, "Bo")
    assert told == [service.tables.read(table_id)]


def test_a_hint_is_a_legal_move_and_the_record_counts_it(service):
    table_id, token = create(service, ["me", "me"], options={})
    [prompt] = look(service, table_id, token)["prompts"]
    hint = asyncio.run(service.hints.advise(table_id, token, "hint", prompt["id"]))
    assert hint["action"] in prompt["actions"]
    assert "hints 1" in service.tables.record(table_id)


def test_a_kept_record_is_reviewed_in_pieces_and_can_be_played_on(service):
    record = b"Game: stones\nPlayers: Ann, Bo\nOptions: colours=1\n113 5d\n222 6d\n123\n"
    record_id = asyncio.run(service.records.keep(record))
    assert service.reviews.ask(record_id) == (0, None)
    service.run_due_work()
    assert eventually(lambda: service.reviews.ask(record_id).done) == 2 / 5
    report = work_until(service, lambda: service.reviews.ask(record_id).report)
    assert [step["action"] for step in report["steps"]] == ["113", "5d", "222", "6d", "123"]
    request = TableRequest("stones", ["me", "me"], [None, None], {})
    table, _ = service.tables.create(request, play_on=(record_id, 2))
    assert look(service, table.id)["inherited"] == 2


@pytest.mark.parametrize("game", SHORT_GAMES)
def test_a_lesson_needs_no_store_or_executor(game):
    lesson = GAMES[game].lessons[0]
    answers = [exercise.answer for exercise in lesson.exercises]
    assert lesson_service.attempt_lesson(game, lesson.name, [])["standing"] == "asked"
    assert lesson_service.attempt_lesson(game, lesson.name, answers)["standing"] == "learnt"
    with pytest.raises(IllegalAction):
        lesson_service.attempt_lesson(game, lesson.name, ["nonsense"])


ALONE = """
import asyncio, sys, threading

def refuse(*_):
    raise RuntimeError("There are no threads here.")

threading.Thread.start = refuse
for name in ("alembic", "fastapi", "pydantic", "sqlalchemy", "sqlite3", "sagetable.processes"):
    sys.modules[name] = None  # so that importing it fails

from sagetable.service import game_info, lesson_service
from sagetable.service.application import Service
from sagetable.service.executor import inline_executors
from sagetable.storage.memory import MemoryStore
from sagetable.tables.new_tables import TableRequest

service = Service(MemoryStore(), inline_executors())
table, _ = service.tables.create(TableRequest("stones", ["novice"] * 2, [None] * 2, {"stones": 1}))
while not service.tables.read(table.id).is_over:
    service.run_due_work()
record_id = asyncio.run(service.records.keep(service.tables.record(table.id).encode()))
asyncio.run(service.records.packed_walkthrough(record_id, "en"))
while not service.reviews.ask(record_id).report:
    service.run_due_work()
print(len(game_info.games_and_bots()["games"]), len(lesson_service.list_courses()))
"""


def test_it_runs_where_there_are_no_threads_database_or_web_libraries():
    ran = subprocess.run(
        [sys.executable, "-c", ALONE], capture_output=True, text=True, timeout=PATIENCE
    )
    assert (ran.stdout, ran.stderr) == ("2 2\n", "")
