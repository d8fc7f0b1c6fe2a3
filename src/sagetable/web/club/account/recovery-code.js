import { request } from "../../shell/api.js";
import { msg } from "../../shell/messages.js";
import { openDialog } from "../../shell/ui/components.js";
import { button, html } from "../../shell/ui/dom.js";

/**
 * Makes a code, which replaces any earlier one, and shows it.
 *
 * @param {() => unknown} onClose
 */
export async function openRecoveryCode(onClose) {
  const { code } = await request("POST", "/page/me/recovery-code");
  const advice = msg(
    "Write it down, or take a picture of it. It is shown only now, and whoever has it can play as you.",
  );
  const dialog = openDialog(
    msg("Your recovery code"),
    html("p", { class: "recovery-code", translate: "no", "data-testid": "recovery-code" }, code),
    html("p", {}, advice),
    button(msg("I have kept it"), () => dialog.close(), {
      class: "primary",
      "data-testid": "kept",
    }),
  );
  dialog.addEventListener("close", onClose);
}
