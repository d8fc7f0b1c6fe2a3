/** @import { Child } from "./dom.js" */

import { hrefOf } from "../addresses.js";
import { reasonFor } from "../api.js";
import { loadGame } from "../game-module.js";
import { shieldDialog } from "../input/tap-shield.js";
import { joined, msg, msgContext } from "../messages.js";
import { LONGEST_NAME, timeLimitLabel } from "../table-text.js";
import { transport } from "../transport.js";
import { button, html, withTestId } from "./dom.js";

const TIME_LIMITS = [45, 120, 600, 3600, 86_400, 3 * 86_400, 7 * 86_400];

export function homeLink() {
  const icon = html("img", { src: new URL("../../icon.svg", import.meta.url).href, alt: "" });
  return html(
    "a",
    {
      class: "brand",
      href: hrefOf("/"),
      "aria-label": msg("Sagetable, front page"),
      "data-testid": "home",
    },
    icon,
    html("span", {}, "Sagetable"),
  );
}

/** Shows progress while the standalone edition's engine loads, and otherwise nothing. */
export function engineWait() {
  return transport().isStandalone ? document.createElement("engine-wait") : "";
}

/**
 * A control with its label.
 *
 * @param {string} label
 * @param {Element} control
 */
export function field(label, control) {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

/**
 * @param {string} id Its test id.
 * @param {string} text
 */
export function checkbox(id, text, checked = false) {
  const box = html("input", { type: "checkbox", checked, "data-testid": id });
  return { box, label: html("label", { class: "checkbox" }, box, text) };
}

/** @param {string} value */
export function nameInput(value) {
  return html("input", {
    value,
    required: true,
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    placeholder: msg("Your name"),
    "aria-label": msg("Your name"),
    "data-testid": "your-name",
  });
}

/** @param {number | null} seconds */
export function timerSelect(seconds, canBeOff = true) {
  const timer = html(
    "select",
    { "data-testid": "timer" },
    canBeOff ? new Option(msgContext("timer", "Off"), "") : "",
    ...TIME_LIMITS.map((each) => new Option(timeLimitLabel(each), String(each))),
  );
  timer.value = String(seconds ?? "");
  return timer;
}

/** @param {string[]} credits */
export function footer(credits) {
  return html(
    "footer",
    { "data-testid": "footer" },
    joined([msg("Sagetable is unofficial."), ...credits]),
  );
}

/**
 * Shown in place of a page that cannot be opened.
 *
 * @param {string} heading
 * @param {string} reason
 */
export function errorPage(heading, reason) {
  return html(
    "main",
    { class: "error-page", "data-testid": "error-page" },
    html("h1", {}, heading),
    html("p", {}, reason),
    html(
      "a",
      { class: "button primary", href: hrefOf("/"), "data-testid": "to-front-page" },
      msg("To the front page"),
    ),
  );
}

/**
 * An error page with a button that reloads, for a failure that may be temporary.
 *
 * @param {string} heading
 * @param {string} reason
 */
export function errorPageWithRetry(heading, reason) {
  const page = errorPage(heading, reason);
  page.lastElementChild?.classList.remove("primary");
  page.lastElementChild?.before(
    button(msg("Try again"), () => location.reload(), {
      class: "primary",
      "data-testid": "try-again",
    }),
  );
  return page;
}

/**
 * Opens a modal dialog, which removes itself when it is closed.
 *
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(title, ...content) {
  const close = button("×", () => dialog.close(), {
    class: "icon",
    "aria-label": msg("Close"),
    "data-testid": "close-dialog",
  });
  const heading = html("header", {}, html("h2", {}, title), close);
  // The page behind a modal dialog is silent, so `Announcer` repeats its lines here.
  const announcements = html("div", {
    class: "announcements visually-hidden",
    "aria-live": "polite",
  });
  const dialog = html("dialog", { "aria-label": title }, heading, ...content, announcements);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  shieldDialog(dialog);
  return dialog;
}

/**
 * @param {string} title
 * @param {unknown} failure
 */
export function openErrorDialog(title, failure) {
  withTestId("error-dialog", openDialog(title, html("p", {}, reasonFor(failure))));
}

/**
 * A button that opens a dialog about a game, loading the game first if need be.
 *
 * @param {{id: string, label: string, title: string}} names `id` is the button's test id, and the
 *   dialog's is `ID-dialog`.
 * @param {string} gameName
 * @param {(game: import("../game-module.js").GameModule) => Element} content
 */
export function gameDialogButton({ id, label, title }, gameName, content) {
  const opener = button(
    label,
    async () => {
      const shown = await loadGame(gameName).then(content, (failure) =>
        html("p", {}, reasonFor(failure)),
      );
      if (opener.isConnected && !document.querySelector("dialog[open]"))
        withTestId(`${id}-dialog`, openDialog(title, shown));
    },
    { "data-testid": id },
  );
  return opener;
}
