import { illustration } from "../art/illustrations.js";
import { clanIcon, elementSymbol, pieceIcon } from "../art/piece.js";
import { icon } from "../art/shapes.js";
import { CARD_NAMES, ELEMENT_NAMES } from "../text/glossary.js";
import { partsOf } from "../text/names.js";

/** @type {import("../../../../web/companion/companion-page.js").Pictures} */
export const pictures = {
  /** A card, an element, a piece or a clan, by its notation. */
  named(name) {
    if (Object.hasOwn(CARD_NAMES, name)) return illustration(name);
    if (Object.hasOwn(ELEMENT_NAMES, name)) return icon(elementSymbol(name));
    const { seat, element } = partsOf(name);
    return element ? pieceIcon(name) : clanIcon(seat);
  },
};
