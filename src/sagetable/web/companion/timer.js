import { msg } from "../shell/messages.js";
import { button, html } from "../shell/ui/dom.js";
import { Clock } from "../table/panels/clock.js";
import { sound } from "../table/playback/sounds.js";

/** A countdown that only tells the players: what happens when it runs out is up to them. */
export class Timer {
  #alarm = 0;
  #notice = html("span", { class: "problem", role: "status", "data-testid": "time-up" });
  #clock = new Clock({ warn() {}, lastCall() {} });

  /** @param {() => void} restart */
  constructor(restart) {
    const again = button(msg("Restart"), restart, { "data-testid": "restart-timer" });
    this.element = html("div", { class: "timer", hidden: true }, this.#clock, again, this.#notice);
  }

  /** @param {number | null} due In milliseconds since 1970, or `null` to hide it. */
  show(due) {
    clearTimeout(this.#alarm);
    this.element.hidden = due === null;
    this.#notice.textContent = "";
    this.#clock.draw(due === null ? null : { due, isMine: true });
    if (due === null) return;
    this.#alarm = setTimeout(() => {
      this.#notice.textContent = msg("Time is up: pass or wait.");
      sound("omen");
    }, due - Date.now());
  }
}
