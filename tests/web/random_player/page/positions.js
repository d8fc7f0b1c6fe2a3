// Each game's position, as the page draws it.
import { all } from "./common.js";
import { cardsShown } from "./hands.js";

const POSITIONS = {
  "stones-surface": (surface) => ({
    board: Object.fromEntries(
      all("[data-cell][data-colour]").map(({ dataset }) => [dataset.cell, Number(dataset.colour)]),
    ),
    supply: all("stones-supply .count").map((count) => Number(count.textContent)),
    colour: Number(surface.dataset.turn),
  }),
  "territories-surface": (surface) => ({
    pieces: Object.fromEntries(
      all("[data-piece]").map(({ dataset }) => [
        dataset.piece,
        dataset.at?.split(",").map(Number) ?? null,
      ]),
    ),
    round: Number(surface.querySelector("territories-round-status").dataset.round),
    hand: cardsShown().sort(),
    attackRanges: all("[data-card=attack] .full-form").map(
      ({ textContent }) => Number(textContent.match(/(\d+) mm/)?.[1]) || null,
    ),
    aiming: Boolean(surface.querySelector("territories-field.aiming")),
  }),
};

export function position() {
  const surface = document.querySelector(Object.keys(POSITIONS).join());
  return surface && POSITIONS[surface.localName](surface);
}
