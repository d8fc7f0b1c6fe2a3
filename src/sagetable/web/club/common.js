/**
 * What a club's pages share. Start reading at lobby/club-page.js.
 *
 * @import { GameEntry } from "../shell/contract.js"
 * @import { Attributes, Child } from "../shell/ui/dom.js"
 * @import { ClubSeat, RatingEntry } from "./contract.js"
 */
import { hrefOf } from "../shell/addresses.js";
import { fetchCatalogue, NotFound, reasonFor } from "../shell/api.js";
import { msg, withCommas } from "../shell/messages.js";
import { errorPage, errorPageWithRetry } from "../shell/ui/components.js";
import { html } from "../shell/ui/dom.js";
import { showFramed } from "../shell/ui/framed-page.js";
import { fetchVisitor } from "../shell/visitor.js";

/** @type {GameEntry[]} Filled before any page is drawn. */
export let games = [];

/**
 * Draws a page once the games and the visitor are known, or else says why it cannot.
 *
 * @param {HTMLElement} page
 * @param {(visitor: import("./contract.js").Visitor) => unknown} draw
 */
export async function openPage(page, draw) {
  try {
    const [catalogue, visitor] = await Promise.all([fetchCatalogue(), fetchVisitor()]);
    games = catalogue.games;
    await draw(visitor);
  } catch (failure) {
    const explain = failure instanceof NotFound ? errorPage : errorPageWithRetry;
    page.replaceChildren(explain(msg("This page did not load"), reasonFor(failure)));
  }
}

/**
 * @param {HTMLElement} page
 * @param {string} title
 * @param {Child[]} content
 */
export function showPage(page, title, ...content) {
  document.title = `${title} · Sagetable`;
  page.classList.add("club");
  showFramed(page, link("/club", msg("Club"), { "data-testid": "to-club" }), ...content);
}

/**
 * @param {string} path
 * @param {Child} label
 * @param {Attributes} [attributes]
 */
export function link(path, label, attributes) {
  return html("a", { href: hrefOf(path), ...attributes }, label);
}

/**
 * @param {string} testId
 * @param {string} heading
 * @param {Child[]} content
 */
export function panel(testId, heading, ...content) {
  const attributes = { class: "panel", "data-testid": testId };
  return html("section", attributes, html("h2", {}, heading), ...content);
}

/** @param {Child[]} controls */
export function buttons(...controls) {
  return html("div", { class: "buttons" }, ...controls);
}

/**
 * An entry in a list: a title, a line of facts, and its controls.
 *
 * @param {string} testId
 * @param {Child} title
 * @param {(string | false | null)[]} facts
 * @param {Child[]} controls
 */
export function row(testId, title, facts, ...controls) {
  const line = html("small", {}, facts.filter(Boolean).join(" · "));
  const words = html("div", {}, html("b", {}, title), line);
  return html("li", { "data-testid": testId }, words, buttons(...controls));
}

/**
 * @param {Element[]} items From `row`.
 * @param {string} ifEmpty
 */
export function rows(items, ifEmpty) {
  return items.length ? html("ul", { class: "rows" }, ...items) : html("small", {}, ifEmpty);
}

/**
 * @param {Child[]} headings
 * @param {Element[]} lines From `tableLine`.
 */
export function dataTable(headings, lines) {
  const head = html("tr", {}, ...headings.map((each) => html("th", { scope: "col" }, each)));
  return html("table", {}, html("thead", {}, head), html("tbody", {}, ...lines));
}

/**
 * @param {Attributes} attributes
 * @param {(Child | number)[]} cells
 */
export function tableLine(attributes, ...cells) {
  const made = cells.map((each) => html("td", {}, typeof each === "number" ? String(each) : each));
  return html("tr", attributes, ...made);
}

/** @param {string} game */
export function titleOf(game) {
  return games.find(({ name }) => name === game)?.title ?? game;
}

export function gameSelect() {
  const options = games.map(({ name, title }) => new Option(title, name));
  return html("select", { "aria-label": msg("Game"), "data-testid": "game" }, ...options);
}

/**
 * A menu of the numbers of players that the chosen game allows.
 *
 * @param {HTMLSelectElement} game
 */
export function sizeSelect(game) {
  const size = html("select", { "data-testid": "table-size" });
  const fill = () => {
    const counts = games[game.selectedIndex].players.map(String);
    size.replaceChildren(
      ...counts.map((each) => new Option(each, each, false, each === size.value)),
    );
  };
  game.addEventListener("change", fill);
  fill();
  return size;
}

/** @param {Pick<RatingEntry, "rating" | "provisional">} entry */
export function ratingText({ rating, provisional }) {
  // Translators: a provisional rating.
  return provisional ? msg("{rating}?", { rating }) : String(rating);
}

export const PROVISIONAL_NOTE = msg("A rating with a ? is provisional, until 10 rated games.");

/**
 * @param {ClubSeat[]} seats
 * @param {number} own
 */
export function against(seats, own) {
  const others = seats.filter((_, seat) => seat !== own);
  const names = others.map((seat) => (seat.open && !seat.player ? msg("open seat") : seat.name));
  return withCommas(names);
}
