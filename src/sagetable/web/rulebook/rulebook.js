/**
 * @import { Attributes } from "../shell/ui/dom.js"
 * @typedef {string | {tag: keyof HTMLElementTagNameMap, attributes: Attributes, children: Part[]}} Part
 */
import { request } from "../shell/api.js";
import { msg } from "../shell/messages.js";
import { html, setAttributes } from "../shell/ui/dom.js";
import { loadStyles } from "../shell/ui/styles.js";
import { RulebookSearch } from "./search.js";

const LONGEST_BRIEF_CELL = 60;
const SECTIONS = "h2:not(#in-brief)";

/** @type {Map<string, {title: string, content: Part[]}>} */
const fetched = new Map();

/**
 * A game's rulebook under its search box, without its heading. Its links scroll it without changing
 * the address.
 *
 * @param {string} game
 */
export async function loadRulebook(game) {
  const [book] = await Promise.all([
    fetched.get(game) ?? request("GET", `/page/rulebook/${game}`),
    loadStyles(new URL("rulebook.css", import.meta.url)),
    loadStyles(new URL("search.css", import.meta.url)),
  ]);
  fetched.set(game, book);
  const text = html(
    "article",
    { class: "rulebook", "data-testid": "rulebook-text" },
    ...book.content.slice(1).map(build),
  );
  text.querySelectorAll("table").forEach(labelCells);
  const blocks = [...text.children].filter((block) => block instanceof HTMLElement);
  // The summary fills the first screen, so the contents come after it.
  text.querySelector(SECTIONS)?.before(contents(text));
  text.prepend(new RulebookSearch(blocks));
  text.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link) return;
    event.preventDefault();
    scrollToRule(text, link.hash.slice(1));
  });
  return { title: /** @type {string} */ (book.title), text };
}

/**
 * Ends any search, which may be hiding the rule.
 *
 * @param {HTMLElement} text
 * @param {string} id A rule's number, or a heading's anchor.
 */
export function scrollToRule(text, id) {
  const place = [...text.querySelectorAll("[id]")].find((each) => each.id === id);
  if (!(place instanceof HTMLElement)) return;
  if (text.firstChild instanceof RulebookSearch) text.firstChild.clear();
  text.querySelector(".highlighted")?.classList.remove("highlighted");
  place.classList.add("highlighted");
  place.tabIndex = -1;
  place.focus({ preventScroll: true });
  place.scrollIntoView({ block: "start" });
}

/**
 * @param {Part} part
 * @returns {Node | string}
 */
function build(part) {
  if (typeof part === "string") return part;
  return html(part.tag, part.attributes, ...part.children.map(build));
}

/** @param {HTMLElement} text */
function contents(text) {
  const links = [...text.querySelectorAll(SECTIONS)].map(({ id, textContent }) =>
    html("li", {}, html("a", { href: `#${id}` }, textContent ?? "")),
  );
  return html(
    "nav",
    { "aria-label": msg("Contents"), "data-testid": "rulebook-contents" },
    html("ul", {}, ...links),
  );
}

/**
 * On a narrow screen a wordy table becomes cards, so each cell needs its column's name.
 *
 * @param {HTMLTableElement} table
 */
function labelCells(table) {
  const [head] = table.rows;
  for (const cell of table.querySelectorAll("td")) {
    setAttributes(cell, { "data-column": head.cells[cell.cellIndex].textContent });
    if ((cell.textContent ?? "").length > LONGEST_BRIEF_CELL) table.classList.add("wordy");
  }
}
