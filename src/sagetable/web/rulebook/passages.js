/**
 * A rulebook in the pieces that a search shows or hides: a rule with its lists and figures, any
 * other paragraph, or a row of a table.
 *
 * @typedef {object} Passage
 * @property {HTMLElement[]} parts
 * @property {HTMLElement[]} frame What must be shown with it: its headings, and a row's table.
 * @property {string} rule The folded number of the rule that it comes under, if any.
 * @property {string} words Folded, with those of its nearest heading.
 */
import { html } from "../shell/ui/dom.js";
import { fold, spansOf } from "./matching.js";

/**
 * An empty first cell means "as above", but a search may hide the row above. So it is given that
 * name, which shows only during a search.
 *
 * @param {HTMLElement} block
 */
export function repeatRowNames(block) {
  let name = "";
  for (const cell of block.querySelectorAll("td:first-child")) {
    if (cell.textContent) name = cell.textContent;
    else cell.append(html("span", { class: "repeated" }, name));
  }
}

/** @param {HTMLElement[]} blocks The rulebook's headings, paragraphs, lists and tables. */
export function passagesOf(blocks) {
  /** @type {Passage[]} */
  const passages = [];
  /** @type {HTMLElement[]} */
  let headings = [];
  let rule = "";
  /** @type {Passage | undefined} The one that the next block may belong to. */
  let open;

  /** @type {(part: HTMLElement, ...table: HTMLElement[]) => Passage} */
  const begin = (part, ...table) => {
    const words = [...headings.slice(-1), part].map(wordsIn).join(" ");
    const passage = { parts: [part], frame: [...headings, ...table], rule, words };
    passages.push(passage);
    return passage;
  };

  for (const block of blocks) {
    if (block instanceof HTMLHeadingElement) {
      headings = [...headings.filter(({ tagName }) => tagName < block.tagName), block];
      [rule, open] = ["", undefined];
    } else if (block instanceof HTMLTableElement) {
      for (const row of [...block.rows].slice(1)) begin(row, block);
      open = undefined;
    } else if (open && !block.id && (open.parts[0].id || block.matches("ul, ol"))) {
      open.parts.push(block);
      open.words += ` ${wordsIn(block)}`;
    } else {
      rule = fold(block.id) || rule;
      open = begin(block);
    }
  }
  return passages;
}

/**
 * Those that have every term. A rule's number finds that rule, and not the others that cite it.
 *
 * @param {Passage[]} passages
 * @param {string[]} terms
 */
export function passagesWith(passages, terms) {
  const rules = terms.filter((term) => passages.some(({ rule }) => rule === term));
  const others = terms.filter((term) => !rules.includes(term));
  return passages.filter(
    ({ rule, words }) =>
      (!rules.length || rules.includes(rule)) && others.every((term) => words.includes(term)),
  );
}

/**
 * Puts each match in a `mark`, or in several where it runs across bold text or a link.
 *
 * @param {HTMLElement} part
 * @param {string[]} terms
 */
export function markMatches(part, terms) {
  for (const line of linesOf(part)) {
    const spans = spansOf(line.textContent ?? "", terms).toReversed();
    let offset = 0;
    for (const node of textNodesOf(line)) {
      const { length } = node;
      // From the last, so that each split leaves the earlier ones where they were.
      for (const [start, end] of spans) {
        const [from, to] = [Math.max(start - offset, 0), Math.min(end - offset, length)];
        if (from >= to) continue;
        node.splitText(to);
        const match = node.splitText(from);
        match.replaceWith(html("mark", {}, match.data));
      }
      offset += length;
    }
  }
}

/** @param {HTMLElement} block */
export function removeMarks(block) {
  for (const mark of block.querySelectorAll("mark")) mark.replaceWith(...mark.childNodes);
  block.normalize();
}

/** @param {HTMLElement} part */
function wordsIn(part) {
  return fold(Array.from(linesOf(part), ({ textContent }) => textContent).join(" "));
}

/**
 * A match never runs from one cell or item into the next.
 *
 * @param {HTMLElement} part
 */
function linesOf(part) {
  return part.matches("tr, ul, ol") ? [...part.children] : [part];
}

/**
 * @param {Node} node
 * @returns {Text[]}
 */
function textNodesOf(node) {
  return node instanceof Text ? [node] : [...node.childNodes].flatMap(textNodesOf);
}
