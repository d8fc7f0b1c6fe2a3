// Answers that were made when the site was built, so that the front page needs no Python.
import { language } from "../../web/shell/messages.js";
import { chooseLanguage, fetchSite, readyUrl, SITE_URL } from "./site.js";

const ANSWER = /^\/page\/(catalogue|glossary|languages|lessons|messages|rulebook\/\w+)$/;
const KIT = /^\/page\/print\/(\w+)\.pdf$/;

/**
 * @param {string} path Of a GET request.
 * @returns {Promise<Response | null>} Null if the engine must answer.
 */
export async function fetchReadyAnswer(path) {
  const { pathname, searchParams } = new URL(path, SITE_URL);
  const name = pathname.match(ANSWER)?.[1];
  const asked = searchParams.get("language");
  try {
    const tag = name && asked ? chooseLanguage(asked, (await fetchSite()).ready.languages) : null;
    const url = name ? readyUrl(tag ?? language(), `${name}.json`) : readyKitUrl(path);
    const response = url ? await fetch(url) : null;
    return response?.ok ? response : null;
  } catch {
    return null;
  }
}

/**
 * Only the default kits are ready, so one with names or house rules has no URL.
 *
 * @param {string} path
 */
export function readyKitUrl(path) {
  const { pathname, searchParams } = new URL(path, SITE_URL);
  const game = pathname.match(KIT)?.[1];
  if (!game || searchParams.has("names") || searchParams.has("option")) return null;
  const paper = searchParams.get("paper") === "letter" ? "letter" : "a4";
  return readyUrl(language(), `print/${game}-${paper}.pdf`);
}
