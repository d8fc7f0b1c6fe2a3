/** @import { Visitor } from "./contract.js" */
import { currentPath } from "../shell/addresses.js";
import { msg } from "../shell/messages.js";
import { readStored, writeStored } from "../shell/storage.js";
import { asyncForm } from "../shell/ui/async-actions.js";
import { nameInput } from "../shell/ui/components.js";
import { html } from "../shell/ui/dom.js";
import { becomePlayer } from "../shell/visitor.js";
import { link } from "./common.js";

/**
 * For a visitor who is not a player: a name makes them one.
 *
 * @param {Visitor} visitor
 * @param {string} label Of its button.
 * @param {() => Promise<unknown>} then
 */
export function joinForm({ player, registration_open }, label, then) {
  if (player) return html("p", {}, msg("The person who runs this server has barred this player."));
  const name = nameInput(String(readStored("name") ?? ""));
  async function join() {
    await becomePlayer(name.value);
    writeStored("name", name.value.trim());
    await then();
  }
  const form = asyncForm(
    { class: "inline-form" },
    join,
    name,
    html("button", { class: "primary", "data-testid": "become-player" }, label),
  );
  const back = encodeURIComponent(currentPath());
  return html(
    "div",
    { class: "stack" },
    registration_open
      ? form
      : html("p", {}, msg("This club takes no new players. Ask the person who runs it.")),
    link(`/account#then=${back}`, msg("I am a player already"), { "data-testid": "to-sign-in" }),
  );
}
