from collections import Counter
from itertools import combinations, pairwise

import pytest
from PIL import ImageChops, ImageStat

from sagetable.games.territories.rules.components.cards import DECKS, Card
from sagetable.games.territories.text.cards import card_effect
from sagetable.games.territories.text.glossary import usual_position
from tests.support.pdf import MM, boxes, kit_pages, places, size, text

USUAL = usual_position()
CARD = (60, 80)
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
# Eight cards, so that a whole kit is quick to measure and its one sheet of cards has a gap.
SMALL = "deck=" + "+".join(f"{card}:{8 if card is Card.SWAP else 0}" for card in Card)


def small_kit(paper="a4", *options):
    return kit_pages("territories", SMALL, *options, paper=paper, players=2)


def cards_on(fronts):
    titles = (
        "".join(char["text"] for char in page.within_bbox(box).chars)
        for page in fronts
        for x, y in places(page.rects, *CARD)
        for box in [[length / MM for length in (x, y, x + CARD[0], y + 13)]]
    )
    return Counter(titles)


@pytest.mark.parametrize("paper", PAPERS)
def test_every_page_is_the_paper_with_a_true_scale_check_and_printable_margins(paper):
    width, height = PAPERS[paper]
    for page in small_kit(paper):
        assert size(page) == (width, height)
        assert "Print at 100%" in text(page)
        assert "must be 50 mm" in text(page)
        assert len(places(page.rects, 50, 2)) == 1
        inked = boxes(page.chars + page.rects + page.lines + page.curves)
        assert min(min(x, y, width - x - w, height - y - h) for x, y, w, h in inked) >= 6


@pytest.mark.parametrize(
    ("options", "counts"),
    [
        ((), DECKS[48]),
        (("deck=40", "events=pile"), DECKS[40]),
        ((SMALL.replace("swap:8", "swap:17"),), {Card.SWAP: 17}),
    ],
)
def test_the_cards_are_the_chosen_deck(options, counts):
    sheets = -(-sum(counts.values()) // 9)
    fronts = kit_pages("territories", *options)[: 2 * sheets : 2]
    assert cards_on(fronts) == {card.label: count for card, count in counts.items()}
    assert f"Print pages 1 to {2 * sheets} on both sides" in text(fronts[0])


def test_every_card_says_what_it_does():
    printed = " ".join(map(text, kit_pages("territories")[:12:2]))
    assert [card for card in Card if card_effect(card, USUAL) not in printed] == []


@pytest.mark.parametrize("paper", PAPERS)
def test_backs_lie_behind_their_fronts_when_flipped_on_the_long_edge(paper):
    fronts, backs = (places(page.rects, *CARD) for page in small_kit(paper)[:2])
    mirrored = sorted((round(PAPERS[paper][0] - x - CARD[0], 2), y) for x, y in fronts)
    assert len(fronts) == 8
    assert backs == mirrored != fronts


def test_an_events_back_is_like_any_other():
    pages = kit_pages("territories", "deck=40", "events=pile")
    backs = []
    for page in (pages[1], pages[9]):
        image = page.to_image(resolution=127).original  # five dots a millimetre
        for x, y in places(page.rects, *CARD):
            backs.append(image.crop((5 * x, 5 * y, 5 * (x + CARD[0]), 5 * (y + CARD[1]))))
    assert len(backs) == 13
    assert max(difference(backs[0], back) for back in backs) < 4


def difference(one, other):
    return ImageStat.Stat(ImageChops.difference(one.convert("L"), other.convert("L"))).mean[0]


def test_each_cut_has_a_mark_at_both_ends():
    page = small_kit()[0]
    cards = places(page.rects, *CARD)
    marks = boxes(page.lines)
    assert Counter(x for x, _, width, height in marks if (width, height) == (0, 3.2)) == {
        x + side: 2 for x, _ in cards for side in (0, CARD[0])
    }
    assert Counter(y for _, y, width, height in marks if (width, height) == (3.2, 0)) == {
        y + side: 2 for _, y in cards for side in (0, CARD[1])
    }


@pytest.mark.parametrize("paper", PAPERS)
def test_camps_are_100_mm_across_and_pieces_30(paper):
    page = small_kit(paper)[2]
    assert len(places(page.curves, 100, 100)) == 2
    assert len(places(page.curves, 30, 30)) == 10


def test_all_twenty_pieces_of_the_blank_kit_differ_in_grey():
    pieces = []
    for page in kit_pages("territories")[12:14]:
        image = page.to_image(resolution=127).original
        for x, y in places(page.curves, 30, 30):
            pieces.append(image.crop((5 * x, 5 * y, 5 * x + 150, 5 * y + 150)))
    assert len(pieces) == 20
    assert min(difference(*pair) for pair in combinations(pieces, 2)) > 6


@pytest.mark.parametrize("paper", PAPERS)
def test_a_ruler_is_200_mm_with_a_mark_every_millimetre(paper):
    page = small_kit(paper)[3]
    (left, top), _ = places(page.rects, 24, 200)
    marks = sorted(
        y
        for x, y, width, height in boxes(page.lines)
        if not height and abs(x + width - left - 24) < 0.02 and width < 7
    )
    assert {round(b - a, 2) for a, b in pairwise([top, *marks, top + 200])} == {1}


def test_a_long_ruler_comes_in_strips_that_add_up_to_the_longest_reach():
    pages = small_kit("letter", "range=430")[3:-1]
    upright = Counter(box[3] for page in pages for box in set(boxes(page.rects)) if box[2] == 24)
    assert upright == {220: 2, 210: 2, 12: 2}  # two rulers, each with a tab for glue
    assert "Glue here" in "".join(char["text"] for char in pages[0].chars)


def test_pieces_that_are_left_out_are_not_printed_and_the_plan_has_the_chosen_side():
    pages = small_kit("a4", "without=fire+p2.wind", "side=1234")
    assert len(places(pages[2].curves, 30, 30)) == 7
    assert "Fire" not in text(pages[2])
    assert "Camp 2: 1184, 1184" in text(pages[3])


def test_props_are_true_size_and_one_wider_than_the_page_comes_in_halves():
    pages = small_kit("letter", "props=300/300/100+450/150/25")
    assert "Prop B: 450, 150" in text(pages[3])
    shapes = [box[2:] for page in pages[4:-1] for box in set(boxes(page.curves))]
    assert (shapes.count((100, 200)), shapes.count((50, 50))) == (2, 1)


def test_the_reference_is_one_page_that_follows_the_options():
    usual = text(kit_pages("territories")[-1])
    changed = text(kit_pages("territories", "deck=40", "events=pile")[-1])
    for words in ("Set-up", "after round 24", "Thunder Shock", card_effect(Card.JUDGMENT, USUAL)):
        assert words in usual
    assert ("event pile" in usual, "event pile" in changed) == (False, True)
    assert "Thunder Judgment" not in text(small_kit()[-1])


def test_the_reference_says_how_to_open_the_companion():
    assert "Companion" in text(small_kit()[-1])
