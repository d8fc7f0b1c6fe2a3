/** Keeps parts of a page up to date, by asking the server again. */
import { reasonFor, request } from "../shell/api.js";
import { msg } from "../shell/messages.js";
import { asyncHandler } from "../shell/ui/async-actions.js";
import { button, html, setText } from "../shell/ui/dom.js";

/**
 * Calls `refresh` at intervals while the element is in the page, and the page is in sight.
 *
 * @param {Element} element
 * @param {number} ms
 * @param {() => Promise<unknown>} refresh
 * @returns {HTMLElement} A line that says when the server is not answering.
 */
export function keepFresh(element, ms, refresh) {
  const trouble = html("p", { class: "problem", role: "status", "data-testid": "offline" });
  (async () => {
    while (true) {
      await pause(ms);
      if (!element.isConnected) return;
      if (document.hidden) continue;
      await refresh().then(
        () => setText(trouble, ""),
        (failure) =>
          setText(trouble, msg("{reason} Trying again…", { reason: reasonFor(failure) })),
      );
    }
  })();
  return trouble;
}

/** @param {number} ms It is cut short when a phone wakes. */
function pause(ms) {
  return new Promise((resolve) => {
    const end = () => {
      removeEventListener("visibilitychange", end);
      resolve(undefined);
    };
    addEventListener("visibilitychange", end);
    setTimeout(end, ms);
  });
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Draws only if the data has changed. Drawing for nothing would lose the focus, or a tap.
 *
 * @param {Element} element
 * @param {unknown} data
 * @param {() => (Node | string)[]} draw
 */
export function redraw(element, data, draw) {
  const text = JSON.stringify(data);
  if (drawnFrom.get(element) !== text) element.replaceChildren(...draw());
  drawnFrom.set(element, text);
}

/**
 * A list that the server gives in pages, with a button for the next.
 *
 * @template Entry
 */
export class PagedList {
  element = html("div", { class: "paged" });
  #field;
  #draw;
  #path = "";
  #pages = 1;
  #latest = 0;

  /**
   * @param {string} field Of the answer, which holds the entries.
   * @param {(entries: Entry[]) => Node} draw
   */
  constructor(field, draw) {
    this.#field = field;
    this.#draw = draw;
  }

  /** @param {string} path */
  show(path) {
    [this.#path, this.#pages] = [path, 1];
    return this.refresh();
  }

  async refresh() {
    const number = ++this.#latest;
    /** @type {Entry[]} */
    const entries = [];
    let next = this.#path;
    for (let page = 0; next && page < this.#pages; page++) {
      const answer = await request("GET", next);
      entries.push(...answer[this.#field]);
      next = answer.next;
    }
    if (number !== this.#latest) return;
    const showMore = asyncHandler(() => {
      this.#pages++;
      return this.refresh();
    });
    redraw(this.element, [entries, next], () => [
      this.#draw(entries),
      next ? button(msg("Show more"), showMore, { "data-testid": "show-more" }) : "",
    ]);
  }
}
