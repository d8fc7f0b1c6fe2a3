import subprocess
import sys

import pytest

from sagetable.core.graphics.shapes import Group, Label, Picture
from sagetable.core.messages import msg
from sagetable.locales.catalogue import Catalogue
from sagetable.locales.translator import Translator
from sagetable.render.label_fitting import translated_picture

TRANSLATIONS = {
    "A duel": ["Ein Duell"],
    "Hold the line": ["Hold the lineHold the line"],
    "Double Attack": ["Zwei"],
    "Air": ["Luft"],
}


def translated(text):
    picture = Picture(99, 99, msg("A duel"), [Group(0, 0, [Label(0, 0, text, 10, "#000000")])])
    picture = translated_picture(picture, Translator(Catalogue("de", TRANSLATIONS)))
    assert picture.description == "Ein Duell"
    (label,) = picture.shapes[0].shapes
    return label.text, label.size


def test_a_longer_translation_is_shrunk_to_the_width_of_the_english():
    assert translated(msg("Hold the line")) == ("Hold the lineHold the line", pytest.approx(5))


def test_a_shorter_translation_and_a_short_word_keep_their_size():
    assert translated(msg("Double Attack")) == ("Zwei", 10)
    assert translated(msg("Air")) == ("Luft", 10)


def test_text_that_is_no_message_is_left_alone():
    assert translated("Air") == ("Air", 10)


def test_a_translated_rulebook_needs_no_font_nor_compiled_library():
    program = """
import sys
sys.modules.update(dict.fromkeys(["fontTools", "numpy", "pymupdf_fonts", "rich", "uharfbuzz"]))
import sagetable.render.printing, sagetable.render.qr
from sagetable.games.registry import GAMES
from sagetable.locales.translator import translator_for
from sagetable.render.rulebook import rulebook
for game in GAMES.values():
    assert rulebook(game, translator_for(["en-XA"])) != rulebook(game)
"""
    subprocess.run([sys.executable, "-c", program], check=True)
