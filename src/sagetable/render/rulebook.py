"""A game's rulebook from docs/, as a tree of elements that a page can build without any HTML."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from sagetable.core.graphics.shapes import Picture
from sagetable.core.messages import Message, Template
from sagetable.core.protocol import AnyDefinition
from sagetable.locales.translator import IN_ENGLISH, Translator
from sagetable.render.label_fitting import translated_picture
from sagetable.render.svg import to_svg

Node = str | dict[str, Any]  # text, or {tag, attributes, children}

_PACKAGE = Path(__file__).parents[1]
# A rule's number, such as S5. With ASCII, it is found in text that has no spaces between words.
_RULE = re.compile(r"\b([A-Z]\d+)\b", re.ASCII)
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_TRANSLATED_MARKDOWN = MarkdownIt("commonmark", {"html": False}).disable("image")


def diagram_files(
    definition: AnyDefinition, translator: Translator = IN_ENGLISH
) -> dict[str, Picture]:
    """Each diagram, by the name of its file in docs/images/rules."""
    pictures = {}
    for name, figure in definition.figures().items():
        # The caption is translated before it is wrapped into lines.
        picture = figure._replace(caption=translator.data(figure.caption)).picture()
        pictures[f"{definition.name}-{name}.svg"] = translated_picture(picture, translator)
    return pictures


def rulebook(definition: AnyDefinition, translator: Translator = IN_ENGLISH) -> list[Node]:
    """Each rule's paragraph has its number as its id, and each mention of the rule links to it.

    Ids are the same in every language. A game with no rulebook shows its summary.
    """
    file = rulebook_file(definition.name)
    summary = translator.text(definition.narrator.summary())
    source = file.read_text(encoding="utf-8") if file.exists() else summary
    tree = SyntaxTreeNode(_MARKDOWN.parse(source))
    return list(_children(tree, diagram_files(definition, translator), translator))


def rulebook_file(game: str) -> Path:
    # A wheel carries the rulebooks inside the package; a checkout has them at its root.
    folder = _PACKAGE / "docs" if (_PACKAGE / "docs").is_dir() else _PACKAGE.parents[1] / "docs"
    return folder / f"{game}.md"


def rulebook_messages(source: str) -> Iterator[Message]:
    """Each paragraph, heading, cell and picture's description that has words to translate."""
    for node in SyntaxTreeNode(_MARKDOWN.parse(source)).walk():
        if node.type == "image" or _is_prose(node):
            yield _message(node)


def _is_prose(node: SyntaxTreeNode) -> bool:
    if node.type != "inline" or any(child.type == "image" for child in node.children):
        return False
    return bool(re.search("[a-z]", _plain_text(node)))


def _message(node: SyntaxTreeNode) -> Message:
    return Message(Template(" ".join(node.content.split()), context="rulebook"))


def _translated(prose: SyntaxTreeNode, translator: Translator) -> SyntaxTreeNode:
    tokens = _TRANSLATED_MARKDOWN.parseInline(translator.text(_message(prose)))
    return SyntaxTreeNode(tokens).children[0]


def _children(
    parent: SyntaxTreeNode, diagrams: Mapping[str, Picture], translator: Translator
) -> Iterator[Node]:
    for node in parent.children:
        href = str(node.attrs.get("href", ""))
        if node.type == "text":
            yield from [node.content] if _opens_rule(parent) else _with_links(node.content)
        elif node.type == "softbreak":
            yield " "
        elif node.type in ("code_inline", "fence"):
            yield _element("code" if node.type == "code_inline" else "pre", [node.content])
        elif node.type == "image":
            picture = diagrams[PurePosixPath(str(node.attrs["src"])).name]
            yield _image(picture, translator.text(_message(node)))
        elif _is_prose(node):
            yield from _children(_translated(node, translator), diagrams, translator)
        elif node.type == "inline" or node.hidden or (href and not href.startswith("#")):
            # The other pages of docs/ are not in the app, so a link to one is left as its words.
            yield from _children(node, diagrams, translator)
        else:
            attributes = {"href": href or None, "id": _anchor(node)}
            yield _element(node.tag, list(_children(node, diagrams, translator)), **attributes)


def _opens_rule(node: SyntaxTreeNode) -> bool:
    """Whether this is the bold number and title that begin a rule's paragraph."""
    return node.type == "strong" and bool(_RULE.match(_plain_text(node)))


def _anchor(node: SyntaxTreeNode) -> str | None:
    if node.type == "heading":
        return "-".join(re.findall(r"\w+", _plain_text(node).lower()))
    if node.type == "paragraph" and any(map(_opens_rule, node.children[0].children)):
        return _plain_text(node).split()[0]
    return None


def _plain_text(node: SyntaxTreeNode) -> str:
    return "".join(each.content for each in node.walk() if each.type == "text")


def _with_links(text: str) -> Iterator[Node]:
    for part in filter(None, _RULE.split(text)):
        yield _element("a", [part], href=f"#{part}") if _RULE.fullmatch(part) else part


def _image(picture: Picture, description: str) -> Node:
    source = "data:image/svg+xml," + quote(to_svg(picture), safe=' "=/:,()<>')
    size = {"width": round(picture.width), "height": round(picture.height)}
    return _element("img", [], src=source, alt=description, **size)


def _element(tag: str, children: list[Node], **attributes: str | int | None) -> Node:
    given = {name: value for name, value in attributes.items() if value is not None}
    return {"tag": tag, "attributes": given, "children": children}
