/**
 * What this browser has done of a game's puzzles. It makes no request, and the front page loads it.
 *
 * @typedef {{misses: number, isSolved: boolean}} Day
 * @typedef {{version: 1, days: Record<string, Day>, practised: number[]}} Progress `days` is by
 *   date, and `practised` has the numbers of the ladder's solved puzzles.
 */
import { readStored, writeStored } from "../shell/storage.js";

export const DAILY_TRIES = 3;
const VERSION = 1;
const DAY_MS = 86_400_000;

/** @type {Map<string, Progress>} By game, for a browser that refuses storage. */
const unstored = new Map();

/** The date by the device's own clock and time zone, such as 2027-03-01. */
export function today(now = new Date()) {
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/**
 * Calls `listener` whenever the date may have changed, or another tab may have played.
 *
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function watchProgress(listener, signal) {
  document.addEventListener("visibilitychange", () => document.hidden || listener(), { signal });
  addEventListener("storage", listener, { signal });
}

/**
 * A streak is the run of solved days up to today, or up to yesterday while today's is still open.
 *
 * @param {string} game
 */
export function dailyStatus(game, date = today()) {
  const { days } = recall(game);
  const isDone = isOver(dayOf(game, date));
  const last = Date.parse(date) - (isDone ? 0 : DAY_MS);
  let streak = 0;
  while (days[dateAt(last - streak * DAY_MS)]?.isSolved) streak++;
  return { isDone, streak };
}

/**
 * @param {string} game
 * @param {string} date
 * @returns {Day}
 */
export function dayOf(game, date) {
  const day = recall(game).days[date];
  return { misses: Math.min(Number(day?.misses) || 0, DAILY_TRIES), isSolved: !!day?.isSolved };
}

/** @param {Day} day */
export function isOver({ misses, isSolved }) {
  return isSolved || misses >= DAILY_TRIES;
}

/**
 * Counts one try. A day that is over stays as it is, whatever another tab does.
 *
 * @param {string} game
 * @param {string} date
 * @param {boolean} isSolved
 */
export function noteTry(game, date, isSolved) {
  const [progress, day] = [recall(game), dayOf(game, date)];
  if (isOver(day)) return;
  const days = { ...progress.days, [date]: { misses: day.misses + Number(!isSolved), isSolved } };
  remember(game, { ...progress, days });
}

/** @param {string} game */
export function practised(game) {
  return new Set(recall(game).practised);
}

/**
 * @param {string} game
 * @param {number} number
 */
export function notePractised(game, number) {
  remember(game, { ...recall(game), practised: [...practised(game).add(number)] });
}

/** @param {number} time In milliseconds. */
function dateAt(time) {
  return new Date(time).toISOString().slice(0, 10);
}

/** @param {string} game */
function stored(game) {
  return /** @type {Partial<Progress> | null} */ (readStored(`puzzles.${game}`));
}

/**
 * @param {string} game
 * @returns {Progress}
 */
function recall(game) {
  const found = unstored.get(game) ?? stored(game);
  const { days, practised } = found?.version === VERSION ? found : /** @type {Progress} */ ({});
  return {
    version: VERSION,
    days: days ?? {},
    practised: Array.isArray(practised) ? practised : [],
  };
}

/**
 * @param {string} game
 * @param {Progress} progress
 */
function remember(game, progress) {
  const isNewer = (stored(game)?.version ?? 0) > VERSION; // which must not be written over
  if (isNewer || !writeStored(`puzzles.${game}`, progress)) unstored.set(game, progress);
}
