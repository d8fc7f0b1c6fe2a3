import { LONG_TIMEOUT, request } from "../../shell/api.js";
import { msg } from "../../shell/messages.js";
import { asyncForm } from "../../shell/ui/async-actions.js";
import { html } from "../../shell/ui/dom.js";
import { buttons, link, panel } from "../common.js";
import { canUsePasskeys, signInWithPasskey } from "./passkeys.js";

/**
 * The ways back in. A link is spent only by a press, so that a chat app's preview cannot use it up.
 *
 * @param {string | null} linkCode From another device's link.
 * @param {() => void} then
 */
export function signInPanels(linkCode, then) {
  /** @type {(way: string, code: string) => Promise<void>} */
  const signIn = (way, code) =>
    request("POST", `/page/sign-in/${way}`, { body: { code }, ...LONG_TIMEOUT }).then(then);
  /** @type {(id: string, label: string, action: () => Promise<void>) => Element} */
  const oneButton = (id, label, action) =>
    asyncForm(
      { class: "stack" },
      action,
      buttons(html("button", { class: "primary", "data-testid": id }, label)),
    );
  const intro = (/** @type {(Element | string)[]} */ ...content) =>
    html("section", { class: "panel" }, html("h1", {}, msg("Sign in")), ...content);
  if (linkCode) {
    const note = msg(
      "This browser will play as the player who made the link, and its games will become theirs.",
    );
    const add = () => signIn("link", linkCode);
    return [intro(html("p", {}, note), oneButton("use-link", msg("Add this device"), add))];
  }
  const code = html("input", {
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    "aria-label": msg("Recovery code"),
    "data-testid": "typed-code",
  });
  const help = msg(
    "On a device where you are signed in, open Account and press Add a device. Then scan its QR code with this one.",
  );
  return [
    intro(
      canUsePasskeys()
        ? oneButton("use-passkey", msg("Use a passkey"), () => signInWithPasskey().then(then))
        : "",
      link("/club", msg("I am new here")),
    ),
    panel("by-device", msg("From another device"), html("p", {}, help)),
    panel(
      "by-code",
      msg("Recovery code"),
      asyncForm(
        { class: "inline-form" },
        () => signIn("recovery-code", code.value),
        code,
        html("button", { "data-testid": "use-code" }, msg("Sign in")),
      ),
    ),
  ];
}
