"""Makes the sample database of a schema version: `python -m tests.support.sample_database 2`.

Run it once, when the version is new. The sample then stands for the databases that people have.
"""

import json
import sys
import time
from contextlib import closing
from pathlib import Path

from sagetable.club.players import Passkey
from sagetable.club.tournament import Settings
from sagetable.service.club.accounts import NewDevice
from sagetable.service.club.club import Club
from sagetable.service.club.store import HistoryFilter, Subscription
from sagetable.service.club.tournament_report import tournament_json
from sagetable.service.upkeep.settings import UpkeepSettings
from sagetable.service.upkeep.storage_limit import Stranger
from sagetable.service.upkeep.upkeep import Upkeep
from sagetable.storage.database import Database
from sagetable.storage.sql.club.club_store import SqlClubStore
from sagetable.storage.sql.upkeep.upkeep_store import SqlUpkeepStore
from sagetable.tables.jobs import Job
from sagetable.tables.new_tables import TableRequest
from sagetable.tables.table import Prompt
from sagetable.tables.tokens import device_token, hashed
from tests.support.club import ClubService
from tests.support.services import finish_job, service_on

SAMPLES = Path(__file__).parents[1] / "samples" / "databases"
HOST_KEY, GUEST_KEY = "sample" * 6, "second" * 6
PLAYER_KEYS = {name: name * 16 for name in ("Ann", "Bo", "Cy")}
RECOVERY_CODE = "0123456789ABCDEFGHJK"
SHARED, WITHDRAWN = (f"Game: stones\nPlayers: {name}, Bo\n" for name in ("Ann", "Cy"))


def describe(service):
    """What the sample's tables hold, as the host's tokens find them."""
    described = []
    for listing in service.tables.list_for_browser(HOST_KEY):
        table = service.tables.read(listing["id"])
        seen = service.tables.snapshot(table, listing["token"])
        fields = ("id", "game", "seed_hash", "seats", "started", "winner", "to_act", "time_limit")
        described.append(
            {
                **{field: seen[field] for field in fields},
                "deadlines": {str(prompt): due for prompt, due in table.deadlines.items()},
                "chat": [f"{message.name}: {message.text}" for message in table.chat],
                "steps": [f"{step.seat}: {step.action}" for step in table.game.steps],
                "credits": table.credits.sentences(),
                "undo_request": seen["undo_request"]
                and {**seen["undo_request"], "seconds_left": 0},
            }
        )
    return described


def _play(service, table_id, tokens, decisions):
    for _ in range(decisions):
        table = service.tables.read(table_id)
        prompt = table.prompts[0]
        action = table.game.view(prompt.seat).actions()[0]
        service.tables.play(table_id, tokens[prompt.seat], str(prompt), str(action))


def fill(service):
    def pair(game, options, time_limit=None):
        request = TableRequest(game, ["me", "open"], ["Zoë", None], options, time_limit)
        table, host = service.tables.create(request, HOST_KEY)
        _, guest = service.tables.join(table.id, "Bo, Jr.", GUEST_KEY)
        return table.id, [host, guest]

    _play(service, *pair("stones", {"stones": 1, "colours": 1}), 1)
    table_id, tokens = pair("stones", {})
    _play(service, table_id, tokens, 4)
    service.tables.resign(table_id, tokens[1], None)
    table_id, tokens = pair("territories", {"throws": "played"}, time_limit=86_400)
    _play(service, table_id, tokens, 3)
    service.tables.chat(table_id, tokens[1], "Back in five minutes")
    service.tables.hand_over(table_id, tokens[0], 1, "novice")
    table_id, tokens = pair("stones", {}, time_limit=3600)
    _play(service, table_id, tokens, 3)
    service.tables.create(
        TableRequest("territories", ["me", "open", "adept"], [None] * 3, {}), HOST_KEY
    )
    table_id, tokens = pair("stones", {"dice": "entered", "colours": 1})
    _play(service, table_id, tokens, 2)
    service.tables.undo(table_id, tokens[0], 0)
    table_id, tokens = pair("stones", {"dice": "entered", "colours": 1})
    service.tables.play(table_id, tokens[0], "0-0", "123")
    service.tables.remove(table_id, tokens[0], 1, None)
    finish_job(service, Job(table_id, Prompt(1, 0), is_clock=False, unattended=False), "123")
    table = service.tables.read(table_id)
    request = TableRequest("stones", ["novice", "me"], [None, "Cy"], table.game.setup.options)
    service.tables.create(
        request._replace(past=table.game.steps, past_credits=table.credits), HOST_KEY
    )


def fill_bots(service):
    """From version 4: a bot that joined from elsewhere, and one of the server's own."""
    service.tables.served_bots = ["mine"]
    request = TableRequest("stones", ["me", "open", "mine"], ["Zoë", None, None], {})
    table, host = service.tables.create(request, HOST_KEY)
    _, bot = service.tables.join(table.id, "my_bots:Lowest", GUEST_KEY, is_bot=True)
    service.tables.hand_over(table.id, bot, 1, "mine")
    service.tables.hand_over(table.id, host, 1, None)


def fill_upkeep(database, service):
    """From version 3: a stranger's table and record, and a record that was withdrawn."""
    upkeep, stranger = Upkeep(SqlUpkeepStore(database), UpkeepSettings()), Stranger("0" * 16)
    upkeep.limit.charge_for_table(describe(service)[0]["id"], stranger)
    upkeep.sharing.share(SHARED, HOST_KEY, stranger)
    upkeep.sharing.withdraw(upkeep.sharing.share(WITHDRAWN, HOST_KEY, stranger), HOST_KEY)


def fill_club(database):
    """From version 5: players, a rated game, a challenge, a plan, and a tournament under way."""
    offline = ClubService(database)
    offline.clock.now = time.time()
    club, tables = offline.club, offline.tables
    ann, bo, cy = (
        club.accounts.register(name, NewDevice(key))[0] for name, key in PLAYER_KEYS.items()
    )
    club.store.players.update(ann.id, recovery_hash=hashed(RECOVERY_CODE))
    club.store.players.put_passkey(Passkey("a-passkey", ann.id, "its-key", 3, "Safari, iPhone", 0))
    device = club.store.players.devices(cy.id)[0].hash
    club.store.push.subscribe(Subscription(device, cy.id, "https://example.org/", "", "", "en", ""))
    tables.resign(offline.table(ann, bo, rated=True), bo.key)
    request = TableRequest("stones", ["me", "open", "open"], [None] * 3, {}, listed=True)
    tables.create(club.lobby.with_players(request, ann, cy.id))
    slow = offline.table(ann, bo, game="territories")
    while not club.plans.set_passing(slow, bo.key, "round 1")["passing"]:
        offline.move(slow, (ann, bo)[tables.read(slow).prompts[0].seat])
    event = club.tournaments.create(ann, Settings("Soirée", "stones", "swiss", 2, 2, False))
    for player in (ann, bo, cy):
        club.tournaments.join(event, player)
    for winner in club.tournaments.start_round(event, ann)[0].players:
        club.tournaments.enter_result(event, ann, (1, 1), winner)
    club.tournaments.start_round(event, ann)


def describe_club(service):
    """What the sample's players find, each by the key of their browser."""
    club = Club(SqlClubStore(service.store), service.tables)
    described = {}
    for name, key in PLAYER_KEYS.items():
        player = club.accounts.identify(token := device_token(key))
        games, _ = club.profiles.games(player, True, HistoryFilter(), None, 10)
        slow = [game["id"] for game in games if game["game"] == "territories"]
        described[name] = {
            **club.profiles.summary(player, True),
            "account": club.accounts.overview(player, token),
            "games": games,
            "rivals": club.profiles.statistics(player, True)["rivals"],
            "passing": [club.plans.read(each, player.key)["passing"] for each in slow],
            "tournaments": [
                tournament_json(club.store.tournament(each))
                for each in club.store.tournaments_of(player.id, None)
            ],
        }
    described["recovered"] = club.store.players.with_recovery_code(hashed(RECOVERY_CODE)).name
    return described


if __name__ == "__main__":
    path = SAMPLES / f"version-{sys.argv[1]}.sqlite3"
    assert not path.exists(), f"{path} is already made."
    with closing(Database(str(path))) as database:
        fill(service_on(database))
        fill_bots(service_on(database))
        fill_upkeep(database, service_on(database))
        fill_club(database)
        for suffix, read in ((".json", describe), (".club.json", describe_club)):
            text = json.dumps(read(service_on(database)), indent=1, ensure_ascii=False)
            path.with_suffix(suffix).write_text(f"{text}\n", encoding="utf-8")
