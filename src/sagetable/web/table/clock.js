import { sound } from "./sounds.js";

const TICK_MS = 250;
const URGENT_SECONDS = 10;
const LAST_CALL_SECONDS = 2;

/** Counts down the server's time limit: this browser's own if it has one, else the first to end. */
export class Clock extends HTMLElement {
  #limit = 0;
  #due = 0;
  #ticker = 0;
  #warn;

  /** @param {(text: string) => void} [warn] Told once, as this browser's own time gets short. */
  constructor(warn) {
    super();
    this.#warn = warn;
    this.role = "timer";
    this.hidden = true;
  }

  disconnectedCallback() {
    clearInterval(this.#ticker);
  }

  /** @param {import("../shell/contract.js").Table} table As just received. */
  set({ clocks, seats, prompts, time_limit }) {
    clearInterval(this.#ticker);
    this.hidden = clocks.length === 0;
    if (this.hidden) return;
    const mine = clocks.filter(({ seat }) => seats[seat].mine || prompts[0]?.seat === seat);
    const left = Math.min(...(mine.length ? mine : clocks).map((clock) => clock.seconds_left));
    this.title = mine.length ? "Your time" : "Their time";
    this.classList.toggle("mine", mine.length > 0);
    this.#limit = time_limit ?? left;
    this.#due = Date.now() + left * 1000;
    this.#ticker = setInterval(() => this.#tick(), TICK_MS);
    this.#tick();
  }

  #tick() {
    const left = Math.max(0, Math.min(this.#limit, Math.ceil((this.#due - Date.now()) / 1000)));
    this.textContent = reading(left);
    const wasUrgent = this.classList.contains("urgent");
    const isUrgent = this.classList.toggle("urgent", left <= URGENT_SECONDS);
    if (!this.classList.contains("mine")) return;
    if (isUrgent && !wasUrgent) {
      sound("hurry");
      this.#warn?.(`${left} seconds left.`);
    }
    if (left <= LAST_CALL_SECONDS) this.dispatchEvent(new Event("last-call", { bubbles: true }));
  }
}

/** @param {number} left Seconds, shown in the two largest units that they reach. */
function reading(left) {
  const [minutes, hours, days] = [60, 3600, 86_400].map((size) => Math.floor(left / size));
  if (days) return `${days}d ${hours % 24}h`;
  if (hours) return `${hours}h ${minutes % 60}m`;
  return minutes ? `${minutes}:${String(left % 60).padStart(2, "0")}` : `${left} s`;
}

customElements.define("table-clock", Clock);
