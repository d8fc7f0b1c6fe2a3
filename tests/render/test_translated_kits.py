"""Kits in every language, and in the pseudo-language, whose words are 40% longer."""

import pytest

from sagetable.core.messages import msg
from sagetable.games.registry import GAMES
from sagetable.locales.pseudo import PSEUDO
from sagetable.locales.translator import languages, translator_for
from sagetable.render.printing import print_kit
from tests.support.pdf import MM, kit_pages, pages_of, text


@pytest.fixture(scope="module", params=[PSEUDO, *languages()[1:]])
def translator(request):
    return translator_for([request.param])


@pytest.fixture(scope="module", params=["stones", "territories"])
def kits(request, translator):
    """The pages in English, and in the other language."""
    printout = print_kit(GAMES[request.param], "a4", (), None, {}, translator)
    return kit_pages(request.param), pages_of(printout.pdf)


def test_it_has_the_same_pages_with_every_letter_inside_the_margins(kits, translator):
    english, translated = kits
    assert len(translated) == len(english)
    for number, page in enumerate(translated, 1):
        place = msg("Page {number} of {total}", number=number, total=len(english))
        assert translator.text(place).replace(" ", "") in text(page).replace(" ", "")
        assert min(letter["x0"] for letter in page.chars) * MM > 11.9
        assert max(letter["x1"] for letter in page.chars) * MM < 198.1


def test_the_typeface_has_every_letter(kits):
    """ReportLab writes a letter that the font lacks as a box, which is read back as NUL."""
    _, translated = kits
    assert not any("\x00" in text(page) for page in translated)
