"""A push skips over open ground, and must end where one made a millimetre at a time does (T5)."""

from random import Random

from sagetable.games.territories.rules.components.pieces import pieces_of
from sagetable.games.territories.rules.geometry.battlefield import Battlefield, camps_for
from sagetable.games.territories.rules.geometry.measuring import Circle, along, heading


def crowded_corner(random):
    field = Battlefield(600, camps_for(2, 600), (Circle(200, 200, random.randint(10, 60)),), {})
    for piece in (*pieces_of(0), *pieces_of(1)):
        while piece not in field.spots:
            spot = random.randint(15, 330), random.randint(15, 330)
            if field.is_free(spot, field.obstacles()):
                field = field.with_spots({piece: spot})
    return field


def test_a_push_ends_at_the_last_free_millimetre():
    random, earth, lengths = Random(1), pieces_of(0)[3], set()
    for field in (crowded_corner(random) for _ in range(200)):
        for piece in pieces_of(1):
            start, obstacles = field.spots[piece], field.obstacles(piece)
            away, slid = heading(field.spots[earth], start), 0
            while slid < 100 and field.is_free(along(start, away, slid + 1), obstacles):
                slid += 1
            assert field.pushed(piece, earth) == along(start, away, slid)
            lengths.add(slid)
    assert len(lengths) > 90
