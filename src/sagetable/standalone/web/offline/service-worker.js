// Keeps a version of the site, in the languages read here, and answers every request from it.
// The build copies this to the top of the site, after a line that sets `self.build`.

/**
 * The page's type library lacks a service worker's globals, so these are the ones we use.
 *
 * @typedef {{waitUntil(work: Promise<unknown>): void}} Extendable
 * @typedef {{url: string, postMessage(message: unknown, ports: MessagePort[]): void}} Tab
 * @typedef {{version: string, canReload: boolean}} TabState
 * @typedef {object} Events
 * @property {Extendable} install
 * @property {Extendable} activate
 * @property {Extendable & MessageEvent} message
 * @property {{request: Request, respondWith(response: Promise<Response>): void}} fetch
 * @typedef {object} Scope
 * @property {{version: string, page: string, hashes: Record<string, string>}} build
 * @property {ServiceWorkerRegistration} registration
 * @property {{claim(): Promise<void>, matchAll(options: object): Promise<Tab[]>}} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {<K extends keyof Events>(type: K, on: (event: Events[K]) => void) => void} addEventListener
 */
const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));
const { version, page, hashes } = scope.build;

const HOME = new URL("./", location.href);
// Caches belong to the whole origin, which may hold other sites and other copies of this one.
const CACHE_PREFIX = `sagetable ${HOME.pathname} `;
const DOWNLOADS_AT_ONCE = 6;
const TAB_PATIENCE_MS = 2000;
/** @type {Record<string, string>} */
const TYPES = {
  css: "text/css",
  js: "text/javascript",
  json: "application/json",
  pdf: "application/pdf",
  png: "image/png",
  svg: "image/svg+xml",
  txt: "text/plain",
  wasm: "application/wasm",
  webmanifest: "application/manifest+json",
};

scope.addEventListener("install", (event) => event.waitUntil(storeVersion()));
scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));

scope.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (path === null || event.request.method !== "GET") return;
  if (isPage(path)) {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    event.respondWith(Promise.resolve(new Response(page, { headers })));
  } else if (Object.hasOwn(hashes, path) || /^(static|pyodide)\//.test(path)) {
    event.respondWith(answer(path, event.request));
  }
});

scope.addEventListener("message", (event) => {
  if (event.data === "apply") event.waitUntil(applyIfBetweenGames());
  if (event.data === "check") {
    // A browser, or another site on this origin, may have emptied the cache since it was filled.
    const whole = storeVersion().then(
      () => true,
      () => false,
    );
    const told = whole.then((isWhole) => event.ports[0].postMessage({ version, isWhole }));
    event.waitUntil(told.then(removeUnusedCaches));
  }
});

/** @param {string} url */
function pathOf(url) {
  const bare = url.split(/[?#]/)[0];
  return bare.startsWith(HOME.href) ? bare.slice(HOME.href.length) : null;
}

/** @param {string | null} path */
function isPage(path) {
  return path === "" || path === "index.html";
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function answer(path, request) {
  // A tab that has not yet reloaded still asks for its own version's files.
  const owner = Object.hasOwn(hashes, path) ? version : path.split("/")[1];
  const stored = await caches
    .match(HOME + path, { cacheName: CACHE_PREFIX + owner })
    .catch(() => undefined);
  return stored ?? fetch(request);
}

/** The versions that have a cache, whole or not. */
async function storedVersions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  return names.map((name) => name.slice(CACHE_PREFIX.length));
}

/** Fails unless every file is stored, and has its hash. What it did store serves the next try. */
async function storeVersion() {
  const missing = await missingFiles();
  if (missing.length === 0) return;
  const cache = await caches.open(CACHE_PREFIX + version);
  const others = (await storedVersions()).filter((other) => other !== version);
  async function storeSome() {
    for (let path = missing.pop(); path; path = missing.pop()) {
      const type = TYPES[path.slice(path.lastIndexOf(".") + 1)] ?? "application/octet-stream";
      const content = await obtain(path, others);
      const headers = { "Content-Type": type, "Sagetable-Stored": version };
      await cache.put(HOME + path, new Response(content, { headers }));
    }
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, storeSome));
  if ((await missingFiles()).length) throw new Error("The cache was emptied while it was filled.");
}

async function missingFiles() {
  const cache = await caches.open(CACHE_PREFIX + version);
  const stored = new Set((await cache.keys()).map((request) => request.url));
  const languages = await languagesInUse();
  return Object.keys(hashes).filter(
    (path) => languages.has(languageOf(path)) && !stored.has(HOME + path),
  );
}

/** English, and each language of which the engine or another version has stored a file. */
async function languagesInUse() {
  const languages = new Set(["en"]);
  for (const each of await storedVersions()) {
    const cache = await caches.open(CACHE_PREFIX + each);
    for (const { url } of await cache.keys()) languages.add(languageOf(pathOf(url) ?? ""));
  }
  return languages;
}

/** @param {string} path */
function languageOf(path) {
  return path.match(/^static\/\w+\/ready\/([\w-]+)\//)?.[1] ?? "en";
}

/**
 * A file's content, from the cheapest place that has it right.
 *
 * @param {string} path
 * @param {string[]} others The other versions that have a cache.
 */
async function obtain(path, others) {
  const url = HOME + path;
  const places = [
    ...others.map((other) => () => {
      const theirs = other === "downloads" ? path : path.replace(version, other);
      return caches.match(HOME + theirs, { cacheName: CACHE_PREFIX + other });
    }),
    () => fetch(url, { cache: "force-cache" }),
    () => fetch(url, { cache: "reload" }),
  ];
  for (const place of places) {
    const content = await place()
      .then((response) => response?.arrayBuffer())
      .catch(() => undefined);
    if (content && (await sha256(content)) === hashes[path]) return content;
  }
  throw new Error(`${path} is missing from the host, or differs from the one that was built.`);
}

/** @param {ArrayBuffer} content */
async function sha256(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function applyIfBetweenGames() {
  if ((await askTabs()).every((tab) => tab?.canReload)) await scope.skipWaiting();
}

async function removeUnusedCaches() {
  const stored = await storedVersions();
  const tabs = await askTabs();
  const { installing, waiting } = scope.registration;
  if (installing || waiting || tabs.includes(null)) return;
  const inUse = [version, ...tabs.map((tab) => tab?.version)];
  const unused = stored.filter((each) => !inUse.includes(each));
  await Promise.all(unused.map((each) => caches.delete(CACHE_PREFIX + each)));
}

/** What each tab of this copy is doing; null for one that is frozen or still loading. */
async function askTabs() {
  const all = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  return Promise.all(all.filter((tab) => isPage(pathOf(tab.url))).map(askTab));
}

/**
 * @param {Tab} tab
 * @returns {Promise<TabState | null>}
 */
function askTab(tab) {
  const { port1, port2 } = new MessageChannel();
  tab.postMessage("state", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = (event) => resolve(event.data);
    setTimeout(resolve, TAB_PATIENCE_MS, null);
  });
}
