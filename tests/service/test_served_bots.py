"""A server's own bots, with plain functions in place of their processes."""

import pytest

from sagetable.core.errors import BotError
from sagetable.records.credits import read_credits
from sagetable.records.reading import read_record
from sagetable.service.application import Service
from sagetable.service.executor import InlineExecutor, QueueExecutor, inline_executors
from sagetable.storage.memory import MemoryStore
from sagetable.tables.errors import BadRequest
from sagetable.tables.new_tables import TableRequest

pytestmark = pytest.mark.usefixtures("seeded")
SHORT = {"stones": {"stones": 2}, "territories": {"rounds": 1}}


class Served:
    def __init__(self, choose, thread=None):
        self.thread, self.players, self._choose = thread or InlineExecutor(), [], choose

    def choose(self, player, view, seed):
        self.players.append(player)
        return self._choose(view)


def last(view):
    return str(view.actions()[-1])


def failing(view):
    raise BotError("It fell over.")


@pytest.fixture
def serving(clock):
    store = MemoryStore()
    return lambda **bots: Service(store, inline_executors()._replace(served_bots=bots), clock)


def create(service, seats, game="stones"):
    return service.tables.create(TableRequest(game, seats, [None] * len(seats), SHORT[game]))


def finish(service, table):
    for _ in range(500):
        service.run_due_work()
        if (table := service.tables.read(table.id)).is_over:
            return table
    raise AssertionError("The table is stuck.")


def decisions(table, seat):
    return [number for number, step in enumerate(table.game.steps, 1) if step.seat == seat]


@pytest.mark.parametrize("game", SHORT)
def test_a_served_bot_makes_every_decision_of_its_seat(serving, game):
    service = serving(mine=(bot := Served(last)))
    table = finish(service, create(service, ["mine", "random"], game)[0])
    assert bot.players == [f"{table.id} 0"] * len(decisions(table, 0)) != []
    assert (table.stand_ins, table.chat) == ({}, ())
    assert "Mine bot, Random bot\n" in (record := service.tables.record(table.id))
    assert "Seats: mine bot, random\n" in record


@pytest.mark.parametrize(
    ("later", "cause"),
    [
        ({"my-2": Served(failing)}, "It fell over."),
        ({"my-2": Served(lambda view: "9z")}, "played '9z', which is illegal"),
        ({}, "not started with that bot"),
    ],
)
def test_a_built_in_bot_moves_for_one_that_cannot_and_the_record_says_so(
    serving, caplog, later, cause
):
    table, _ = create(serving(**{"my-2": Served(last)}), ["my-2", "random"])
    table = finish(restarted := serving(**later), table)
    assert len(decisions(table, 0)) > 1
    assert [each.text for each in table.chat] == [
        "My-2 bot could not move, so a built-in bot moved in its place."
    ]
    assert caplog.text.count(cause) == 1
    credits = read_credits(*read_record(restarted.tables.record(table.id)))
    assert credits.stand_ins == dict.fromkeys(decisions(table, 0), "adept")


def test_a_served_bot_can_fill_open_seats_and_stand_in_for_a_person(serving):
    service = serving(**{"my-2": Served(last)})
    table, token = create(service, ["me", "open"])
    service.tables.start_with_bots(table.id, token, "my-2")
    service.tables.hand_over(table.id, token, 0, "my-2")
    table = finish(service, table)
    credits = read_credits(*read_record(service.tables.record(table.id)))
    assert credits.stand_ins == dict.fromkeys(decisions(table, 0), "my-2") != {}


@pytest.mark.parametrize("name", ["os:system", "other", "remote", "Mine", ""])
def test_a_name_that_is_not_offered_is_refused(serving, name):
    service = serving(mine=Served(last))
    waiting, host = create(service, ["me", "open"])
    started, player = create(service, ["me", "me"])
    for ask in (
        lambda: create(service, ["me", name]),
        lambda: service.tables.start_with_bots(waiting.id, host, name),
        lambda: service.tables.hand_over(started.id, player, 0, name),
    ):
        with pytest.raises(BadRequest, match="sage or mine"):
            ask()


def test_a_slow_served_bot_holds_up_no_other_table_and_is_asked_once(serving, clock):
    service = serving(slow=(bot := Served(last, QueueExecutor())))
    for _ in range(6):
        create(service, ["slow", "me"])
    clock.now += 1
    finish(service, create(service, ["random", "random"])[0])
    clock.now += 60  # long past every lease
    finish(service, create(service, ["random", "random"])[0])
    assert sum(iter(bot.thread.run_next, False)) == len(bot.players) == 6
