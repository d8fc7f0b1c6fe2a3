/** @import { StandingEntry, TournamentState, TournamentTable } from "../contract.js" */
import { LONG_TIMEOUT, request } from "../../shell/api.js";
import { joined, msg, msgContext } from "../../shell/messages.js";
import { asyncForm, asyncHandler, confirmThen, problemLine } from "../../shell/ui/async-actions.js";
import { nameInput, openDialog } from "../../shell/ui/components.js";
import { button, html, setAttributes, withTestId } from "../../shell/ui/dom.js";
import { buttons, panel } from "../common.js";
import { namesIn, unfinishedTables } from "./views.js";

/** What only a tournament's organiser can do. Its controls stay in place, and keep the focus. */
export class Organiser {
  #id;
  #refresh;
  #problem = problemLine();
  #start;
  #end = button(msg("End early"), () => this.#askToEnd(), { "data-testid": "end-tournament" });
  #extra = button(
    msg("Add a round"),
    asyncHandler(() => this.#send("POST", "extra-round"), this.#problem),
    { "data-testid": "extra-round" },
  );
  #advice = html("small");
  #guestForm;
  element;

  /**
   * @param {string} id
   * @param {() => Promise<void>} refresh
   */
  constructor(id, refresh) {
    this.#id = id;
    this.#refresh = refresh;
    const start = () =>
      request("POST", `/api/tournaments/${id}/rounds`, LONG_TIMEOUT).finally(refresh);
    this.#start = button("", asyncHandler(start, this.#problem), {
      class: "primary",
      "data-testid": "start-round",
    });
    const label = msg("Someone with no phone");
    const name = setAttributes(nameInput(""), {
      placeholder: label,
      "aria-label": label,
      autocomplete: "off",
      "data-testid": "guest-name",
    });
    const add = async () => {
      await this.#send("POST", "entrants", { name: name.value });
      name.value = "";
    };
    const adder = html("button", { "data-testid": "add-guest" }, msg("Add"));
    this.#guestForm = asyncForm({ class: "inline-form" }, add, name, adder);
    const controls = buttons(this.#start, this.#end, this.#extra);
    this.element = panel(
      "organiser",
      msg("You are the organiser"),
      controls,
      this.#advice,
      this.#problem,
      this.#guestForm,
    );
  }

  /** @param {TournamentState} tournament */
  show(tournament) {
    const { rounds, over, ended_early, format, real_boards, standings } = tournament;
    const canGoOn =
      format === "swiss" ||
      standings.some(({ status }) => status === "absent" || status === "removed");
    this.element.hidden = ended_early || (over && !canGoOn);
    this.#start.textContent = msg("Start round {round}", { round: rounds.length + 1 });
    this.#start.disabled = this.#end.disabled = unfinishedTables(tournament) > 0;
    this.#start.hidden = this.#end.hidden = over;
    this.#extra.hidden = !over || format !== "swiss";
    this.#guestForm.hidden = over || !real_boards;
    this.#advice.textContent = adviceFor(tournament);
  }

  /**
   * @param {TournamentState} tournament
   * @param {number} round
   * @param {TournamentTable} table
   */
  resultButton(tournament, round, table) {
    const label = table.source ? msg("Correct") : msg("Result");
    const open = () => this.#askForResult(tournament, round, table);
    return button(label, open, { "data-testid": "enter-result" });
  }

  /** @param {StandingEntry} entry */
  entrantButton({ player, name, status }) {
    /** @param {boolean} playing */
    const set = (playing) => this.#send("PUT", `entrants/${player}`, { playing });
    if (status === "left") return "";
    if (status !== "playing")
      return button(
        msg("Bring back"),
        asyncHandler(() => set(true)),
        { "data-testid": "restore-entrant" },
      );
    const words = {
      question: msgContext("a person", "Remove {name}?", { name }),
      consequence: msg(
        "They are not paired again unless you bring them back. Any game that they are in goes on until it has a result.",
      ),
      yes: msgContext("a person", "Remove"),
    };
    return button(words.yes, () => confirmThen(words, () => set(false)), {
      "data-testid": "remove-entrant",
    });
  }

  /**
   * @param {TournamentState} tournament
   * @param {number} round
   * @param {TournamentTable} table
   */
  #askForResult(tournament, round, { id, number, players, source }) {
    const [nameOf, problem] = [namesIn(tournament), problemLine()];
    const choices = [...players, null].map((winner) => {
      const enter = async () => {
        await this.#send("PUT", `results/${round}/${number}`, { winner });
        dialog.close();
      };
      const testId = winner ? "choose-winner" : "no-winner";
      return button(nameOf(winner), asyncHandler(enter, problem), { "data-testid": testId });
    });
    const notes = [
      source && msg("Everyone will see that you corrected it."),
      !source && id && msg("The game at that table stops."),
      tournament.rated && msg("What you enter changes no rating."),
    ];
    const dialog = openDialog(
      msg("Who won at table {number}?", { number }),
      html("p", {}, joined(notes)),
      html("div", { class: "winner-choices" }, ...choices),
      problem,
    );
    withTestId("result-dialog", dialog);
  }

  #askToEnd() {
    const words = {
      question: msg("End the tournament now?"),
      consequence: msg("The standings become final. This cannot be undone."),
      yes: msg("End it"),
    };
    confirmThen(words, () => this.#send("POST", "end"));
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {object} [body]
   */
  async #send(method, route, body) {
    await request(method, `/page/tournaments/${this.#id}/${route}`, { body });
    await this.#refresh();
  }
}

/** @param {TournamentState} tournament */
function adviceFor(tournament) {
  const { over, format, real_boards } = tournament;
  if (over)
    return format === "swiss"
      ? ""
      : msg("If you bring back someone who has games left, it goes on.");
  if (unfinishedTables(tournament)) {
    return real_boards
      ? msg("Enter each table's result, and then start the next round.")
      : msg("Someone who never moves loses by the clock. You can also enter a table's result.");
  }
  return format === "knockout"
    ? msg("Nobody can join once the first round has begun.")
    : msg("Whoever joins later is paired from the next round.");
}
