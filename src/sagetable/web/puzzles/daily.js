/**
 * @import { GameContext } from "../learn/coached-table.js"
 * @import { Challenge } from "./puzzle-session.js"
 */
import { hrefOf } from "../shell/addresses.js";
import { day } from "../shell/dates.js";
import { joined, msg, msgPlural } from "../shell/messages.js";
import { openDialog } from "../shell/ui/components.js";
import { copyField } from "../shell/ui/copy-field.js";
import { button, html, withTestId } from "../shell/ui/dom.js";
import { DAILY_TRIES, dailyStatus, dayOf, isOver, noteTry, today } from "./progress.js";

/**
 * @param {GameContext} context
 * @param {string} date
 * @param {() => void} practise
 * @returns {Challenge}
 */
export function dailyChallenge(context, date, practise) {
  const { name } = context;
  const triesLeft = () => (isOver(dayOf(name, date)) ? 0 : DAILY_TRIES - dayOf(name, date).misses);
  const stateOn = (/** @type {string} */ when) => JSON.stringify([when, dayOf(name, when)]);
  let seen = stateOn(date);
  return {
    route: `/page/puzzles/${name}/${date}`,
    hash: "",
    heading: msg("Daily puzzle"),
    title: () => msgPlural("{count} try left", "{count} tries left", triesLeft()),
    triesLeft,
    wasSolved: () => dayOf(name, date).isSolved,
    noteTry(isRight) {
      noteTry(name, date, isRight);
      seen = stateOn(date);
    },
    isStale: () => seen !== stateOn(today()),
    postscript: () => streakInWords(name, date),
    onward: () => [
      button(msg("Share"), () => offerResult(context, date), { "data-testid": "share-result" }),
      button(msg("Practice"), practise, { "data-testid": "go-practise" }),
    ],
  };
}

/**
 * @param {string} game
 * @param {string} date
 */
function streakInWords(game, date) {
  const { streak } = dailyStatus(game, date);
  return streak ? msgPlural("Streak: {count} day.", "Streak: {count} days.", streak) : "";
}

/**
 * The result says how many tries it took, and nothing of the position or the answer.
 *
 * @param {GameContext} context
 * @param {string} date
 */
function offerResult({ name, title }, date) {
  const { misses, isSolved } = dayOf(name, date);
  const result = msg("{game}, puzzle of {date}: {marks}", {
    game: title,
    date: day(`${date}T12:00`),
    marks: [..."✗".repeat(misses), ...(isSolved ? "✓" : "")].join(" "),
  });
  const link = new URL(hrefOf(`/puzzles/${name}`), location.href).href;
  const lines = [result, streakInWords(name, date), link].filter(Boolean);
  const { field, outcome, row } = copyField(msg("Your result"), "result-text");
  field.value = joined(lines);
  const send = () => navigator.share({ text: lines.join("\n") }).catch(() => {}); // or cancelled
  const dialog = openDialog(
    msg("Your result"),
    html(
      "div",
      { class: "puzzle-result" },
      ...lines.slice(0, -1).map((line) => html("p", {}, line)),
    ),
    row,
    outcome,
    "share" in navigator ? button(msg("Share"), send, { "data-testid": "send-result" }) : "",
  );
  withTestId("result-dialog", dialog);
}
