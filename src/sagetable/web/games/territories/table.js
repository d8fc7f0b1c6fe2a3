/**
 * @import { GameModule } from "../../shell/game-module.js"
 * @import { Guide, TerritoriesEvent, View } from "./contract.js"
 */
import { html } from "../../shell/dom.js";
import { clanIcon, pieceIcon } from "./art/piece.js";
import { game as box } from "./game.js";
import { KEYS } from "./keys.js";
import { howToPlay } from "./lessons.js";
import { result } from "./result.js";
import { deckEditor } from "./setup/deck-editor.js";
import { propsEditor } from "./setup/props-editor.js";
import { TerritoriesSurface } from "./surface.js";

/** @type {GameModule<View, TerritoriesEvent, Guide>} */
export const game = {
  ...box,
  howToPlay,
  result,
  badge,
  keys: KEYS,
  createSurface: (view, host) => new TerritoriesSurface(view, host),
  starterLabel: "Who sets up first",
  optionEditors: { deck: deckEditor, props: propsEditor },
};

/** @param {Partial<TerritoriesEvent>} event */
function badge({ piece, target, seat }) {
  const actor = piece ?? target;
  if (actor) return pieceIcon(actor);
  return seat === undefined ? html("span") : clanIcon(seat);
}
