/**
 * What a state puts on the screen. This is the one place that decides who may see a hand: a
 * surface is given no secret that may not be shown. Nothing here touches the browser.
 *
 * @import { Prompt, Table } from "../../shell/contract.js"
 * @import { Secrets } from "../../shell/game-module.js"
 * @import { Help, TableState } from "./reducer.js"
 */

import { msg, withCommas } from "../../shell/messages.js";
import { resultLine } from "../../shell/table-text.js";
import { askedPrompt, isCaughtUp } from "./reducer.js";

const SECRETS_RECALLED_FROM_HISTORY = 6;

/**
 * @typedef {object} Screen
 * @property {"playing" | "asking" | "waiting" | "over"} phase
 * @property {unknown} view Without whatever must stay hidden.
 * @property {Prompt | undefined} prompt The decision that the surface offers.
 * @property {number | null} cover The seat that is asked to lift the cover.
 * @property {boolean} showsSecrets Whether the cover has been lifted.
 * @property {string[]} missedSecrets What the player who lifted it has not yet been told.
 * @property {number[]} autoPassing Seats.
 * @property {string} status What is being asked or waited for.
 * @property {string} headline
 * @property {{text: string, tone: "" | "hint" | "problem"}} aside
 * @property {Help} help
 */

/**
 * @param {TableState} state
 * @param {Secrets} [secrets] Only a game with hidden cards has them.
 * @returns {Screen}
 */
export function screenOf(state, secrets) {
  const { table, view, reader, answer } = state;
  const asked = askedPrompt(state);
  const stretch = secrets?.passingStretch(view);
  const autoPassing = [...table.seats.keys()].filter((seat) => state.autoPass[seat] === stretch);
  const guarded = table.seats.filter((seat) => seat.mine).length > 1 ? secrets : undefined;
  const isPrivate = asked && guarded?.isPrivate(asked, view, autoPassing.includes(asked.seat));
  const isLifted = asked?.seat === reader && guarded?.holder(view) === reader;
  const isCovered = Boolean(isPrivate) && !isLifted;
  // An answer is the sign to hand the screen on, however long the server takes over it.
  const showsSecrets = isLifted && !answer;
  const status = isPrivate && !showsSecrets ? coveredStatus(state, asked) : statusOf(table);
  const latest = state.log.at(-1)?.event.text ?? "";
  return {
    phase: phaseOf(state),
    view: guarded && !showsSecrets ? concealed(view, guarded) : view,
    prompt: isCovered ? undefined : asked,
    cover: asked && isCovered && !answer ? asked.seat : null,
    showsSecrets,
    missedSecrets: guarded && showsSecrets ? missedBy(state, guarded) : [],
    autoPassing: stretch ? autoPassing : [],
    status,
    headline: isCaughtUp(state) ? status : latest,
    aside: asideOf(state, latest, isCovered),
    help: isCovered ? {} : state.help,
  };
}

/** @param {TableState} state */
function phaseOf(state) {
  if (askedPrompt(state)) return "asking";
  if (!isCaughtUp(state)) return "playing";
  return state.table.over ? "over" : "waiting";
}

/** @param {Table} table */
function statusOf(table) {
  if (table.notice) return table.notice;
  if (table.over) return resultLine(table);
  if (table.prompts.length) return table.prompts[0].question;
  return msg("Waiting for {names}…", {
    names: withCommas(table.to_act.map((seat) => table.seats[seat].name)),
  });
}

/**
 * Replaces the question while the cover is on, since a question can name a hidden card.
 *
 * @param {TableState} state
 * @param {Prompt} prompt
 */
function coveredStatus({ table, answer }, { seat }) {
  const { name } = table.seats[seat];
  return answer ? msg("{name} has decided.", { name }) : msg("Hand over to {name}.", { name });
}

/**
 * @param {TableState} state
 * @param {string} latest The last event.
 * @param {boolean} isCovered Guidance and refusals can name a hidden card too.
 * @returns {Screen["aside"]}
 */
function asideOf(state, latest, isCovered) {
  const { answer, refusal, guidance, table } = state;
  if (answer?.trouble) return { text: answer.trouble, tone: "problem" };
  if (refusal) return { text: isCovered ? msg("That was refused.") : refusal, tone: "problem" };
  if (guidance && !isCovered) return { text: guidance, tone: "hint" };
  return { text: isCaughtUp(state) && !table.over ? latest : "", tone: "" };
}

/**
 * @param {TableState} state
 * @param {Secrets} secrets
 */
function missedBy({ log, reader, secretsRead }, secrets) {
  if (reader === null) return [];
  const theirs = log
    .slice(secretsRead[reader] ?? 0)
    .flatMap(({ event, isLive }) =>
      event.kind !== "time-out" && event.secret?.seats.includes(reader) && secrets.isNews(event)
        ? { text: event.secret.text, isLive }
        : [],
    );
  const history = theirs.filter(({ isLive }) => !isLive).slice(-SECRETS_RECALLED_FROM_HISTORY);
  return [...history, ...theirs.filter(({ isLive }) => isLive)].map(({ text }) => text);
}

/** @type {WeakMap<object, unknown>} So that a view that has not changed is not drawn again. */
const concealedViews = new WeakMap();

/**
 * @param {unknown} view
 * @param {Secrets} secrets
 */
function concealed(view, secrets) {
  const key = /** @type {object} */ (view);
  if (!concealedViews.has(key)) concealedViews.set(key, secrets.conceal(view));
  return concealedViews.get(key);
}

/**
 * The clock to show: this browser's own if it has one, else the first to end. There is none while
 * the server cannot be heard, since only it knows whether the clocks are running.
 *
 * @param {TableState} state
 * @returns {{due: number, isMine: boolean} | null} `due` is in milliseconds.
 */
export function clockOf({ table: { clocks, seats, prompts }, receivedAt, trouble }) {
  if (trouble || clocks.length === 0) return null;
  const mine = clocks.filter(({ seat }) => seats[seat].mine || prompts[0]?.seat === seat);
  const left = Math.min(...(mine.length ? mine : clocks).map((clock) => clock.seconds_left));
  return { due: receivedAt + left * 1000, isMine: mine.length > 0 };
}
