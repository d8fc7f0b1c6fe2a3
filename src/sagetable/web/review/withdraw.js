import { NotFound, request } from "../shell/api.js";
import { msg, msgContext } from "../shell/messages.js";
import { confirmThen } from "../shell/ui/async-actions.js";
import { errorPage } from "../shell/ui/components.js";
import { button, html } from "../shell/ui/dom.js";

/**
 * The part of the share dialog that takes a record off the server. It is empty until the server
 * has said whether this browser shared the record.
 *
 * @param {string} id The record's id.
 */
export function withdrawControl(id) {
  const control = html("div", { class: "withdraw", role: "status", "data-testid": "withdrawal" });
  const say = (/** @type {string} */ text) => control.replaceChildren(html("p", {}, text));

  async function withdraw() {
    const { gone } = await request("DELETE", `/api/records/${id}`).catch((failure) => {
      if (failure instanceof NotFound) return { gone: true };
      throw failure;
    });
    if (!gone) {
      return say(
        msg(
          "You no longer share this game, but its link still works, because someone else opened or shared the same game. The person who runs this server can withdraw it for everyone.",
        ),
      );
    }
    control.closest("dialog")?.close();
    const page = errorPage(
      msg("The game is withdrawn"),
      msg("Its record and review are deleted from this server, and its link no longer works."),
    );
    document.querySelector("review-page")?.replaceChildren(page);
  }

  const words = {
    question: msg("Withdraw this game?"),
    consequence: msg(
      "Its record and review are deleted from this server, unless someone else opened or shared the same game. This cannot be undone, so download the record first if you want to keep it.",
    ),
    yes: msgContext("a shared record", "Withdraw"),
  };
  request("GET", `/page/records/${id}/sharer`).then(
    ({ can_withdraw }) => {
      if (!can_withdraw) {
        return say(msg("To have this game withdrawn, ask whoever shared it or runs this server."));
      }
      const ask = () => confirmThen(words, withdraw);
      control.append(button(msg("Withdraw this game"), ask, { "data-testid": "withdraw" }));
    },
    () => {}, // the link above it reports the same failure
  );
  return control;
}
