const TICK_MS = 250;
const URGENT_SECONDS = 10;

/** Counts down the server's time limit: this browser's own if it has one, else the first to end. */
export class Clock extends HTMLElement {
  #limit = 0;
  #due = 0;
  #ticker = 0;

  constructor() {
    super();
    this.role = "timer";
    this.hidden = true;
  }

  disconnectedCallback() {
    clearInterval(this.#ticker);
  }

  /** @param {import("../shell/contract.js").Table} table As just received. */
  set({ clocks, seats, time_limit }) {
    clearInterval(this.#ticker);
    this.hidden = clocks.length === 0;
    if (this.hidden) return;
    const mine = clocks.filter(({ seat }) => seats[seat].mine);
    const left = Math.min(...(mine.length ? mine : clocks).map((clock) => clock.seconds_left));
    this.#limit = time_limit ?? left;
    this.#due = Date.now() + left * 1000;
    this.#ticker = setInterval(() => this.#tick(), TICK_MS);
    this.#tick();
  }

  #tick() {
    const left = Math.max(0, Math.min(this.#limit, Math.ceil((this.#due - Date.now()) / 1000)));
    this.textContent = `${left} s`;
    this.classList.toggle("urgent", left <= URGENT_SECONDS);
  }
}

customElements.define("table-clock", Clock);
