/** @import { State, Step, StudyView } from "../contract.js" */
import { language, msg, msgPlural } from "../../shell/messages.js";

/** @type {Record<Step, string>} */
const STEPS = {
  waiting: msg("Waiting for another study to end."),
  preparing: msg("Getting the bots ready. The first time, this can take a minute."),
  playing: msg("The bots are playing. The verdict waits for all the games."),
  "following-up": msg("Checking the result on fresh games."),
  writing: msg("Working out the verdict."),
};

/** @type {Record<State, string>} */
export const STATES = {
  running: msg("Running"),
  stopped: msg("Stopped"),
  failed: msg("Failed"),
  done: msg("Finished"),
};

/** @param {StudyView} study */
export function stepText({ state, step, reason, verdict }) {
  if (state === "running") return STEPS[step];
  if (state === "failed") return msg("The study failed. {reason}", { reason });
  const stopped = verdict
    ? msg("The check was stopped. Its games so far are kept.")
    : msg("Stopped. The games so far are kept, but there is no verdict until all are played.");
  return `${stopped} ${reason}`.trim();
}

/** @param {StudyView} study */
export function countText({ state, played, games, seconds_left }) {
  const values = {
    played: played.toLocaleString(language()),
    games: games.toLocaleString(language()),
  };
  const count = msg("{played} of {games} games.", values);
  return state === "running" && seconds_left !== null
    ? `${count} ${timeLeft(seconds_left)}`
    : count;
}

/** @param {number} seconds */
function timeLeft(seconds) {
  return seconds < 90
    ? msgPlural("About {count} second left.", "About {count} seconds left.", Math.ceil(seconds))
    : msgPlural(
        "About {count} minute left.",
        "About {count} minutes left.",
        Math.round(seconds / 60),
      );
}
