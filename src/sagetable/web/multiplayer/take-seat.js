/**
 * @import { Table } from "../shell/contract.js"
 * @import { TableContext } from "../table/table-layout.js"
 */
import { goTo } from "../shell/addresses.js";
import { msg } from "../shell/messages.js";
import { readStored, writeStored } from "../shell/storage.js";
import { asyncForm, asyncHandler } from "../shell/ui/async-actions.js";
import { nameInput } from "../shell/ui/components.js";
import { button, html, setText } from "../shell/ui/dom.js";
import { becomePlayer, ownPlayer } from "../shell/visitor.js";

/** The waiting room's form for sitting down, or for answering a challenge. */
export class TakeSeat {
  #client;
  #name = nameInput(ownPlayer()?.name ?? String(readStored("name") ?? ""));
  #sit = html("button", { class: "primary", "data-testid": "take-seat" });
  #decline;
  #note = html("small");
  form;

  /**
   * @param {Table} table
   * @param {TableContext} context
   */
  constructor({ rated }, { client, join }) {
    this.#client = client;
    const sit = async () => {
      const name = this.#name.value.trim();
      if (rated && !ownPlayer()) await becomePlayer(name);
      await join(name);
      writeStored("name", name);
    };
    const decline = asyncHandler(() => client.decline().then(() => goTo("/club")));
    this.#decline = button(msg("Decline"), decline, { "data-testid": "decline" });
    this.form = asyncForm({}, sit, this.#name, this.#sit, this.#decline, this.#note);
  }

  /** @param {Table} table */
  show({ seats, rated }) {
    const player = ownPlayer();
    const open = seats.filter((seat) => seat.open);
    const isChallenged = open.some((seat) => seat.player === player?.id);
    const hasRoom = isChallenged || open.some((seat) => !seat.player);
    this.form.hidden = this.#client.removed || !hasRoom || seats.some((seat) => seat.mine);
    this.#name.hidden = Boolean(player) && (rated || isChallenged);
    this.#decline.hidden = !isChallenged;
    setText(this.#sit, isChallenged ? msg("Accept") : msg("Take a seat"));
    const ratedNote = player
      ? msg("This game is rated, and leaving it counts as a loss.")
      : msg("This game is rated, so taking a seat makes you a player of this club.");
    setText(this.#note, rated ? ratedNote : msg("Until you take a seat, you are watching."));
  }
}
