/**
 * @import { GameModule } from "../../../web/shell/game-module.js"
 * @import { Guide, RuleDetails, TerritoriesEvent, View } from "./contract.js"
 */
import { msg } from "../../../web/shell/messages.js";
import { html } from "../../../web/shell/ui/dom.js";
import { clanIcon, pieceIcon } from "./art/piece.js";
import { KEYS } from "./field/keys.js";
import { game as box } from "./game.js";
import { howToPlay } from "./how-to-play.js";
import { result } from "./play/result.js";
import { secrets } from "./play/secrets.js";
import { TerritoriesSurface } from "./play/surface.js";
import { deckEditor } from "./setup/deck-editor.js";
import { OPTION_GROUPS } from "./setup/option-groups.js";
import { propsEditor } from "./setup/props-editor.js";
import { reseated } from "./setup/without.js";
import { withoutEditor } from "./setup/without-editor.js";

/** @type {GameModule<View, TerritoriesEvent, Guide, RuleDetails>} */
export const game = {
  ...box,
  howToPlay,
  result,
  badge,
  secrets,
  hasPlans: true,
  keys: KEYS,
  createSurface: (view, host) => new TerritoriesSurface(view, host),
  starterLabel: msg("Who sets up first"),
  optionEditors: { deck: deckEditor, props: propsEditor, without: withoutEditor },
  optionGroups: OPTION_GROUPS,
  reseated,
};

/** @param {TerritoriesEvent} event */
function badge(event) {
  if ("piece" in event) return pieceIcon(event.piece);
  if ("target" in event) return pieceIcon(event.target);
  return "seat" in event ? clanIcon(event.seat) : html("span");
}
