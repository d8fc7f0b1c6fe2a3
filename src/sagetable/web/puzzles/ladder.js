/**
 * @import { Ladder, Rung, Theme } from "./contract.js"
 * @import { Challenge } from "./puzzle-session.js"
 */
import { language, msg, msgContext } from "../shell/messages.js";
import { button, html } from "../shell/ui/dom.js";
import { notePractised, practised } from "./progress.js";

const LEVELS = [
  msgContext("puzzle", "Easy"),
  msgContext("puzzle", "Medium"),
  msgContext("puzzle", "Hard"),
];

/**
 * Every practice puzzle, theme by theme and from easy to hard.
 *
 * @param {Ladder} ladder
 */
function stepsOf({ themes }) {
  return themes.flatMap((theme) =>
    theme.rungs.flatMap((rung) => rung.numbers.map((number) => ({ theme, rung, number }))),
  );
}

/**
 * @param {string} game
 * @param {Ladder} ladder
 * @param {number} number
 * @param {(number: number | undefined) => HTMLElement} nextButton To the next unsolved one, if any.
 * @returns {Challenge}
 */
export function practiceChallenge(game, ladder, number, nextButton) {
  const steps = stepsOf(ladder);
  const index = steps.findIndex((step) => step.number === number);
  if (index < 0) throw new Error(msg("There is no puzzle {name}.", { name: number }));
  const { theme, rung } = steps[index];
  const others = [...steps.slice(index + 1), ...steps.slice(0, index)].map((step) => step.number);
  const place = { number: rung.numbers.indexOf(number) + 1, total: rung.numbers.length };
  return {
    route: `/page/puzzles/${game}/${number}`,
    hash: `#practice=${number}`,
    heading: msg("{level}: {number} of {total}", { level: LEVELS[rung.level - 1], ...place }),
    title: () => theme.title,
    noteTry: (isRight) => isRight && notePractised(game, number),
    onward: () => [nextButton(firstUnsolved(game, others))],
  };
}

/**
 * A row for each theme, with a button for each level that says how much of it is solved.
 *
 * @param {string} game
 * @param {Ladder} ladder
 * @param {(number: number) => void} pick
 */
export function ladderList(game, { themes }, pick) {
  const rows = themes.map((theme) =>
    html(
      "li",
      {},
      html("h3", {}, theme.title),
      ...theme.rungs.map((rung) => rungButton(game, theme, rung, pick)),
    ),
  );
  return html("ul", { class: "ladder" }, ...rows);
}

/**
 * @param {string} game
 * @param {Theme} theme
 * @param {Rung} rung
 * @param {(number: number) => void} pick
 */
function rungButton(game, theme, { level, numbers }, pick) {
  if (!numbers.length) {
    const empty = { class: "empty-rung", "aria-hidden": "true", "data-testid": "empty-rung" };
    return html("span", empty, html("small", {}, LEVELS[level - 1]), "–");
  }
  const done = practised(game);
  const [solved, total] = [numbers.filter((each) => done.has(each)).length, numbers.length];
  const score = [solved, total].map((count) => count.toLocaleString(language())).join("/");
  const label = html("span", {}, html("small", {}, LEVELS[level - 1]), " ", score);
  const values = { theme: theme.title, level: LEVELS[level - 1], score };
  return button(label, () => pick(firstUnsolved(game, numbers) ?? numbers[0]), {
    class: solved === total && "primary",
    "aria-label": msg("{theme}, {level}: {score} solved", values),
    "data-testid": `rung-${theme.name}-${level}`,
  });
}

/**
 * @param {string} game
 * @param {number[]} numbers
 */
function firstUnsolved(game, numbers) {
  const done = practised(game);
  return numbers.find((number) => !done.has(number));
}
