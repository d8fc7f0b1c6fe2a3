"""How many visits a slow game of Territories takes, with plans and without.

A visit begins whenever a person must decide, and another person made the last decision.

python benchmarks/club/visits.py
"""

import statistics
from collections.abc import Callable

from sagetable.bots.levels import TableBot
from sagetable.core.protocol import View
from sagetable.tables import plans
from sagetable.tables.change import apply_command
from sagetable.tables.commands.moves import PlayMove
from sagetable.tables.commands.seats import JoinTable
from sagetable.tables.new_tables import TableRequest, create_table
from sagetable.tables.table import Table
from sagetable.tables.tokens import Credential

GAMES = 200
# When a person who passes does so for the rest, and whether they then plan their move.
HABITS: dict[str, tuple[Callable[[View], bool], bool]] = {
    "no plans": (lambda view: False, False),
    "pass for the rest with no card to play": (lambda view: len(view.actions()) == 1, False),
    "pass for the rest at every pass": (lambda view: True, False),
    "that, and a planned move": (lambda view: True, True),
}


def new_table(players: int, seed: int) -> Table:
    request = TableRequest("territories", ["me"] + ["open"] * (players - 1), [None] * players, {})
    table = create_table(request, "id", Credential("0", None), seed, 0).table
    for seat in range(1, players):
        table = apply_command(table, JoinTable("P", Credential(str(seat), None)), 0).table
    return table


def visits(players: int, seed: int, passes_on: Callable[[View], bool], plans_move: bool) -> int:
    table, bot = new_table(players, seed), TableBot("adept", seed)
    planning = table.game.setup.definition.planning
    assert planning is not None
    kept, count, present = [plans.Plan(seat) for seat in range(players)], 0, None
    while not table.is_over:
        kept = [plans.still_valid(plan, table) for plan in kept]
        seat = (prompt := table.prompts[0]).seat
        if plans.answer(kept[seat], table):
            table = apply_command(table, plans.CarryOut(kept[seat]), 0).table
            continue
        count, present = count + (seat != present), seat
        action = bot.choose(view := table.game.view(seat))
        table = apply_command(table, PlayMove(str(seat), prompt, str(action)), 0).table
        if action == planning.pass_action(view) and passes_on(view):
            kept[seat] = kept[seat]._replace(passing=planning.passing_stretch(view))
            turn = table.prompts and planning.coming_turn(table.game.view(seat))
            if plans_move and turn:
                kept[seat] = plans.with_move(kept[seat], table, str(bot.choose(turn)))
    return count


if __name__ == "__main__":
    for size in (2, 4):
        without = 0.0
        for name, habit in HABITS.items():
            counts = [visits(size, seed, *habit) for seed in range(GAMES)]
            mean, margin = statistics.fmean(counts), 1.96 * statistics.stdev(counts) / GAMES**0.5
            without = without or mean
            print(
                f"{size} players, {name}: {mean:.0f} ± {margin:.0f}, {1 - mean / without:.0%} fewer"
            )
