/** The dialog in which a reader chooses a language. */
import { request } from "./api.js";
import { language, msg, setCatalogue } from "./messages.js";
import { fetchMessages } from "./start.js";
import { writeStored } from "./storage.js";
import { transport } from "./transport.js";
import { asyncHandler, problemLine } from "./ui/async-actions.js";
import { openDialog } from "./ui/components.js";
import { button, html, withTestId } from "./ui/dom.js";

export async function openLanguageMenu() {
  /** @type {string[]} */
  const tags = (await request("GET", "/page/languages")).languages;
  const problem = problemLine();
  /** @param {string} tag Empty for the browser's own. */
  const choice = (tag) =>
    button(
      tag ? nameOf(tag) : msg("Same as the browser"),
      asyncHandler(() => switchTo(tag), problem),
      {
        lang: tag || language(),
        class: tag === language() ? "primary" : "",
        "aria-current": String(tag === language()),
        "data-testid": `language-${tag || "browser"}`,
      },
    );
  const note = msg(
    "The translations were made by an AI model, and no native speaker has checked them. To correct one or add another, edit its PO file: the manual's page “Translating” says how.",
  );
  const choices = [...tags, ""].map(choice);
  const menu = html("div", { class: "languages" }, ...choices, problem, html("small", {}, note));
  const dialog = openDialog(msg("Language"), menu);
  withTestId("language-dialog", dialog);
}

/** @param {string} tag */
function nameOf(tag) {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

/**
 * Loads the page again, since modules keep messages in constants.
 *
 * @param {string} tag
 */
async function switchTo(tag) {
  const catalogue = await fetchMessages(tag ? [tag] : navigator.languages).catch(() => null);
  // Offline, the standalone edition answers in English for a language that it has not stored.
  if (!catalogue || (tag && catalogue.language !== tag)) {
    throw new Error(msg("That language could not be downloaded. Check your connection."));
  }
  setCatalogue(catalogue);
  if (!transport().isStandalone) {
    await import("../club/account/notifications.js")
      .then((notifications) => notifications.renewSubscription())
      .catch(() => {}); // they go on in the old language
  }
  const address = new URL(location.href);
  if (writeStored("language", tag)) address.searchParams.delete("language");
  else address.searchParams.set("language", tag);
  history.replaceState(null, "", address);
  location.reload();
}
