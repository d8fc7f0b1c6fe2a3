"""Extracts every translatable message from the code and the rulebooks into `messages.pot`.

It then adds the new ones to each language's `.po` file, and drops those that are gone.
"""

from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from sagetable.games.registry import games_with
from sagetable.locales.translator import FOLDER, TEMPLATE_FILE
from sagetable.render.rulebook import rulebook_file, rulebook_messages

_PACKAGE = TEMPLATE_FILE.parents[1]
_SOURCES = [("**.py", "python"), ("**.js", "javascript")]
_KEYWORDS = {
    "msg": None,
    "msg_plural": (1, 2),
    "msgPlural": (1, 2),
    "msg_context": ((1, "c"), 2),
    "msgContext": ((1, "c"), 2),
}
_HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'


def extracted() -> str:
    """With no dates or line numbers, so that it changes only when a message does."""
    catalogue = Catalog()
    options = {"**.js": {"parse_template_string": True, "jsx": False}}
    found = extract_from_dir(_PACKAGE, _SOURCES, options, _KEYWORDS, ["Translators:"])
    for file, _, text, comments, context in found:
        place = [(Path(file).as_posix(), 0)]
        catalogue.add(text, locations=place, auto_comments=comments, context=context)
    for game in games_with("web"):
        for message in rulebook_messages(rulebook_file(game).read_text("utf-8")):
            place = [(f"docs/{game}.md", 0)]
            catalogue.add(str(message), locations=place, context=message.template.context)
    written = BytesIO()
    write_po(written, catalogue, width=100, omit_header=True, sort_output=True)
    return _HEADER + written.getvalue().decode()


def update(file: Path) -> None:
    """A message whose English has changed keeps its translation, marked fuzzy."""
    template, catalogue = (read_po(BytesIO(each.read_bytes())) for each in (TEMPLATE_FILE, file))
    catalogue.update(template, update_creation_date=False)
    written = BytesIO()
    write_po(written, catalogue, width=100, sort_by_file=True, ignore_obsolete=True)
    file.write_bytes(written.getvalue())


if __name__ == "__main__":
    TEMPLATE_FILE.write_text(extracted(), encoding="utf-8", newline="\n")
    for po_file in FOLDER.glob("*.po"):
        update(po_file)
