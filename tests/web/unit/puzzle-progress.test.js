import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  dailyStatus,
  notePractised,
  noteTry,
  practised,
  today,
} from "../../../src/sagetable/web/puzzles/progress.js";

const SAMPLE = readFileSync(
  new URL("../../samples/puzzles/progress-1.json", import.meta.url),
  "utf8",
);
const items = new Map();
Object.defineProperty(globalThis, "localStorage", {
  value: { getItem: (key) => items.get(key), setItem: (key, text) => items.set(key, text) },
});

/** Each test has a game of its own, since the module remembers what it could not store. */
function gameWith(text) {
  const game = `game-${items.size}`;
  items.set(`sagetable.puzzles.${game}`, text);
  return game;
}

test("the first format is read, and a streak lasts until a day is missed", () => {
  const game = gameWith(SAMPLE);
  assert.deepEqual(dailyStatus(game, "2027-03-01"), { isDone: false, streak: 2 });
  assert.deepEqual(dailyStatus(game, "2027-03-02"), { isDone: false, streak: 0 });
  assert.deepEqual([...practised(game)], [4, 17]);
});

test("solving adds a day, and a later try changes nothing", () => {
  const game = gameWith(SAMPLE);
  for (const isRight of [true, false]) noteTry(game, "2027-03-01", isRight);
  assert.deepEqual(dailyStatus(game, "2027-03-01"), { isDone: true, streak: 3 });
  assert.deepEqual(dailyStatus(game, "2027-03-02"), { isDone: false, streak: 3 });
});

test("a third miss ends the day and the streak", () => {
  const game = gameWith(SAMPLE);
  for (const isRight of [false, false, true]) noteTry(game, "2027-03-01", isRight);
  assert.deepEqual(dailyStatus(game, "2027-03-01"), { isDone: true, streak: 0 });
});

test("the day is the device's own, at both ends of it", () => {
  assert.equal(today(new Date(2027, 2, 1, 0, 1)), "2027-03-01");
  assert.equal(today(new Date(2027, 2, 1, 23, 59)), "2027-03-01");
});

test("damaged progress counts as none", () => {
  for (const text of ["{", "7", '{"version": 1, "days": 3, "practised": {}}']) {
    const game = gameWith(text);
    noteTry(game, "2027-03-01", true);
    assert.deepEqual(dailyStatus(game, "2027-03-01"), { isDone: true, streak: 1 });
  }
});

test("a newer format is left as it is", () => {
  const game = gameWith('{"version":2}');
  notePractised(game, 3);
  assert.deepEqual([...practised(game)], [3]);
  assert.equal(items.get(`sagetable.puzzles.${game}`), '{"version":2}');
});
