"""Checks a request for a print-and-play kit, and returns its PDF."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sagetable.core.errors import quoted
from sagetable.core.messages import listed, msg, msg_plural
from sagetable.core.protocol import AnyDefinition
from sagetable.core.setup import checked_name, checked_setup
from sagetable.locales.translator import IN_ENGLISH, Translator
from sagetable.render.variant_sheet import variant_sheet

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}  # width and height, in millimetres


class Printout(NamedTuple):
    pdf: bytes
    pages: int
    warnings: Sequence[str]  # each is also on the page that it concerns


def print_kit(
    definition: AnyDefinition,
    paper: str,
    names: Sequence[str],
    players: int | None,
    options: Mapping[str, object],
    translator: Translator = IN_ENGLISH,
    variant: tuple[str, str] | None = None,
) -> Printout:
    """By default the kit is for the most players. An empty name is left to be written in.

    `variant` is a name and a note, for a page of their own. Raises `ValueError` with the cause.
    """
    size = PAPERS.get(paper.strip().lower())
    if size is None:
        raise ValueError(
            msg(
                "The paper must be {choices}, not {given}.",
                choices=listed(PAPERS),
                given=quoted(paper),
            )
        )
    if players is None:
        players = len(names) or definition.players[-1]
    elif names and len(names) != players:
        raise ValueError(
            msg_plural(
                "Give a name for each of the {count} players, not {given}.",
                "Give a name for each of the {count} players, not {given}.",
                players,
                given=len(names),
            )
        )
    setup = checked_setup(definition, players, options)
    tidy = [checked_name(name) if name.strip() else "" for name in names] or [""] * players

    from sagetable.render.pdf.document import write_kit  # ReportLab is slow to import

    if definition.kit is None:
        raise ValueError(msg("{game} has no kit to print.", game=definition.title))
    kit = definition.kit(tidy, setup.options)
    if variant:
        sheet = variant_sheet(*variant, setup.with_numbered_players().house_rules_in_words())
        kit = kit._replace(sheets=[sheet, *kit.sheets])
    return Printout(*write_kit(definition.title, kit, size, translator))
