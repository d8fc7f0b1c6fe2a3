"""A made-up language that shows which text is translatable, and whether longer text fits."""

import math
import re
from string import ascii_letters

PSEUDO = "en-XA"  # the tag that browsers and Android use for this
# Only letters that the print kit's typeface has.
_ACCENTED = str.maketrans(ascii_letters, "áƀçđéƒĝĥíĵķĺɱñóþǫŕšţúѷŵӿýžÁƁÇĐÉƑĜĤÍĴĶĹḾÑÓÞǪŔŠŢÚѶŴӾÝŽ")
_GROWTH = 0.4
# A placeholder; and in a rulebook, code, a link's target and a rule's number.
_KEPT = r"\{[^}]*\}|`[^`]*`|\]\([^)]*\)|\b[A-Z]\d+\b"


def pseudo_translate(template: str) -> str:
    """Accent every letter outside the placeholders, and make every word 40% longer.

    >>> pseudo_translate("{name} rolls three dice.")
    '{name} ŕóĺĺššš ţĥŕéééé đíçééé.'
    """
    return re.sub(f"({_KEPT})|[A-Za-z]+", _pseudo_word, template)


def _pseudo_word(found: re.Match[str]) -> str:
    word = found[0]
    if found[1]:
        return word
    return (word + word[-1] * math.ceil(len(word) * _GROWTH)).translate(_ACCENTED)
