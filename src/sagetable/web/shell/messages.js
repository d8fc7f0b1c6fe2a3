/**
 * Translatable text, from the same gettext catalogues as Python's. Each template must be a string
 * literal, for `scripts/messages.py` to extract it, and a whole sentence with named arguments.
 *
 * @typedef {Record<string, string | number>} Arguments
 * @typedef {{language: string, messages: Record<string, string | Record<string, string>>}} Catalogue
 */

const PLACEHOLDER = /\{(\w+)\}/g;

/** @type {Catalogue} */
let catalogue = { language: "en", messages: {} };

/**
 * Must come before any other module is loaded, since they may keep messages in constants.
 *
 * @param {Catalogue} loaded
 */
export function setCatalogue(loaded) {
  catalogue = loaded;
}

/** The tag of the language in use, for `Intl` and for the server. */
export function language() {
  return catalogue.language;
}

/**
 * @param {string} text
 * @param {Arguments} [values]
 */
export function msg(text, values) {
  return fill(translated(text) ?? text, values);
}

/**
 * `{count}` is filled in too.
 *
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Arguments} [values]
 */
export function msgPlural(singular, plural, count, values) {
  const forms = catalogue.messages[singular];
  const category = typeof forms === "object" && new Intl.PluralRules(language()).select(count);
  const form = category ? forms[category] : translated(singular);
  return fill(form ?? (count === 1 ? singular : plural), { count, ...values });
}

/**
 * For a short text that English uses in two senses, such as the card and the verb "Block".
 *
 * @param {string} context
 * @param {string} text
 * @param {Arguments} [values]
 */
export function msgContext(context, text, values) {
  return fill(translated(`${context}\u0004${text}`) ?? text, values);
}

/**
 * Gives the arguments to a message that was declared without them, such as in a table.
 *
 * @param {string} template
 * @param {Arguments} [values]
 */
export function fill(template, values) {
  return values ? template.replace(PLACEHOLDER, (all, name) => `${values[name] ?? all}`) : template;
}

/**
 * `fill`, where some arguments are elements, such as a link inside a sentence.
 *
 * @template Part
 * @param {string} template
 * @param {Record<string, Part>} parts
 * @returns {(string | Part)[]}
 */
export function fillParts(template, parts) {
  return template.split(PLACEHOLDER).map((piece, index) => (index % 2 ? parts[piece] : piece));
}

/**
 * A list with no "and", parted by the language's own comma.
 *
 * @param {readonly unknown[]} items
 */
export function withCommas(items) {
  return items.join(msgContext("list", ", "));
}

/**
 * Sentences as a paragraph, without the empty ones. Japanese and Chinese put no space between them.
 *
 * @param {readonly (string | false | null | undefined)[]} sentences
 */
export function joined(sentences) {
  return sentences
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");
}

/**
 * Items as a sentence lists them.
 *
 * @param {string[]} items
 * @param {"and" | "or"} [joiner]
 */
export function listed(items, joiner = "and") {
  if (items.length < 2) return items.join("");
  const values = { most: withCommas(items.slice(0, -1)), last: items[items.length - 1] };
  return joiner === "and" ? msg("{most} and {last}", values) : msg("{most} or {last}", values);
}

/** @param {string} key */
function translated(key) {
  const found = catalogue.messages[key];
  return typeof found === "string" ? found : undefined;
}
