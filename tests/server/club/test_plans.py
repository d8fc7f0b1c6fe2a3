import pytest

from sagetable.core.errors import IllegalAction
from sagetable.games.territories.rules.components.cards import Card
from sagetable.tables.errors import Conflict


class SlowGame:
    """Territories at its first declarations. `first` is to declare, and moves first."""

    def __init__(self, offline, **settings):
        self.offline, self.plans = offline, offline.club.plans
        players = [offline.player("Ann"), offline.player("Bo")]
        self.id = offline.table(*players, game="territories", **settings)
        while self.position.phase != "declarations":
            offline.move(self.id, players[self.table.prompts[0].seat])
        self.first, self.second = (players[seat] for seat in self.position.order)

    @property
    def table(self):
        return self.offline.tables.read(self.id)

    @property
    def position(self):
        return self.table.game.state.position

    def plan(self, player):
        """Pass for the rest, and then move somewhere. Returns that move."""
        state = self.plans.set_passing(self.id, player.key, "round 1")
        move = next(each for each in state["prompt"]["actions"] if each.startswith("move"))
        self.plans.set_move(self.id, player.key, move)
        return move

    def let_time_pass(self, seconds=60):
        for _ in range(seconds):
            self.offline.clock.now += 1
            self.plans.carry_out_due()

    def waits_for(self, player):
        return bool(self.offline.club.profiles.waiting(player))


@pytest.fixture
def game(offline, seeded):
    return SlowGame(offline, time_limit=86_400)


def test_a_plan_passes_and_moves_for_someone_who_is_away(game):
    start, move = len(game.table.game.steps), game.plan(game.first)
    assert not game.waits_for(game.first)
    game.let_time_pass(15)
    assert game.waits_for(game.second)
    game.offline.move(game.id, game.second, "pass")
    game.let_time_pass(15)
    table = game.table
    assert [str(step.action) for step in table.game.steps[start:]] == ["pass", "pass", move]
    assert table.stand_ins == {}
    game.offline.move(game.id, game.second, "wait")
    steps = len(game.table.game.steps)
    game.let_time_pass(15)
    assert len(game.table.game.steps) == steps  # it was for that round alone
    assert game.offline.club.store.plan(game.id, 0).is_empty


def test_a_plan_gives_nothing_away(game):
    tables, store = game.offline.tables, game.offline.club.store

    def seen_by_others():
        views = [tables.update(game.table, token, None) for token in (game.first.key, None)]
        return (
            views,
            tables.list_for_player(game.first.key, ""),
            game.plans.read(game.id, game.first.key),
        )

    before, heard = seen_by_others(), []
    tables.listeners.append(heard.append)
    game.plan(game.second)
    game.plans.carry_out_due()
    assert not store.plan(game.id, game.position.order[1]).is_empty
    assert (seen_by_others(), heard) == (before, [])
    steps = len(game.offline.move(game.id, game.first, "pass").game.steps)
    for _ in range(3):
        game.plans.carry_out_due()
    assert len(game.table.game.steps) == steps  # no person answers in an instant


def test_a_plan_can_be_taken_back(game):
    game.plan(game.first)
    game.plans.set_passing(game.id, game.first.key, None)
    game.plans.set_move(game.id, game.first.key, None)
    seq = game.table.seq
    game.let_time_pass(15)
    assert (game.table.seq, game.waits_for(game.first)) == (seq, True)


def test_a_move_that_a_block_has_made_illegal_is_dropped(offline, seeded):
    game = SlowGame(offline, options={"deck": {**dict.fromkeys(map(str, Card), 0), "block": 30}})
    game.plan(game.first)
    game.let_time_pass(15)
    offline.move(game.id, game.second, f"block p{game.position.order[0] + 1}")
    game.let_time_pass(15)
    offline.move(game.id, game.second, "pass")
    game.let_time_pass(15)
    assert (game.position.phase, game.waits_for(game.first)) == ("turns", True)
    assert game.plans.read(game.id, game.first.key)["move"] is None


def test_what_cannot_be_planned_is_refused(game, offline):
    with pytest.raises(IllegalAction):
        game.plans.set_move(game.id, game.first.key, "move fire 9999,9999")
    assert game.plans.set_passing(game.id, game.first.key, "round 2")["passing"] is None
    with pytest.raises(Conflict, match="nothing for you to plan"):
        game.plans.read(offline.table(game.first, game.second), game.first.key)
