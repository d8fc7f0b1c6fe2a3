import { msg, msgPlural } from "../shell/messages.js";
import { html, setText } from "../shell/ui/dom.js";
import { termsOf, wordsOf } from "./matching.js";
import { markMatches, passagesOf, passagesWith, removeMarks, repeatRowNames } from "./passages.js";

const LONGEST_QUERY = 100;

/** The box at the top of a rulebook, which hides whatever does not match. */
export class RulebookSearch extends HTMLElement {
  #blocks;
  #passages;
  #input = html("input", {
    type: "search",
    maxlength: LONGEST_QUERY,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    placeholder: msg("Search the rules"),
    "aria-label": msg("Search the rules"),
    "data-testid": "rulebook-search",
  });
  #status = html("p", { role: "status", "data-testid": "rulebook-search-status" });
  /** @type {HTMLElement | undefined} */
  #firstResult;

  /** @param {HTMLElement[]} blocks The rulebook's headings, paragraphs, lists and tables. */
  constructor(blocks) {
    super();
    this.#blocks = blocks;
    blocks.forEach(repeatRowNames);
    this.#passages = passagesOf(blocks);
    const form = html("form", { role: "search" }, this.#input, this.#status);
    this.append(form);
    this.#input.addEventListener("input", () => {
      this.#filter();
      // The box stays in view down the page, and the results start at the top.
      const top = this.parentElement?.getBoundingClientRect().top ?? 0;
      if (top < this.getBoundingClientRect().top - 1) this.parentElement?.scrollIntoView();
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      // Taking the focus from the box also puts a phone's keyboard away.
      this.#firstResult?.setAttribute("tabindex", "-1");
      this.#firstResult?.focus({ preventScroll: true });
    });
  }

  /** Shows the whole rulebook again. */
  clear() {
    if (!this.#input.value) return;
    this.#input.value = "";
    this.#filter();
  }

  #filter() {
    const query = this.#input.value;
    const isSearching = query.trim() !== "";
    const { terms, found } = this.#find(query);
    const shown = new Set(found.flatMap(({ parts, frame }) => [...frame, ...parts]));
    this.#blocks.forEach(removeMarks);
    for (const each of [...this.#blocks, ...this.#passages.flatMap(({ parts }) => parts)])
      each.hidden = isSearching && !shown.has(each);
    for (const each of shown) if (!each.matches("table")) markMatches(each, terms);
    this.#firstResult = found[0]?.parts[0];
    this.toggleAttribute("data-searching", isSearching);
    const count = found.length
      ? msgPlural("{count} match", "{count} matches", found.length)
      : msg("Nothing matches. Try fewer or shorter words.");
    setText(this.#status, isSearching ? count : "");
  }

  /** @param {string} query */
  #find(query) {
    for (const split of [termsOf, wordsOf]) {
      const terms = split(query);
      const found = terms.length ? passagesWith(this.#passages, terms) : [];
      if (found.length) return { terms, found };
    }
    return { terms: [], found: [] };
  }
}

customElements.define("rulebook-search", RulebookSearch);
