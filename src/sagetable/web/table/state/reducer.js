/**
 * All that a table's page knows, and the one function that changes it. Nothing here touches the
 * browser. screen.js works out from a state what is to be shown.
 *
 * @import { Frame, Message, Presence, Table, TableEvent, Update } from "../../shell/contract.js"
 */

/**
 * @typedef {object} TableState
 * @property {Table} table As the server last sent it, which may be ahead of what is shown.
 * @property {number} receivedAt When that was, in milliseconds. Its clocks count from then.
 * @property {unknown} ruleDetails The game's own account of the rules in force. It is sent once.
 * @property {Message[]} chat
 * @property {Presence | null} presence
 * @property {string} trouble What is wrong with the connection; empty if nothing.
 * @property {number} generation Rises whenever all that has been drawn must be drawn anew.
 * @property {unknown} view The position that playback has reached.
 * @property {Queued | null} playing The event that is being animated.
 * @property {(Queued | Frame)[]} queue What playback has yet to show.
 * @property {{event: TableEvent, isLive: boolean}[]} log What it has shown, or passed as history.
 * @property {{step: number, prompt: string | null}} reached Where playback last caught up.
 * @property {{trouble: string} | null} answer Set while that prompt's answer is on its way.
 * @property {string | null} refusal Why the server refused the last answer.
 * @property {string | null} guidance A line from the surface, on what the player is pointing at.
 * @property {number | null} reader At a shared screen, the seat that has lifted the cover.
 * @property {Record<number, number>} secretsRead By seat: the log's length when it last answered
 *   with the cover lifted.
 * @property {Record<number, string>} autoPass By seat: the part of the game that it passes through.
 * @property {boolean} showsRisks
 * @property {Help} help For the prompt that has been reached.
 */

/**
 * @typedef {{event: TableEvent, after: Frame | null}} Queued With no frame, it is only history.
 * @typedef {{action: string, sketch: import("../../review/contract.js").ExplainedSketch}} Hint
 * @typedef {{hint?: Hint | "thinking", risks?: Record<string, number>, problem?: string}} Help
 */

/**
 * An `update` that `isWhole` has the whole log, in place of the one so far.
 *
 * @typedef {{type: "update", update: Update, at: number, isWhole: boolean}
 *   | {type: "presence", presence: Presence}
 *   | {type: "connection", trouble: string}
 *   | {type: "event-started"}
 *   | {type: "event-finished", played: Queued}
 *   | {type: "playback-failed"}
 *   | {type: "answer-sent", prompt: string}
 *   | {type: "answer-delayed", prompt: string, trouble: string}
 *   | {type: "answer-refused", prompt: string, reason: string}
 *   | {type: "guidance", text: string | null}
 *   | {type: "cover-lifted", seat: number}
 *   | {type: "page-hidden"}
 *   | {type: "auto-pass", seat: number, through: string | null}
 *   | {type: "risks-toggled"}
 *   | {type: "help", prompt: string | null, help: Help}
 * } Action
 */

const UNDECIDED = { answer: null, refusal: null, guidance: null, help: {} };

/**
 * @param {Update} first
 * @param {number} at When it came, in milliseconds.
 * @returns {TableState}
 */
export function initialState(first, at) {
  const aroundTheGame = { chat: [], presence: null, trouble: "", showsRisks: false };
  const game = { ...unplayed(first, at), ruleDetails: first.rule_details, generation: 0 };
  return advanced(received({ ...aroundTheGame, ...game }, first, at));
}

/**
 * @param {TableState} state
 * @param {Action} action
 * @returns {TableState} The same object, if nothing has changed.
 */
export function reduce(state, action) {
  // An answer or a hint can come back after its decision has gone.
  if ("prompt" in action && action.prompt !== (askedPrompt(state)?.id ?? null)) return state;
  switch (action.type) {
    case "update": {
      const { update, at, isWhole } = action;
      const anew = isWhole && { ...unplayed(update, at), generation: state.generation + 1 };
      return advanced(received({ ...state, ...anew }, update, at));
    }
    case "presence":
      return { ...state, presence: action.presence };
    case "connection":
      return action.trouble === state.trouble ? state : { ...state, trouble: action.trouble };
    case "event-started": {
      const [playing, ...queue] = state.queue;
      if (state.playing || !playing || !("event" in playing)) return state;
      const log = [...state.log, { event: playing.event, isLive: true }];
      return { ...state, playing, queue, log };
    }
    case "event-finished":
      return action.played === state.playing ? advanced({ ...state, playing: null }) : state;
    case "playback-failed": {
      const queue = state.queue.map((item) => ("event" in item ? { ...item, after: null } : item));
      return advanced({ ...state, queue, playing: null, generation: state.generation + 1 });
    }
    case "answer-sent": {
      const read = state.reader === null ? {} : { [state.reader]: state.log.length };
      const secretsRead = { ...state.secretsRead, ...read };
      return { ...state, ...UNDECIDED, answer: { trouble: "" }, secretsRead };
    }
    case "answer-delayed":
      // By now the screen may have been handed on.
      return state.answer ? { ...state, answer: { trouble: action.trouble }, reader: null } : state;
    case "answer-refused":
      return { ...state, answer: null, refusal: action.reason };
    case "guidance":
      if (action.text === state.guidance) return state;
      // A refusal stays while the pointer leaves the board, or its link could never be reached.
      return { ...state, guidance: action.text, refusal: action.text ? null : state.refusal };
    case "cover-lifted":
      return askedPrompt(state)?.seat === action.seat ? { ...state, reader: action.seat } : state;
    case "page-hidden":
      return state.reader === null ? state : { ...state, reader: null };
    case "auto-pass": {
      const { [action.seat]: _, ...others } = state.autoPass;
      const own = action.through !== null && { [action.seat]: action.through };
      return { ...state, autoPass: { ...others, ...own } };
    }
    case "risks-toggled":
      return { ...state, showsRisks: !state.showsRisks };
    case "help":
      return { ...state, help: { ...state.help, problem: undefined, ...action.help } };
  }
}

/**
 * The decision that playback has reached. When several decide at once, it stays open while the
 * others' answers are played out.
 *
 * @param {TableState} state
 */
export function askedPrompt({ table, reached }) {
  const prompt = table.prompts.at(0);
  return prompt?.id === reached.prompt ? prompt : undefined;
}

/** @param {TableState} state */
export function isCaughtUp({ playing, queue }) {
  return playing === null && queue.length === 0;
}

/**
 * The part of a state that is about the game, before anything has been shown.
 *
 * @param {Update} update
 * @param {number} at
 */
function unplayed(update, at) {
  return {
    ...UNDECIDED,
    table: update,
    receivedAt: at,
    view: update.frames.at(0)?.view ?? update.view,
    playing: null,
    queue: [],
    log: [],
    reached: { step: -1, prompt: null },
    reader: null,
    secretsRead: {},
    autoPass: {},
  };
}

/**
 * @param {TableState} state
 * @param {Update} update
 * @param {number} at
 * @returns {TableState}
 */
function received(state, { events, frames, chat, ...table }, at) {
  const before = state.table;
  const hasSameSeats = JSON.stringify(table.seats) === JSON.stringify(before.seats);
  // Chat, or a new socket, must not redraw the board under a decision in the making.
  const isSamePosition = hasSameSeats && table.step === before.step && !frames.length;
  const last = isSamePosition ? [] : [{ step: table.step, view: table.view }];
  const heard = state.chat.at(-1)?.number ?? 0;
  return {
    ...state,
    table: hasSameSeats ? { ...table, seats: before.seats } : table,
    receivedAt: at,
    chat: [...state.chat, ...chat.filter(({ number }) => number > heard)],
    queue: [...state.queue, ...inPlayingOrder(events, frames), ...last],
    reader: keepsCoverLifted(state, table, events) ? state.reader : null,
  };
}

/**
 * Each step's events, and then its frame. Only the latest steps of a long stretch have frames.
 *
 * @param {TableEvent[]} events
 * @param {Frame[]} frames
 */
function inPlayingOrder(events, frames) {
  const firstFramed = frames.at(0)?.step ?? Number.POSITIVE_INFINITY;
  return [
    ...events.filter(({ step }) => step < firstFramed).map((event) => ({ event, after: null })),
    ...frames.flatMap((after) => [
      ...events.filter(({ step }) => step === after.step).map((event) => ({ event, after })),
      after,
    ]),
  ];
}

/**
 * The cover stays off only while its reader goes straight from one decision to the next. Anything
 * else that is played out draws the others' eyes to the screen.
 *
 * @param {TableState} state
 * @param {Table} table
 * @param {TableEvent[]} events
 */
function keepsCoverLifted({ reader, table: before, answer }, table, events) {
  const prompt = table.prompts.at(0);
  if (prompt?.seat !== reader) return false;
  if (prompt.id === before.prompts.at(0)?.id) return true;
  const isOwn = (/** @type {TableEvent} */ each) =>
    each.kind !== "time-out" && each.seat === reader;
  return answer !== null && events.every(isOwn);
}

/**
 * Takes from the queue all that needs no animation, and reaches the prompt if that empties it.
 *
 * @param {TableState} state
 * @returns {TableState}
 */
function advanced(state) {
  const { queue, table } = state;
  const next = state.playing ? 0 : queue.findIndex((item) => "event" in item && item.after);
  const passed = next < 0 ? queue : queue.slice(0, next);
  const history = passed.flatMap((item) => ("event" in item ? item.event : []));
  const frame = passed.flatMap((item) => ("view" in item ? item : [])).at(-1);
  const moved = {
    ...state,
    queue: queue.slice(passed.length),
    view: frame ? frame.view : state.view,
    log: state.log.concat(history.map((event) => ({ event, isLive: false }))),
  };
  const prompt = table.prompts.at(0)?.id ?? null;
  const isStillAsked = prompt !== null && prompt === state.reached.prompt;
  const reached = isCaughtUp(moved)
    ? { step: table.step, prompt }
    : { step: state.reached.step, prompt: isStillAsked ? prompt : null };
  const isUnchanged = reached.prompt === state.reached.prompt && (isStillAsked || !frame);
  return { ...moved, reached, ...(isUnchanged ? {} : UNDECIDED) };
}
