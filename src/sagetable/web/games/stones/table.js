/**
 * @import { GameModule } from "../../shell/game-module.js"
 * @import { Guide, StonesEvent, View } from "./contract.js"
 */
import { game as box } from "./game.js";
import { howToPlay } from "./pictures.js";
import { result } from "./result.js";
import { stoneIcon } from "./stone.js";
import { StonesSurface } from "./surface.js";

/** @type {GameModule<View, StonesEvent, Guide>} */
export const game = {
  ...box,
  howToPlay,
  result,
  featured: ["dice"],
  keys: [
    ["Arrow keys", "Move over the board; Enter places or picks a stone"],
    ["1, 2, 3", "At a real board, type the three dice, then Enter"],
  ],
  badge: (event) => stoneIcon(event.colour),
  createSurface: (view, host) => new StonesSurface(view, host),
};
