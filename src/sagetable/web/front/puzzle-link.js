/** @import { GameEntry } from "../shell/contract.js" */
import { dailyStatus } from "../puzzles/progress.js";
import { hrefOf } from "../shell/addresses.js";
import { msg, msgPlural } from "../shell/messages.js";
import { html } from "../shell/ui/dom.js";

/**
 * It shows a streak that today's puzzle would carry on.
 *
 * @param {GameEntry} game
 */
export function puzzleLink({ name, title }) {
  const { isDone, streak } = dailyStatus(name);
  const daily = streak
    ? msgPlural("Daily puzzle · {count} day", "Daily puzzle · {count} days", streak)
    : msg("Daily puzzle");
  const label = isDone ? msg("Puzzles") : daily;
  const attributes = {
    class: "button",
    href: hrefOf(`/puzzles/${name}`),
    "aria-label": msg("{action}: {game}", { action: label, game: title }),
    "data-testid": "puzzles",
  };
  return html("a", attributes, label);
}
