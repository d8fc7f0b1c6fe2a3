/** @import { Child } from "../shell/ui/dom.js" */
import { hrefOf } from "../shell/addresses.js";
import { msg } from "../shell/messages.js";
import { footer, homeLink } from "../shell/ui/components.js";
import { html } from "../shell/ui/dom.js";

/**
 * Fills one of the workshop's pages.
 *
 * @param {HTMLElement} page
 * @param {Child[]} content
 */
export function showInFrame(page, ...content) {
  const workshop = html(
    "a",
    { href: hrefOf("/workshop"), "data-testid": "to-workshop" },
    msg("Workshop"),
  );
  page.classList.add("workshop");
  page.replaceChildren(
    html("header", {}, homeLink(), workshop),
    html("main", {}, ...content),
    footer([]),
  );
}
