/**
 * `site.json`, which the build writes. Its URLs are relative to `SITE_URL`.
 *
 * @typedef {object} Site
 * @property {string} pyodide Its folder.
 * @property {string} engine The archive of our Python.
 * @property {Record<string, number>} sizes In bytes, before any compression, by URL.
 * @property {{languages: string[]}} ready
 */

export const SITE_URL = new URL("../../site.json", import.meta.url);

/** @returns {Promise<Site>} */
export async function fetchSite() {
  const response = await fetch(SITE_URL);
  if (!response.ok) throw new Error(`site.json: HTTP ${response.status}`);
  return response.json();
}

/**
 * The first of the asked tags that is offered, or else English, as `translator_for` chooses it.
 *
 * @param {string} asked Tags, with commas between them.
 * @param {string[]} offered
 */
export function chooseLanguage(asked, offered) {
  /** @param {string} tag */
  const find = (tag) => {
    const [base] = tag.split("-");
    return (
      offered.find((each) => each.toLowerCase() === tag) ??
      offered.find((each) => each === base) ??
      offered.find((each) => each.startsWith(`${base}-`))
    );
  };
  const tags = asked.split(",").map((tag) => tag.trim().toLowerCase().replaceAll("_", "-"));
  return tags.map(find).find(Boolean) ?? "en";
}

/**
 * @param {string} tag
 * @param {string} file
 */
export function readyUrl(tag, file) {
  return new URL(`ready/${tag}/${file}`, SITE_URL).href;
}
