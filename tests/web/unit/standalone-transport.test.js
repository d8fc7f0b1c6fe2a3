import assert from "node:assert/strict";
import { test } from "node:test";
import { readyKitUrl } from "../../../src/sagetable/standalone/web/ready-answers.js";
import { chooseLanguage } from "../../../src/sagetable/standalone/web/site.js";
import { describeFailure } from "../../../src/sagetable/standalone/web/worker/engine-failure.js";
import { WorkerTransport } from "../../../src/sagetable/standalone/web/worker-transport.js";

const settled = () => new Promise((resolve) => setTimeout(resolve));
const OK = { status: 200, headers: {}, body: "{}" };

/** A transport, and the workers that it has started, which do only what the test tells them. */
function start() {
  const workers = [];
  globalThis.location = { search: "" };
  globalThis.navigator ??= { languages: ["en"] };
  globalThis.document = new EventTarget();
  globalThis.window = new EventTarget();
  globalThis.addEventListener = window.addEventListener.bind(window);
  globalThis.WebSocket = { CONNECTING: 0, OPEN: 1, CLOSED: 3 };
  globalThis.CloseEvent = class {
    constructor(_type, fields) {
      Object.assign(this, fields);
    }
  };
  globalThis.Worker = class {
    got = [];
    constructor() {
      workers.push(this);
    }
    postMessage(message) {
      this.got.push(message);
    }
    terminate() {
      this.isEnded = true;
    }
    say(type, fields) {
      this.onmessage({ data: { type, ...fields } });
    }
    last(type) {
      return this.got.findLast((message) => message.type === type);
    }
  };
  return [new WorkerTransport(), workers];
}

const post = (transport, signal) => transport.fetch("/move", { method: "POST", signal });

test("a request waits through a failed download, and the retry skips the cache", async () => {
  const [transport, workers] = start();
  const asked = post(transport);
  workers[0].say("failed", { cause: "download" });
  assert.match(transport.status.reason, /did not download/);
  transport.restart();
  assert.deepEqual(
    workers.map((worker) => worker.last("start").skipCache),
    [false, true],
  );
  workers[1].say("ready");
  await settled();
  workers[1].say("answer", { id: workers[1].last("request").id, answer: OK });
  assert.equal((await asked).status, 200);
});

test("a crash fails what was under way, and starts a new worker", async () => {
  const [transport, workers] = start();
  workers[0].say("ready");
  const [asked, socket] = [post(transport), transport.connect("/live", [])];
  const closed = new Promise((resolve) => Object.assign(socket, { onclose: resolve }));
  await settled();
  workers[0].onerror({ message: "planted" });
  assert.deepEqual([(await asked).status, (await closed).code], [503, 4503]);
  assert.deepEqual([workers[0].isEnded, workers.length], [true, 2]);
});

test("a page that is kept for Back has no worker until it is shown again", async () => {
  const [transport, workers] = start();
  const happen = (type) =>
    window.dispatchEvent(Object.assign(new Event(type), { persisted: true }));
  workers[0].say("ready");
  const asked = post(transport);
  await settled();
  happen("pagehide");
  assert.deepEqual([(await asked).status, workers[0].isEnded, workers.length], [503, true, 1]);
  happen("pageshow");
  workers[1].say("ready");
  assert.equal(transport.status.phase, "ready");
});

test("a worker that keeps crashing is left to the player to restart", () => {
  const [transport, workers] = start();
  for (const worker of workers) {
    assert.ok(workers.length <= 3);
    worker.say("ready");
    worker.say("failed", { cause: "memory" });
  }
  assert.equal(transport.status.phase, "failed");
  assert.match(transport.status.reason, /out of memory/);
});

test("a silent worker is replaced, but not during a request that may take long", async (t) => {
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const [transport, workers] = start();
  workers[0].say("ready");
  const limit = new AbortController();
  const long = post(transport, limit.signal);
  await settled();
  now = 60_000;
  transport.connect("/live", []);
  assert.equal(workers.length, 1);
  limit.abort();
  await assert.rejects(long);
  transport.connect("/live", []);
  assert.equal(workers.length, 2);
});

test("running out of memory is known by each engine's words for it", () => {
  for (const error of [
    new RangeError("WebAssembly.instantiate(): Out of memory: Cannot allocate Wasm memory"),
    new RangeError("Array buffer allocation failed"),
    new Error("Traceback (most recent call last):\n  ...\nMemoryError\n"),
    "out of memory",
  ]) {
    assert.equal(describeFailure(error).cause, "memory");
  }
  assert.deepEqual(describeFailure(new Error("Traceback:\nKeyError: 1")), {
    cause: "crash",
    detail: "KeyError: 1",
  });
});

test("a language is chosen as the server chooses it", () => {
  const offered = ["en", "en-XA", "pt", "pt-BR", "zh-Hans"];
  const chosen = ["fr,PT_br", "pt-PT", "en-xa", "en-GB,pt", "../x", "zh-CN"].map((asked) =>
    chooseLanguage(asked, offered),
  );
  assert.deepEqual(chosen, ["pt-BR", "pt", "en-XA", "en", "en", "zh-Hans"]);
});

test("only a default kit has a ready PDF", () => {
  assert.match(readyKitUrl("/page/print/stones.pdf?paper=letter"), /en\/print\/stones-letter.pdf$/);
  assert.equal(readyKitUrl("/page/print/stones.pdf?option=rows%3D4"), null);
  assert.equal(readyKitUrl("/api/tables/x/record"), null);
});
