from collections import Counter
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from sagetable.club.pairing.next_round import next_round
from sagetable.club.pairing.seating import SeatHistory
from sagetable.club.standings import standings
from sagetable.club.tournament import Entrant, Pairing, Settings, Tournament
from sagetable.tables.errors import Conflict
from tests.support.club import meetings


def tournament(format, players, size=2, rounds=None, seed=0):
    settings = Settings("Test", "stones", format, size, rounds, False)
    entrants = [Entrant(f"p{n}", n, f"P{n}", 2000 - n) for n in range(players)]
    return Tournament(f"t{seed}", "organiser", settings, 0, entrants)


def with_round(event, choose=None):
    choose = choose or Random(f"{event.id} {len(event.pairings)}").choice
    played = [
        each if each.source else each._replace(winner=choose(each.players), source="played")
        for each in next_round(event)
    ]
    return replace(event, pairings=[*event.pairings, *played])


def played_out(event, choose=None):
    while not event.is_over:
        event = with_round(event, choose)
    return event


def with_status(event, player, status):
    changed = [
        each._replace(status=status) if each.id == player else each for each in event.entrants
    ]
    return replace(event, entrants=changed)


def repeats(event):
    met = meetings(each.players for each in event.pairings)
    return len(met) - len(set(met))


def byes(event):
    return Counter(each.winner for each in event.pairings if each.is_bye)


@pytest.mark.parametrize("format", ["swiss", "round-robin"])
@pytest.mark.parametrize("size", [2, 3, 4, 6])
@pytest.mark.parametrize("players", [2, 3, 7, 8, 13, 24])
def test_everyone_has_one_place_in_each_round(format, size, players):
    event = played_out(tournament(format, players, size))
    for pairings in event.rounds:
        placed = [player for each in pairings for player in each.players]
        assert sorted(placed) == sorted(each.id for each in event.entrants)
        sizes = [len(each.players) for each in pairings]
        assert max(sizes) <= size
        assert sizes.count(1) == (size == 2 and players % 2)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(("players", "rounds"), [(8, 4), (9, 5), (24, 7), (31, 9), (101, 9)])
def test_a_swiss_has_no_repeat_no_second_bye_and_even_seats(players, rounds, seed):
    event = played_out(tournament("swiss", players, rounds=rounds, seed=seed))
    assert (len(event.rounds), repeats(event)) == (rounds, 0)
    assert set(byes(event).values()) <= {1}
    assert max(map(abs, SeatHistory(event.pairings).lead.values())) <= 2


def test_a_swiss_pairs_equal_scores_and_so_leaves_one_player_unbeaten():
    event = played_out(tournament("swiss", 16))
    assert Counter(each.points for each in standings(event)) == {4: 1, 3: 4, 2: 6, 1: 4, 0: 1}


def test_a_swiss_with_more_rounds_than_rivals_repeats_rather_than_stops():
    assert repeats(played_out(tournament("swiss", 4, rounds=4))) == 2


def test_a_thousand_players_meet_nobody_twice():
    assert repeats(played_out(tournament("swiss", 1000, rounds=3))) == 0


@pytest.mark.parametrize(("players", "size", "rounds"), [(24, 3, 4), (30, 4, 4), (60, 6, 3)])
def test_larger_tables_avoid_repeats_and_share_the_first_seat(players, size, rounds):
    event = played_out(tournament("swiss", players, size, rounds))
    assert repeats(event) <= 1
    assert max(Counter(each.players[0] for each in event.pairings).values()) <= 2


@pytest.mark.parametrize("players", range(2, 14))
def test_a_round_robin_takes_the_fewest_rounds_with_even_seats(players):
    event = played_out(tournament("round-robin", players))
    assert len(event.rounds) == players - 1 + players % 2
    assert (len(event.met), repeats(event)) == (players * (players - 1) // 2, 0)
    assert sorted(byes(event).values()) == [1] * players * (players % 2)
    assert max(map(abs, SeatHistory(event.pairings).lead.values())) <= 1


@pytest.mark.parametrize(("players", "size", "most_rounds"), [(9, 3, 6), (16, 4, 9), (7, 4, 5)])
def test_at_larger_tables_a_round_robin_goes_on_until_all_have_met(players, size, most_rounds):
    event = played_out(tournament("round-robin", players, size))
    assert len(event.met) == players * (players - 1) // 2
    assert len(event.rounds) <= most_rounds


def test_a_round_robin_takes_a_latecomer_and_survives_a_dropout():
    event = with_round(with_round(tournament("round-robin", 6)))
    event = replace(event, entrants=[*event.entrants, Entrant("late", 6, "Late", 1500)])
    event = played_out(with_status(event, "p3", "left"))
    assert set(meetings([[each.id for each in event.active]])) <= event.met
    assert (repeats(event), byes(event)) == (0, {})


@pytest.mark.parametrize("starters", range(3, 10))
def test_after_a_late_arrival_a_round_robin_is_still_short_and_its_byes_even(starters):
    event = with_round(tournament("round-robin", starters))
    event = played_out(replace(event, entrants=[*event.entrants, Entrant("late", 99, "Late", 0)]))
    assert len(event.rounds) <= starters + 2
    assert {byes(event)[each.id] for each in event.entrants} == {starters % 2}


def test_a_swiss_with_no_set_length_grows_for_latecomers():
    event = tournament("swiss", 6)
    first = with_round(replace(event, entrants=event.entrants[:2]))
    assert len(played_out(replace(first, entrants=event.entrants)).rounds) == 3


def test_a_finalist_who_drops_out_leaves_the_other_the_only_winner():
    event = with_round(tournament("knockout", 4))
    for gone, champion in permutations(each.id for each in event.active):
        ranked = standings(with_status(event, gone, "left"))
        assert [each.entrant.id for each in ranked if each.rank == 1] == [champion]


@pytest.mark.parametrize("players", [2, 3, 5, 8, 11, 30])
def test_a_knockout_gives_its_byes_to_the_best_seeds_and_keeps_them_apart(players):
    event = played_out(
        tournament("knockout", players), lambda ids: min(ids, key=lambda p: int(p[1:]))
    )
    spare = 2 ** (players - 1).bit_length() - players
    assert byes(event) == Counter(f"p{n}" for n in range(spare))
    assert sorted(event.pairings[-1].players) == ["p0", "p1"]
    assert [(each.rank, each.entrant.id) for each in standings(event)[:2]] == [(1, "p0"), (2, "p1")]


def test_a_knockout_at_tables_of_four():
    event = played_out(tournament("knockout", 14, 4))
    assert [[len(each.players) for each in r] for r in event.rounds] == [[3, 3, 4, 4], [4]]


def test_a_round_needs_two_players_and_the_last_one_finished():
    with pytest.raises(Conflict, match="two players"):
        next_round(tournament("swiss", 1))
    event = tournament("swiss", 4)
    with pytest.raises(Conflict, match="not finished"):
        next_round(replace(event, pairings=next_round(event)))


def test_ties_are_broken_by_whom_a_player_met_and_then_by_whom_they_beat():
    results = [(1, "p0", "p1"), (1, "p2", "p3"), (2, "p0", "p2"), (2, "p1", "p3"), (3, "p3", "p0")]
    pairings = [
        Pairing(round, number, [winner, loser], None, winner, "played")
        for number, (round, winner, loser) in enumerate(results)
    ]
    ranked = standings(replace(tournament("swiss", 4), pairings=pairings))
    assert [(each.rank, each.entrant.id, *each[2:]) for each in ranked] == [
        (1, "p0", 2, 3, 2),
        (2, "p3", 1, 4, 2),
        (3, "p1", 1, 3, 1),
        (3, "p2", 1, 3, 1),
    ]
