/** @import { Child } from "./dom.js" */
import { footer, homeLink } from "./components.js";
import { html } from "./dom.js";

/**
 * Fills a page that is made of panels. Its style sheet must import framed-page.css.
 *
 * @param {HTMLElement} page
 * @param {Element} sectionLink To the front of the page's part of the site.
 * @param {Child[]} content
 */
export function showFramed(page, sectionLink, ...content) {
  page.classList.add("framed");
  page.replaceChildren(
    html("header", {}, homeLink(), sectionLink),
    html("main", {}, ...content),
    footer([]),
  );
}
