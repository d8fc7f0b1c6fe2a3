/**
 * Which player this browser is, if any. The server knows that from the browser's key.
 *
 * @import { Visitor } from "../club/contract.js"
 */
import { request } from "./api.js";
import { transport } from "./transport.js";

/** @type {Visitor} */
let visitor = { player: null, waiting: [], registration_open: false };

export async function fetchVisitor() {
  if (!transport().isStandalone) visitor = await request("GET", "/page/me");
  return visitor;
}

/** As it was last fetched. A barred player is a guest. */
export function ownPlayer() {
  return visitor.player?.barred ? null : visitor.player;
}

/** @param {string} name Asking again after a lost answer is safe. */
export async function becomePlayer(name) {
  await request("POST", "/api/players", { body: { name } });
  await fetchVisitor();
}
