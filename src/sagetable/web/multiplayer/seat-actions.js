/**
 * @import { Table } from "../shell/contract.js"
 * @import { TableContext } from "../table/table-layout.js"
 */
import { isHeld, levelSelect, serversBot } from "../shell/bots.js";
import { msg, msgContext } from "../shell/messages.js";
import { asyncHandler, confirmThen } from "../shell/ui/async-actions.js";
import { html } from "../shell/ui/dom.js";

/** @typedef {{id: string, label: string, run: () => void}} SeatAction */

/**
 * What this browser may do about a seat.
 *
 * @param {Table} table
 * @param {number} index
 * @param {boolean} isHere Whether its player is connected.
 * @param {TableContext} context
 * @returns {SeatAction[]}
 */
export function seatActions(table, index, isHere, { client, bots }) {
  const { seats, host, started, over, cancelled, rated, tournament } = table;
  const { name, mine, open, player, person_id, resigned } = seats[index];
  if (open && player && host) {
    const run = asyncHandler(() => client.vacate(index, null));
    return [{ id: "withdraw-challenge", label: msg("Withdraw"), run }];
  }
  /** @type {SeatAction[]} */
  const actions = [];
  if (!isHeld(seats[index]) || over || cancelled || !(mine || host)) return actions;

  function handToBot() {
    const detail = levelSelect(bots);
    const consequence = mine
      ? msg("You can take the seat back at any time.")
      : msg("{name} can take the seat back at any time.", { name });
    confirmThen(
      {
        question: msg("Let a bot play for {name}?", { name }),
        consequence,
        detail,
        yes: msg("Hand over"),
      },
      () => client.handTo(index, detail.value, person_id),
    );
  }

  function resign() {
    const consequence =
      seats.length === 2
        ? msg("{name} wins the game. This cannot be undone.", { name: seats[1 - index].name })
        : msg("A bot plays on for {name}. This cannot be undone.", { name });
    const detail = rated ? html("p", {}, msg("It counts as a loss for your rating.")) : "";
    confirmThen(
      { question: msg("Resign as {name}?", { name }), consequence, detail, yes: msg("Resign") },
      () => client.resign(index),
    );
  }

  function remove() {
    const consequence = started
      ? msg(
          "A bot plays on in their seat. They can watch, but cannot sit down again from that browser.",
        )
      : msg("Their seat opens again. They can watch, but cannot sit down again from that browser.");
    confirmThen(
      {
        question: msgContext("a person", "Remove {name}?", { name }),
        consequence,
        yes: msgContext("a person", "Remove"),
      },
      () => client.vacate(index, person_id),
    );
  }

  /** @type {(id: string, label: string, run: () => void) => void} */
  const add = (id, label, run) => actions.push({ id, label, run });
  const handBack = asyncHandler(() => client.handTo(index, null, person_id));
  const leave = asyncHandler(() => client.vacate(index, person_id));
  if (started && !resigned) {
    if (serversBot(seats[index]))
      add("hand-back", mine ? msg("Take back") : msg("Hand back"), handBack);
    else if ((mine || !isHere) && !rated && !tournament)
      add("hand-to-bot", msg("Hand to a bot"), handToBot);
    if (mine) add("resign", msg("Resign"), resign);
  }
  if (!mine && !(rated && started)) add("remove-player", msgContext("a person", "Remove"), remove);
  else if (!started && !host) add("leave-seat", msg("Leave"), leave);
  return actions;
}
