import shutil
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from sagetable.tables import outgoing, store
from sagetable.tables.database import Database
from sagetable.tables.errors import StorageError
from sagetable.tables.service import TableService

SAMPLES = Path(__file__).parents[1] / "samples" / "databases"


@pytest.fixture
def open_service(tmp_path):
    """Each call is a server starting on the same file."""
    with ExitStack() as stack:
        path = str(tmp_path / "tables.db")
        yield lambda: TableService(stack.enter_context(closing(Database(path))))


def play_first_action(service, table_id, token):
    table = service.table(table_id)
    prompt = table.prompts[0]
    action = table.game.view(prompt.seat).actions()[0]
    return service.act(table_id, token, str(prompt), str(action))


def test_two_servers_on_one_file_see_each_others_moves(open_service):
    one, other = open_service(), open_service()
    table, token = one.create("stones", ["me", "me"], [None, None], {})
    for service in (one, other, other, one, other):
        table = play_first_action(service, table.id, token)
    assert sum(table.decisions) == 5
    for service in (one, open_service()):
        assert outgoing.update(service.table(table.id), [0], 0) == outgoing.update(table, [0], 0)


def test_a_move_that_cannot_be_stored_is_told_to_nobody_and_can_be_made_again(
    open_service, monkeypatch
):
    service, told = open_service(), []
    table, token = service.create("stones", ["me", "me"], [None, None], {})
    service.listeners.append(told.append)

    def full_disk(*_):
        raise sa.exc.OperationalError(None, None, OSError("database or disk is full"))

    with monkeypatch.context() as patch:
        patch.setattr(store, "update_progress", full_disk)
        with pytest.raises(StorageError, match="disk is full"):
            play_first_action(service, table.id, token)
    assert told == []
    assert service.table(table.id).game.steps == table.game.steps
    assert told == [play_first_action(service, table.id, token)]


def test_a_bots_move_waits_as_a_job_and_is_taken_once(open_service):
    table, _ = open_service().create("stones", ["adept", "me"], [None, None], {"dice": "entered"})
    restarted = open_service()
    [job] = restarted.due_jobs()
    restarted.finish_job(job, "113")
    restarted.finish_job(job, "222")
    assert [str(step.action) for step in restarted.table(table.id).game.steps] == ["113"]
    assert [str(each.prompt) for each in restarted.due_jobs()] == ["0-1"]


def test_tokens_and_browser_keys_are_stored_only_as_hashes(open_service, tmp_path):
    key = "k" * 32
    table, token = open_service().create("stones", ["me", "me"], [None, None], {}, key)
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert table.id.encode() in stored
    assert token.encode() not in stored
    assert key.encode() not in stored


def test_a_version_1_database_opens_whole(open_service, tmp_path):
    shutil.copy(SAMPLES / "version-1.sqlite3", tmp_path / "tables.db")
    service = open_service()
    listings = service.listings("sample" * 6)
    records = [outgoing.record(service.table(listing.id)) for listing in listings]
    assert "\n".join(records) == (SAMPLES / "version-1.txt").read_text(encoding="utf-8")
    assert len(service.due_jobs()) == 1
