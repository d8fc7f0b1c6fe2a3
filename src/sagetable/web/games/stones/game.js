/**
 * @import { GameModule } from "../../shell/game-module.js"
 * @import { Guide, StonesEvent, View } from "./contract.js"
 */
import { cover, howToPlay } from "./pictures.js";
import { result } from "./result.js";
import { installGlass, stoneIcon } from "./stone.js";
import { StonesSurface } from "./surface.js";

installGlass();

/** @type {GameModule<View, StonesEvent, Guide>} */
export const game = {
  credit: "Sage Stones is by TNT Laserworks.",
  cover,
  howToPlay,
  result,
  badge: (event) => stoneIcon(event.colour),
  createSurface: (view, host) => new StonesSurface(view, host),
};
