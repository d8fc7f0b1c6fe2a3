// Loads the reader's language, and only then the rest of the app.

/** @import { Catalogue } from "./messages.js" */
import { listenForInstallOffer } from "./install-prompt.js";
import { setCatalogue } from "./messages.js";
import { readStored, writeStored } from "./storage.js";
import { timeoutSignal, transport } from "./transport.js";

const PATIENCE_MS = 10_000;

/** @type {Promise<void> | undefined} */
let loading;

/** `?language=` in the address chooses one for this browser. Left empty, it undoes the choice. */
export function preferredLanguages() {
  const asked = new URLSearchParams(location.search).get("language");
  if (asked !== null) writeStored("language", asked);
  const chosen = asked ?? readStored("language");
  return typeof chosen === "string" && chosen ? [chosen] : navigator.languages;
}

/**
 * @param {readonly string[]} preferred
 * @returns {Promise<Catalogue>}
 */
export async function fetchMessages(preferred) {
  const query = new URLSearchParams({ language: preferred.join(",") });
  const signal = timeoutSignal(PATIENCE_MS);
  const response = await transport().fetch(`/page/messages?${query}`, { signal });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.json();
}

async function fetchLanguage() {
  const preferred = preferredLanguages();
  if (/^en(?!-XA)(-|$)/i.test(preferred[0] ?? "en")) return; // English is in the source
  const catalogue = await fetchMessages(preferred);
  setCatalogue(catalogue);
  document.documentElement.lang = catalogue.language;
}

/** A module that shows text is imported only once this has resolved. */
export function loadLanguage() {
  loading ??= fetchLanguage().catch(() => {}); // English is better than no page
  return loading;
}

export function isBrowserTooOld() {
  return document.querySelector(".old-browser") !== null;
}

export async function startShell() {
  if (isBrowserTooOld()) return;
  listenForInstallOffer();
  await loadLanguage();
  (await import("../router.js")).start();
}
