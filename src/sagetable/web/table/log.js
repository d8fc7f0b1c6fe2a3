import { fetchRecord, reasonFor } from "../shell/api.js";
import { html } from "../shell/dom.js";
import { openDialog } from "../shell/parts.js";

const NEAR_END_PX = 60;

export class Log extends HTMLElement {
  #lines = html("ol", { tabindex: 0, "aria-label": "Log" });
  #scrollPending = false;

  /** @param {{id: string, game: string}} table */
  constructor({ id, game }) {
    super();
    const record = html(
      "a",
      { href: `/api/tables/${id}/record`, download: `${game}-${id}.txt` },
      "Download the record",
    );
    record.addEventListener("click", (event) => {
      event.preventDefault();
      // Asked for first, or else the browser would save a refusal as the record.
      fetchRecord(id).then(
        () => html("a", { href: record.href, download: record.download }).click(),
        (failure) => openDialog("No record yet", html("p", {}, reasonFor(failure))),
      );
    });
    this.className = "panel";
    this.append(html("header", {}, html("h2", {}, "Log"), record), this.#lines);
    new ResizeObserver(() => this.#lines.scrollTo(0, this.#lines.scrollHeight)).observe(
      this.#lines,
    );
  }

  /**
   * @param {Element} badge
   * @param {import("../shell/contract.js").GameEvent} event
   */
  add(badge, { kind, text }) {
    this.#keepEndInSight();
    const last = this.#lines.lastElementChild?.lastElementChild;
    if (last instanceof HTMLElement && last.textContent === text) {
      last.dataset.times = String(Number(last.dataset.times ?? 1) + 1);
      return;
    }
    this.#lines.append(html("li", { "data-kind": kind }, badge, html("span", {}, text)));
  }

  /** Measures once a frame, so that a long history loads quickly; leaves a reader where they are. */
  #keepEndInSight() {
    if (this.#scrollPending) return;
    const lines = this.#lines;
    const following = lines.scrollHeight - lines.scrollTop - lines.clientHeight < NEAR_END_PX;
    this.#scrollPending = true;
    requestAnimationFrame(() => {
      this.#scrollPending = false;
      if (following) lines.scrollTop = lines.scrollHeight;
    });
  }
}

customElements.define("table-log", Log);
