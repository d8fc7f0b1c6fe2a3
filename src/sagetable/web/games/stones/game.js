import { cover } from "./pictures.js";
import { installGlass } from "./stone.js";

installGlass();

/** @type {import("../../shell/game-module.js").Box} */
export const game = {
  credit: "Sage Stones is by TNT Laserworks.",
  cover,
  contents: "table",
};
