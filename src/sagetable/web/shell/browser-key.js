import { readStored, writeStored } from "./storage.js";
import { timeoutSignal, transport } from "./transport.js";

const COOKIE = "sagetable-browser";
const LONGEST_COOKIE_LIFE = 400 * 24 * 60 * 60;
const RENEWAL_MS = 15_000;
/** The standalone edition serves one browser, whose games must not depend on a cookie. */
const STANDALONE_KEY = "0".repeat(48);

/** @param {unknown} value */
function asKey(value) {
  return String(value).match(/^[0-9a-f]{48}$/)?.[0];
}

function keyInCookie() {
  return asKey(document.cookie.match(`(?:^|; )${COOKIE}=([^;]*)`)?.[1]);
}

/** @param {number} count Of bytes. */
export function randomHex(count) {
  const bytes = crypto.getRandomValues(new Uint8Array(count));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Identifies this browser to the server. It is kept in a cookie, which outlives a change of port. */
export let browserKey = STANDALONE_KEY;

/** Two first tabs may each make a key. Both then take the one that stayed in the cookie. */
function followCookie() {
  browserKey = keyInCookie() ?? browserKey;
  writeStored("browser", browserKey);
}

function keepInCookie() {
  browserKey = keyInCookie() ?? asKey(readStored("browser")) ?? randomHex(24);
  if (!keyInCookie()) {
    const secure = location.protocol === "https:" ? "; Secure" : "";
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP
    document.cookie = `${COOKIE}=${browserKey}; Path=/; Max-Age=${LONGEST_COOKIE_LIFE}; SameSite=Strict${secure}`;
  }
  followCookie();
  addEventListener("storage", followCookie);
  // Safari drops a script's cookie after seven days, so the server sets it anew at every visit.
  // If that fails, the cookie is as it was until the next visit.
  transport()
    .fetch("/page/cookie", { method: "POST", signal: timeoutSignal(RENEWAL_MS) })
    .then((response) => response.text())
    .then(followCookie, () => {});
}

if (!transport().isStandalone) keepInCookie();
