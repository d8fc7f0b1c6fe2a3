/**
 * @import { Bot, GameEntry, Options } from "../shell/contract.js"
 * @import { GameModule } from "../shell/game-module.js"
 * @import { SeatChoice } from "./setup.js"
 */
import { makeTable, reasonFor, Unavailable } from "../shell/api.js";
import { botOptions } from "../shell/bots.js";
import { joined, msg, msgContext } from "../shell/messages.js";
import { LONGEST_NAME } from "../shell/table-text.js";
import { transport } from "../shell/transport.js";
import { problemLine } from "../shell/ui/async-actions.js";
import { engineWait, field, timerSelect } from "../shell/ui/components.js";
import { html } from "../shell/ui/dom.js";
import { segmented } from "../shell/ui/segmented.js";
import { ClubChoices } from "./club-choices.js";
import { HouseRules } from "./house-rules.js";
import { printAndPlay } from "./print-and-play.js";
import {
  botSeat,
  defaultNames,
  FRIEND,
  keepSetup,
  kitNames,
  lastSetup,
  PERSON,
  seatNames,
  typedName,
} from "./setup.js";

const FRIEND_HELP = msg("You get a link to send, and they choose their own name.");
const ONE_DEVICE_NOTE = msg(
  "Friends play here, on this device. Playing apart needs a Sagetable server.",
);

/** The form that makes a table: its seats, who starts, the timer and the house rules. */
export class SetupForm extends HTMLElement {
  #entry;
  #bots;
  #setup;
  #rules;
  #isVariant;
  /** Every seat that was set up, so that lowering and raising the count loses none. */
  #allSeats;
  #timerNote = html("small", { id: "timer-note", "data-testid": "timer-note" });
  #seatRows = html("ol", { class: "seats" });
  #starter = html("select", { "data-testid": "starter" });
  #club = new ClubChoices();
  #problem = problemLine();
  #wait = html("div");
  #start = html("button", { class: "primary", autofocus: true, "data-testid": "start-game" });

  /**
   * @param {GameEntry} entry
   * @param {GameModule} game
   * @param {Bot[]} bots
   * @param {(id: string) => void} goToTable
   * @param {{players: number, options: Options}} [variant] To start with, in place of the last
   *   game's. Such a game does not change what the form offers next time.
   */
  constructor(entry, game, bots, goToTable, variant) {
    super();
    this.#entry = entry;
    this.#bots = bots;
    this.#setup = lastSetup(entry, bots);
    this.#isVariant = Boolean(variant);
    if (variant) this.#setup.options = variant.options;
    this.#allSeats = [...this.#setup.seats];
    this.#rules = new HouseRules(entry, game, this.#setup.options, game.featured);
    const players = variant?.players ?? this.#setup.seats.length;
    const count = segmented(
      { id: "players", label: msgContext("how many", "Players") },
      entry.players,
      players,
      (chosen) => this.#setPlayerCount(chosen),
    );
    const form = html(
      "form",
      { class: "setup", "data-testid": "setup-form" },
      html("div", { class: "field" }, html("span", {}, msgContext("how many", "Players")), count),
      this.#seatRows,
      transport().isStandalone ? html("small", {}, ONE_DEVICE_NOTE) : "",
      field(game.starterLabel ?? msg("Who starts"), this.#starter),
      this.#timerField(),
      this.#club.element,
      this.#rules,
      ...(entry.has_kit ? [printAndPlay(entry.name, () => this.#kit(), this.#rules)] : []),
      html("div", { class: "submit" }, this.#wait, this.#problem, this.#start),
    );
    this.#starter.addEventListener("change", () => {
      this.#setup.starter = this.#starter.value ? Number(this.#starter.value) : null;
    });
    form.addEventListener("change", () => this.#explainTimer());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit(goToTable);
    });
    this.append(form);
    this.#setPlayerCount(players);
    this.#explainTimer();
  }

  /** Whoever starts takes the first seat, and so its colour. */
  #kit() {
    const names = kitNames(this.#setup.seats);
    const starter = this.#startingSeat() ?? 0;
    names.push(...names.splice(0, starter));
    return { names, options: this.#rules.changed(starter) };
  }

  /** Falls back to the first seat if a lower player count has removed the chosen one. */
  #startingSeat() {
    const { seats, starter } = this.#setup;
    return starter !== null && starter >= seats.length ? 0 : starter;
  }

  #explainTimer() {
    const notes = this.#rules.timerNotes();
    if (transport().isStandalone) notes.push(msg("It runs only while the game is on the screen."));
    this.#timerNote.textContent = this.#setup.timeLimit ? joined(notes) : "";
  }

  #timerField() {
    const timer = timerSelect(this.#setup.timeLimit ?? null);
    timer.setAttribute("aria-describedby", this.#timerNote.id);
    timer.addEventListener("change", () => {
      this.#setup.timeLimit = Number(timer.value) || null;
    });
    const label = field(msg("Timer"), timer);
    return html("div", { class: "explained" }, label, this.#timerNote);
  }

  /** @param {number} players */
  #setPlayerCount(players) {
    const setup = this.#setup;
    while (this.#allSeats.length < players) this.#allSeats.push(botSeat(this.#bots));
    setup.seats = this.#allSeats.slice(0, players);
    this.#seatRows.replaceChildren(...setup.seats.map((seat, at) => this.#seatRow(seat, at + 1)));
    this.#showNames();
  }

  /**
   * @param {SeatChoice} seat
   * @param {number} number
   */
  #seatRow(seat, number) {
    const name = html("input", {
      value: typedName(seat),
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      "aria-label": msg("Name of player {number}", { number }),
      "data-testid": `seat-name-${number}`,
    });
    const kind = html(
      "select",
      {
        "aria-label": msg("Who is player {number}", { number }),
        "data-testid": `seat-kind-${number}`,
      },
      new Option(msg("Person here"), PERSON),
      ...(transport().isStandalone ? [] : [new Option(msg("Friend by link"), FRIEND)]),
      ...botOptions(this.#bots),
    );
    kind.value = seat.kind;
    const row = html("li", {}, name, kind, html("small"));
    row.addEventListener("input", ({ target }) => {
      if (target === name) {
        seat.name = name.value;
      } else {
        seat.kind = kind.value;
        name.value = typedName(seat);
      }
      this.#showNames();
    });
    return row;
  }

  #showNames() {
    const { seats } = this.#setup;
    const placeholders = defaultNames(seats);
    this.#seatRows.querySelectorAll("input").forEach((input, index) => {
      input.placeholder = placeholders[index];
      input.disabled = seats[index].kind === FRIEND;
    });
    this.#seatRows.querySelectorAll("small").forEach((help, index) => {
      const { kind } = seats[index];
      const isFirstOfKind = seats.findIndex((seat) => seat.kind === kind) === index;
      const line =
        kind === FRIEND ? FRIEND_HELP : this.#bots.find((bot) => bot.name === kind)?.help;
      help.textContent = (isFirstOfKind && line) || "";
    });
    this.#rules.showFor(seatNames(seats));
    const isInviting = seats.some((seat) => seat.kind === FRIEND);
    this.#club.showFor(seats.filter((seat) => seat.kind === PERSON).length, isInviting);
    this.#start.textContent = isInviting ? msg("Invite friends") : msg("Start game");
    this.#starter.replaceChildren(
      ...seatNames(seats).map((name, index) => new Option(name, String(index))),
      new Option(msg("Draw lots"), ""),
    );
    this.#starter.value = String(this.#startingSeat() ?? "");
  }

  /** @param {(id: string) => void} goToTable */
  async #submit(goToTable) {
    const { seats, timeLimit = null } = this.#setup;
    const starter = this.#startingSeat();
    const first = starter ?? Math.floor(Math.random() * seats.length);
    const [options, shown] = [this.#rules.changed(first), this.#rules.changed()];
    const kinds = seats.map((seat) => seat.kind);
    const names = seatNames(seats).map((name, index) => (kinds[index] === FRIEND ? null : name));
    this.#start.disabled = true;
    this.#problem.replaceChildren();
    this.#wait.replaceChildren(engineWait());
    try {
      const id = await makeTable(
        {
          game: this.#entry.name,
          seats: kinds,
          names,
          options,
          time_limit: timeLimit,
          ...this.#club.chosen(),
        },
        first,
      );
      if (!this.#isVariant) keepSetup(this.#entry, { seats, starter, options: shown, timeLimit });
      if (this.isConnected) goToTable(id);
    } catch (failure) {
      this.#wait.replaceChildren();
      this.#problem.textContent = reasonFor(failure);
      this.#start.disabled = false;
      if (!(failure instanceof Unavailable)) this.#rules.showRefusal();
    }
  }
}

customElements.define("setup-form", SetupForm);
