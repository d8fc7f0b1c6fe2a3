import { goTo } from "../../shell/addresses.js";
import { request } from "../../shell/api.js";
import { msg, msgContext } from "../../shell/messages.js";
import { asyncForm } from "../../shell/ui/async-actions.js";
import { checkbox, field, openDialog, timerSelect } from "../../shell/ui/components.js";
import { html, withTestId } from "../../shell/ui/dom.js";
import { gameSelect, sizeSelect } from "../common.js";

export const FORMATS = {
  swiss: {
    label: msg("Swiss"),
    help: msg("Everyone plays every round, against others with as many points."),
  },
  "round-robin": {
    label: msg("Round robin"),
    help: msg("Everyone meets everyone. It takes up to 32 players."),
  },
  knockout: { label: msg("Knockout"), help: msg("Each table's winner goes on to the next round.") },
};

export function openTournamentForm() {
  const name = html("input", { required: true, maxlength: 40, "data-testid": "tournament-name" });
  const game = gameSelect();
  const size = sizeSelect(game);
  const formats = Object.entries(FORMATS);
  const format = html(
    "select",
    { "data-testid": "format" },
    ...formats.map(([value, { label }]) => new Option(label, value)),
  );
  const rounds = html("input", {
    type: "number",
    min: 1,
    max: 30,
    placeholder: msg("Automatic"),
    "data-testid": "rounds",
  });
  const timer = timerSelect(120, false);
  const real = checkbox("real-boards", msg("Played at real boards: I enter the results"));
  const rated = checkbox("rated", msg("Rated"));
  const help = html("small");
  const roundsField = field(msgContext("tournament", "Rounds"), rounds);
  const timerHelp = msg("Minutes suit an evening, and days suit a league that runs for weeks.");
  const online = html(
    "div",
    { class: "explained" },
    field(msg("Timer"), timer),
    html("small", {}, timerHelp),
    rated.label,
  );

  function explain() {
    help.textContent = formats[format.selectedIndex][1].help;
    roundsField.hidden = format.value !== "swiss";
    online.hidden = real.box.checked;
  }

  async function create() {
    const body = {
      name: name.value,
      game: game.value,
      format: format.value,
      table_size: Number(size.value),
      rounds: Number(rounds.value) || null,
      time_limit: Number(timer.value),
      real_boards: real.box.checked,
      rated: rated.box.checked && !real.box.checked,
    };
    goTo(`/tournament/${(await request("POST", "/api/tournaments", { body })).id}`);
  }

  const form = asyncForm(
    { class: "setup" },
    create,
    field(msg("Name"), name),
    field(msg("Game"), game),
    html("div", { class: "explained" }, field(msg("Format"), format), help),
    roundsField,
    field(msg("Players at a table"), size),
    real.label,
    online,
    html(
      "button",
      { class: "primary", "data-testid": "make-tournament" },
      msg("Make the tournament"),
    ),
  );
  form.addEventListener("change", explain);
  explain();
  withTestId("tournament-form", openDialog(msg("New tournament"), form));
}
