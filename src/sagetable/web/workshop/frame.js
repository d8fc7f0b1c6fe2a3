/** @import { Child } from "../shell/ui/dom.js" */
import { hrefOf } from "../shell/addresses.js";
import { msg } from "../shell/messages.js";
import { html } from "../shell/ui/dom.js";
import { showFramed } from "../shell/ui/framed-page.js";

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
  showFramed(page, workshop, ...content);
}
