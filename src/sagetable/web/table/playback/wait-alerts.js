/** @import { Table } from "../../shell/contract.js" */

import { serversBot } from "../../shell/bots.js";
import { msg } from "../../shell/messages.js";
import { sound } from "./sounds.js";

const SLOW_BOT_MS = 3000;
const LOOKED_AWAY_MS = 6000;

/** Shows a note when a bot is slow, and chimes when the player's turn comes after a long wait. */
export class WaitAlerts {
  #showNote;
  #timer = 0;
  /** @type {number | null} */
  #waitingSince = null;

  /** @param {(text: string) => void} showNote */
  constructor(showNote) {
    this.#showNote = showNote;
  }

  /**
   * @param {import("../state/screen.js").Screen["phase"]} phase One that has just begun.
   * @param {Table} table
   */
  enter(phase, { to_act, seats, notice }) {
    clearTimeout(this.#timer);
    if (phase === "asking") {
      if (Date.now() - (this.#waitingSince ?? Infinity) > LOOKED_AWAY_MS) sound("turn");
      this.#waitingSince = null;
    }
    if (phase !== "waiting") return;
    this.#waitingSince ??= Date.now();
    if (notice || !to_act.length || !to_act.every((seat) => serversBot(seats[seat]))) return;
    const { name } = seats[to_act[0]];
    const words = msg(
      "{name} is still thinking. A bot's very first move can take a little while.",
      { name },
    );
    this.#timer = setTimeout(() => this.#showNote(words), SLOW_BOT_MS);
  }
}
