import pytest

from sagetable.core.events import Event, Secret

DRAW = Event("draw", "T8", {"seat": 1}, Secret((1,), {"card": "Block"}))


@pytest.mark.parametrize("seats", [(), (0,), (0, 2)])
def test_others_learn_that_it_happened_but_not_its_secret(seats):
    assert DRAW.seen_by(seats) == Event("draw", "T8", {"seat": 1})


@pytest.mark.parametrize("seats", [(1,), (0, 1)])
def test_a_named_seat_learns_the_secret(seats):
    assert DRAW.seen_by(seats) == Event("draw", "T8", {"seat": 1, "card": "Block"})
