"""HTML from text. Whatever is not already `Html` is escaped."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape


class Html(str):
    pass


def tag(name: str, /, *content: str, **attributes: str) -> Html:
    """
    >>> tag("p", "a < b", tag("b", "!"), class_="note")
    '<p class="note">a &lt; b<b>!</b></p>'
    """
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(value)}"'
        for key, value in attributes.items()
    )
    if name in ("img", "meta"):
        return Html(f"<{name}{written}>")
    inner = "".join(each if isinstance(each, Html) else escape(each) for each in content)
    return Html(f"<{name}{written}>{inner}</{name}>")


def card(title: str, svg: str, in_words: str, note: str = "") -> Html:
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    caption = tag("figcaption", title, *([tag("small", note)] if note else []))
    return tag("figure", caption, tag("img", src=source, alt=in_words))


def gallery(cards: Sequence[Html], shown: int = 6) -> Html:
    """Side by side. Beyond the first few, they are folded away."""
    first = tag(
        "div", *cards[:shown], class_="gallery pairs" if len(cards) in (1, 2, 4) else "gallery"
    )
    if len(cards) <= shown:
        return first
    rest = tag("div", *cards[shown:], class_="gallery")
    return Html(first + folded(f"{len(cards) - shown} more", rest))


def folded(summary: str, *content: str) -> Html:
    return tag("details", tag("summary", summary), *content)


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> Html:
    """Cells carry their headings, so that a phone can show each row as a block."""
    head = tag("tr", *(tag("th", heading, scope="col") for heading in headings))
    body = (
        tag("tr", *(tag("td", cell, data_name=h) for h, cell in zip(headings, row, strict=True)))
        for row in rows
    )
    return tag("table", tag("thead", head), tag("tbody", *body))
