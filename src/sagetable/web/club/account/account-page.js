/** @import { Account, OwnDevice, OwnPlayer } from "../contract.js" */
import { LinkCard } from "../../multiplayer/share-links.js";
import { goTo, replaceHash } from "../../shell/addresses.js";
import { LONG_TIMEOUT, request, requestRaw } from "../../shell/api.js";
import { day } from "../../shell/dates.js";
import { fieldsOfLink } from "../../shell/link-data.js";
import { msg } from "../../shell/messages.js";
import { asyncForm, asyncHandler, confirmThen } from "../../shell/ui/async-actions.js";
import { checkbox, nameInput, openDialog, openErrorDialog } from "../../shell/ui/components.js";
import { button, html } from "../../shell/ui/dom.js";
import { download } from "../../shell/ui/download.js";
import { ownPlayer } from "../../shell/visitor.js";
import { buttons, openPage, panel, row, rows, showPage } from "../common.js";
import { joinForm } from "../join-form.js";
import { notificationSwitch } from "./notifications.js";
import { addPasskey, canUsePasskeys } from "./passkeys.js";
import { openRecoveryCode } from "./recovery-code.js";
import { signInPanels } from "./sign-in.js";

const OWN_PAGE = /^\/(club|(player|tournament)\/[\w-]+)$/;

/** A player's name, devices and ways back in; or for anyone else, signing in. */
export class AccountPage extends HTMLElement {
  #arrival = fieldsOfLink(location.hash);

  connectedCallback() {
    replaceHash(""); // it may hold a secret
    this.#load();
  }

  #load = () =>
    openPage(this, async (visitor) => {
      const [player, code] = [ownPlayer(), this.#arrival.get("device")];
      const next = this.#arrival.get("then")?.match(OWN_PAGE)?.[0] ?? "/club";
      if (player) this.#draw(player, await request("GET", "/page/me/account"));
      else if (visitor.player) showPage(this, msg("Account"), joinForm(visitor, "", this.#load));
      else showPage(this, msg("Sign in"), ...signInPanels(code, () => goTo(next, true)));
      if (!player || !code) return;
      this.#arrival.delete("device");
      const reason = msg("This browser is signed in as {name}. Sign out first.", {
        name: player.name,
      });
      openErrorDialog(msg("The link was not used"), reason);
    });

  /**
   * @param {OwnPlayer} player
   * @param {Account} account
   */
  #draw(player, account) {
    showPage(
      this,
      msg("Account"),
      identity(player),
      panel("notifications", msg("Notifications"), notificationSwitch()),
      this.#devices(player, account),
      this.#waysBack(player, account),
      ownData(player),
    );
  }

  /**
   * @param {OwnPlayer} player
   * @param {Account} account
   */
  #devices({ has_recovery_code }, { devices, passkeys }) {
    const isLastWayIn = devices.length === 1 && !has_recovery_code && !passkeys.length;
    const consequence = isLastWayIn
      ? msg("You have no recovery code and no other device, so you could never sign in again.")
      : msg("It can no longer play as you, until you add it again.");
    /** @param {OwnDevice} device */
    const signOut = ({ id }) =>
      confirmThen(
        { question: msg("Sign this device out?"), consequence, yes: msg("Sign out") },
        () => request("DELETE", `/page/me/devices/${id}`).then(this.#load),
      );
    const items = devices.map((each) =>
      row(
        each.is_this ? "this-device" : "other-device",
        each.label || msg("A program"),
        [each.is_this ? msg("This device") : msg("Last seen {day}", { day: day(each.seen) })],
        button(msg("Sign out"), () => signOut(each), { "data-testid": "sign-out" }),
      ),
    );
    const add = () =>
      openDialog(
        msg("Add a device"),
        html("p", {}, msg("Open this link there. It works once, and for 10 minutes.")),
        new LinkCard("private", () => request("POST", "/page/me/device-link")),
      ).addEventListener("close", this.#load);
    const adder = button(msg("Add a device"), add, { "data-testid": "add-device" });
    return panel("devices", msg("Devices"), rows(items, ""), buttons(adder));
  }

  /**
   * @param {OwnPlayer} player
   * @param {Account} account
   */
  #waysBack({ has_recovery_code }, { passkeys }) {
    const getCode = () => openRecoveryCode(this.#load);
    const replace = () =>
      confirmThen(
        {
          question: msg("Replace your recovery code?"),
          consequence: msg("The old one stops working."),
          yes: msg("Replace"),
        },
        getCode,
      );
    const code = row(
      "recovery",
      msg("Recovery code"),
      [has_recovery_code ? msg("You have one.") : msg("You have none.")],
      has_recovery_code
        ? button(msg("Replace"), replace, { "data-testid": "replace-recovery-code" })
        : button(msg("Get one"), asyncHandler(getCode), { "data-testid": "new-recovery-code" }),
    );
    const keys = passkeys.map(({ id, label, added }) => {
      const remove = asyncHandler(() =>
        request("DELETE", `/page/me/passkeys/${id}`).then(this.#load),
      );
      const remover = button(msg("Remove"), remove, { "data-testid": "remove-passkey" });
      return row("passkey", msg("Passkey"), [label, day(added)], remover);
    });
    const add = asyncHandler(() => addPasskey().then(this.#load));
    return panel(
      "ways-back",
      msg("If you lose your devices"),
      rows([code, ...keys], ""),
      canUsePasskeys()
        ? buttons(button(msg("Add a passkey"), add, { "data-testid": "add-passkey" }))
        : html("small", {}, msg("Passkeys work only over HTTPS.")),
    );
  }
}

/** @param {OwnPlayer} player */
function identity(player) {
  const name = nameInput(player.name);
  const saved = html("small", { role: "status", "data-testid": "saved" });
  /** @param {object} body */
  async function save(body) {
    saved.replaceChildren();
    await request("PUT", "/page/me", { body });
    saved.textContent = msg("Saved.");
  }
  const shown = checkbox("public", msg("Others can see my profile"), player.public);
  shown.box.addEventListener("change", () => {
    const wanted = shown.box.checked;
    save({ public: wanted }).catch((failure) => {
      shown.box.checked = !wanted;
      openErrorDialog(msg("That did not work"), failure);
    });
  });
  const meaning = msg(
    "It shows your ratings, your record against rivals, and your listed and rated games. Nobody else can open a table that was made by link.",
  );
  return html(
    "section",
    { class: "panel" },
    html("h1", {}, msg("Account")),
    asyncForm(
      { class: "inline-form" },
      () => save({ name: name.value }),
      name,
      html("button", { "data-testid": "rename" }, msg("Rename")),
    ),
    html("div", {}, shown.label, html("small", {}, meaning)),
    saved,
  );
}

/** @param {OwnPlayer} player */
function ownData({ id, name }) {
  const exportAll = asyncHandler(async () => {
    const response = await requestRaw("GET", "/page/me/export", { seconds: 600 });
    download(await response.blob(), "sagetable-games.zip");
  });
  const consequence = msg(
    "Your ratings and your history are deleted, and your running games are resigned. The games stay in your rivals' histories, under the name that you played with. This cannot be undone.",
  );
  const remove = () =>
    confirmThen(
      { question: msg("Delete {name}?", { name }), consequence, yes: msg("Delete") },
      () => request("DELETE", `/api/players/${id}`, LONG_TIMEOUT).then(() => goTo("/club")),
    );
  return panel(
    "own-data",
    msg("Your data"),
    buttons(
      button(msg("Export all my games"), exportAll, { "data-testid": "export-games" }),
      button(msg("Delete me"), remove, { "data-testid": "delete-player" }),
    ),
  );
}

customElements.define("account-page", AccountPage);
