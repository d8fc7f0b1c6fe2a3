/** @import { GameEntry } from "../shell/contract.js" */
import { dailyStatus, watchProgress } from "../puzzles/progress.js";
import { hrefOf } from "../shell/addresses.js";
import { msg, msgPlural } from "../shell/messages.js";
import { html } from "../shell/ui/dom.js";

/**
 * It shows a streak that today's puzzle would carry on.
 *
 * @param {GameEntry} game
 * @param {AbortSignal} signal Stops it from keeping up to date.
 */
export function puzzleLink({ name, title }, signal) {
  const attributes = {
    class: "button",
    href: hrefOf(`/puzzles/${name}`),
    "data-testid": "puzzles",
  };
  const link = html("a", attributes);
  const draw = () => {
    const label = labelFor(name);
    link.textContent = label;
    link.setAttribute("aria-label", msg("{action}: {game}", { action: label, game: title }));
  };
  draw();
  watchProgress(draw, signal);
  return link;
}

/** @param {string} game */
function labelFor(game) {
  const { isDone, streak } = dailyStatus(game);
  const daily = streak
    ? msgPlural("Daily puzzle · {count} day", "Daily puzzle · {count} days", streak)
    : msg("Daily puzzle");
  return isDone ? msg("Puzzles") : daily;
}
