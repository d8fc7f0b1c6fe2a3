/** A quick table by the standard rules: for the lobby, or as a challenge. */
import { goTo } from "../shell/addresses.js";
import { makeTable } from "../shell/api.js";
import { msg, msgContext } from "../shell/messages.js";
import { asyncForm } from "../shell/ui/async-actions.js";
import { checkbox, field, openDialog, timerSelect } from "../shell/ui/components.js";
import { html, times, withTestId } from "../shell/ui/dom.js";
import { gameSelect, sizeSelect } from "./common.js";

/** @param {{id: string, name: string}} [rival] Without one, the table is listed. */
export function openTableForm(rival) {
  const game = gameSelect();
  const size = sizeSelect(game);
  const timer = timerSelect(rival ? 86_400 : 120);
  const rated = checkbox("rated", msg("Rated"), true);
  async function create() {
    const seats = times(Number(size.value), (seat) => (seat ? "open" : "me"));
    const table = {
      game: game.value,
      seats,
      names: seats.map(() => null),
      options: {},
      time_limit: Number(timer.value) || null,
      rated: rated.box.checked,
      listed: !rival,
      challenge: rival?.id,
    };
    goTo(`/t/${await makeTable(table, Math.floor(Math.random() * seats.length))}`);
  }
  const label = rival ? msg("Send the challenge") : msg("List the table");
  const form = asyncForm(
    { class: "setup" },
    create,
    field(msg("Game"), game),
    rival ? "" : field(msgContext("how many", "Players"), size),
    field(msg("Timer"), timer),
    rated.label,
    html("small", {}, msg("Lots are drawn for who starts.")),
    html("button", { class: "primary", "data-testid": "make-table" }, label),
  );
  const title = rival ? msg("Challenge {name}", { name: rival.name }) : msg("New table");
  withTestId("table-form", openDialog(title, form));
}
