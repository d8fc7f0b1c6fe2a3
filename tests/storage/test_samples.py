import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from sagetable.locales.pseudo import PSEUDO
from sagetable.locales.translator import translator_for
from sagetable.service.club.accounts import NewDevice
from sagetable.service.club.club import Club
from sagetable.service.club.store import HistoryFilter
from sagetable.service.record_service import id_of
from sagetable.service.upkeep.errors import WithdrawnRecord
from sagetable.service.upkeep.settings import UpkeepSettings
from sagetable.service.upkeep.upkeep import Upkeep
from sagetable.storage.backup import copy_database
from sagetable.storage.sql.club.club_store import SqlClubStore
from sagetable.storage.sql.upkeep.upkeep_store import SqlUpkeepStore
from tests.support.sample_database import (
    HOST_KEY,
    SAMPLES,
    SHARED,
    WITHDRAWN,
    describe,
    describe_club,
)
from tests.support.tables import stored_jobs


@pytest.fixture
def open_sample(kind, location, open_service, tmp_path):
    def opened(version, script=""):
        path = str(shutil.copy(SAMPLES / f"version-{version}.sqlite3", tmp_path))
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(script)
        (shutil.copy if kind == "sqlite" else copy_database)(path, location)
        return open_service()

    return opened


def first_announcement(service):
    """As a reader of the pseudo-language gets it."""
    table_id = next(table["id"] for table in describe(service) if table["chat"])
    return translator_for([PSEUDO]).text(service.tables.read(table_id).chat[0].text)


def as_known_to(expected, found):
    """Without the fields that later versions added."""
    if isinstance(expected, dict) and "name" in expected:
        return {key: found[key] for key in expected}
    if isinstance(expected, dict) and "seats" in expected:
        return {key: as_known_to(expected[key], found[key]) for key in expected}
    if isinstance(expected, list):
        return [as_known_to(*pair) for pair in zip(expected, found, strict=True)]
    return found


@pytest.mark.parametrize("version", [1, 2, 3, 4, 5])
def test_a_database_of_each_version_opens_whole(open_sample, version):
    service = open_sample(version)
    expected = json.loads((SAMPLES / f"version-{version}.json").read_text(encoding="utf-8"))
    assert as_known_to(expected, describe(service)) == expected
    assert {job.clock_started is None for job in stored_jobs(service)} == {True, False}


def test_version_1s_announcements_stay_in_english(open_sample):
    service = open_sample(1)
    assert first_announcement(service) == "Bo, Jr. sat down."


def test_version_2s_announcements_can_be_translated(open_sample):
    service = open_sample(2)
    assert not first_announcement(service).isascii()


def test_version_1s_removed_players_are_told_from_those_who_resigned(open_sample):
    remove_the_guests = """
        UPDATE seats SET holder = NULL, bot = 'adept', resigned = 1
        WHERE seat = 1 AND (resigned OR bot = 'novice')
    """
    guests = {
        table["game"]: (guest["resigned"], table["credits"])
        for table in describe(open_sample(1, remove_the_guests))
        if (guest := table["seats"][1])["removed"]
    }
    assert guests == {
        "stones": (True, []),
        "territories": (False, ["Bo, Jr. was removed, and a bot played on."]),
    }


def test_version_1s_timed_rematch_gains_its_first_clock(open_sample):
    make_a_waiting_rematch = """
        DELETE FROM jobs WHERE table_id IN (SELECT id FROM tables WHERE time_limit = 3600);
        UPDATE tables SET series = (SELECT min(id) FROM tables WHERE winner IS NOT NULL)
        WHERE time_limit = 3600
    """
    service = open_sample(1, make_a_waiting_rematch)
    tables = [service.tables.read(job.table_id) for job in stored_jobs(service)]
    [rematch] = [table for table in tables if table.time_limit == 3600]
    assert list(rematch.deadlines) == rematch.prompts


def test_version_3s_sharers_charges_and_withdrawals_hold(open_sample):
    service = open_sample(3)
    upkeep = Upkeep(SqlUpkeepStore(service.store.database), UpkeepSettings())
    with pytest.raises(WithdrawnRecord):
        service.records.text(id_of(WITHDRAWN))
    assert upkeep.store.census(0).charged_bytes == 60_000
    assert upkeep.sharing.withdraw(id_of(SHARED), HOST_KEY)


def test_version_5s_club_opens_whole(open_sample):
    expected = json.loads((SAMPLES / "version-5.club.json").read_text(encoding="utf-8"))
    assert describe_club(open_sample(5)) == expected


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_an_older_databases_games_become_a_new_players_and_keep_their_tokens(open_sample, version):
    service = open_sample(version)
    before = service.tables.list_for_browser(HOST_KEY)
    club = Club(SqlClubStore(service.store), service.tables)
    player, _ = club.accounts.register("Zoë", NewDevice(HOST_KEY))
    games, _ = club.profiles.games(player, True, HistoryFilter(), None, 50)
    assert {(each["id"], each["winner"]) for each in games} == {
        (each["id"], each["winner"]) for each in before
    }
    for each in before:
        table = service.tables.read(each["id"])
        assert table.caller(each["token"]) == table.caller(player.key)
