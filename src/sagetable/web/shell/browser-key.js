import { recall, remember } from "./storage.js";

const COOKIE = "sagetable-browser";
const LONGEST_COOKIE_LIFE = 400 * 24 * 60 * 60;

function findKey() {
  const inCookie = document.cookie.match(`(?:^|; )${COOKIE}=([^;]*)`)?.[1];
  return [inCookie, recall("browser")].map(String).find((key) => /^[0-9a-f]{48}$/.test(key));
}

function makeKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Names this browser to the server. It is kept in a cookie, which outlives a change of port. */
export const browserKey = findKey() ?? makeKey();

const secure = location.protocol === "https:" ? "; Secure" : "";
// biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP
document.cookie = `${COOKIE}=${browserKey}; Path=/; Max-Age=${LONGEST_COOKIE_LIFE}; SameSite=Strict${secure}`;
remember("browser", browserKey);
