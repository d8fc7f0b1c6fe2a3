/**
 * The messages between the page and its worker. The worker has no catalogue, so it names the
 * cause of a failure, and the page finds the sentence in `failures.js`.
 *
 * @typedef {"no-webassembly" | "old-browser" | "download" | "memory" | "crash"} EngineCause
 * @typedef {"full" | "refused" | "newer"} StorageCause
 *
 * @typedef {object} Call
 * @property {string} method
 * @property {string} path
 * @property {Record<string, string>} headers
 * @property {string | Uint8Array | undefined} body
 *
 * @typedef {{status: number, headers: Record<string, string>, body: string}} Answer
 * @typedef {{feed: number, text: string} | {feed: number, close: number, reason: string}} News
 *
 * @typedef {{type: "start", database: string, languages: string, skipCache: boolean}
 *   | {type: "request", id: number, call: Call}
 *   | {type: "open", feed: number, path: string, protocols: string[]}
 *   | {type: "close", feed: number}
 *   | {type: "visibility", isVisible: boolean}} ToWorker
 *
 * @typedef {{type: "progress", progress: number}
 *   | {type: "ready"}
 *   | {type: "failed", cause: EngineCause, detail: string}
 *   | {type: "answer", id: number, answer: Answer}
 *   | {type: "not-stored", id: number, cause: StorageCause}
 *   | {type: "storage", cause: StorageCause | null}
 *   | {type: "opened", feed: number}
 *   | {type: "news", news: News[]}} FromWorker
 */
export {};
