/**
 * Finding typed words in text, in any of the page's languages. No DOM.
 *
 * @typedef {[start: number, end: number]} Span
 */

/** A character with its accents. Half-width kana have their voicing marks apart. */
const CHARACTER = /.[\p{M}\uff9e\uff9f]*/gsu;
const IGNORED = /[\u0300-\u036f]|\p{Cf}/gu;
const KATAKANA = /[ァ-ヶ]/g;
const KATAKANA_TO_HIRAGANA = -0x60;

/** Japanese and Chinese have no spaces, so a run of their characters is a term of its own. */
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー";
const WORD = `(?:(?![${UNSPACED}])[\\p{L}\\p{N}_])+`;
const TERM = new RegExp(`[${UNSPACED}]+|${WORD}(?:['-]${WORD})*`, "gu");

/**
 * Text without its case, accents, full-width forms, or the difference between the two kana.
 *
 * @param {string} text
 */
export function fold(text) {
  return (text.match(CHARACTER) ?? []).map(foldCharacter).join("");
}

/**
 * The folded terms of a query. Punctuation parts them, except inside "Water's" or "throw-off".
 *
 * @param {string} query
 */
export function termsOf(query) {
  return [...new Set(fold(query).match(TERM))];
}

/**
 * Finer terms, for words that were typed in a row with no space between them.
 *
 * @param {string} query
 */
export function wordsOf(query) {
  const spaced = query.normalize("NFKC").replace(/(\d)(\p{L})/gu, "$1 $2"); // as in "200mm"
  // Firefox has had a segmenter only since version 125.
  if (!Intl.Segmenter) return termsOf(spaced);
  const words = new Intl.Segmenter([], { granularity: "word" }).segment(spaced);
  return termsOf(Array.from(words, ({ segment }) => segment).join(" "));
}

/**
 * Where the terms are in the text as it is written: in order, and joined where they touch.
 *
 * @param {string} text
 * @param {string[]} terms
 */
export function spansOf(text, terms) {
  let folded = "";
  /** @type {Span[]} Folding changes lengths, so this is where each unit of `folded` came from. */
  const sources = [];
  for (const { 0: character, index } of text.matchAll(CHARACTER)) {
    folded += foldCharacter(character);
    while (sources.length < folded.length) sources.push([index, index + character.length]);
  }
  /** @type {Span[]} */
  const spans = [];
  for (const [at, [start]] of sources.entries()) {
    for (const term of terms.filter((each) => folded.startsWith(each, at))) {
      const [, end] = sources[at + term.length - 1];
      const last = spans.at(-1);
      if (last && start <= last[1]) last[1] = Math.max(last[1], end);
      else spans.push([start, end]);
    }
  }
  return spans;
}

/** @param {string} character */
function foldCharacter(character) {
  if (character.length === 1 && character < "\x80") return character.toLowerCase();
  // Composing again keeps が apart from か, and the changes of case turn ß and ẞ into ss.
  const plain = character.normalize("NFKD").replace(IGNORED, "").normalize("NFC");
  return plain
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replace("’", "'")
    .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA));
}
