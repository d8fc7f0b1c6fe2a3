/**
 * The worker's entry. Each tab has a worker of its own, and they share only the stored documents.
 *
 * @import { FromWorker, ToWorker } from "../protocol.js"
 */
import { DocumentStore } from "./document-store.js";
import { describeFailure } from "./engine-failure.js";
import { startEngine } from "./python.js";
import { Scheduler } from "./scheduler.js";
import { StoredEngine } from "./stored-engine.js";

/** @type {Scheduler | undefined} */
let scheduler;

/** @param {FromWorker} message */
function post(message) {
  self.postMessage(message);
}

/** @param {unknown} error */
function fail(error) {
  console.warn(error);
  post({ type: "failed", ...describeFailure(error) });
}

/** @param {Extract<ToWorker, {type: "start"}>} message */
async function start({ database, languages, skipCache }) {
  const store = new DocumentStore(database);
  const engine = await startEngine(languages, skipCache, (progress) =>
    post({ type: "progress", progress }),
  );
  const otherTabs = new BroadcastChannel(database);
  const stored = new StoredEngine(engine, store, () => otherTabs.postMessage("changed"));
  scheduler = new Scheduler(stored, post, fail);
  otherTabs.onmessage = () => scheduler?.wake();
  post({ type: "ready" });
}

self.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if (data.type === "start") start(data).catch(fail);
  else scheduler?.receive(data);
};
