/**
 * @import { Bot, GameEntry, NewTable } from "../shell/contract.js"
 * @import { GameModule } from "../shell/game-module.js"
 * @import { Chair } from "./setup.js"
 */
import { makeTable, reasonFor } from "../shell/api.js";
import { html } from "../shell/dom.js";
import { segmented } from "../shell/segmented.js";
import { HouseRules } from "./house-rules.js";
import { printAndPlay } from "./print-and-play.js";
import {
  botChair,
  capitalised,
  chairNames,
  defaultNames,
  keepSetup,
  lastSetup,
  PERSON,
} from "./setup.js";

export class SetupForm extends HTMLElement {
  #entry;
  #bots;
  #timeLimit;
  #setup;
  #rules;
  #chairs = html("ol", { class: "chairs" });
  #starter = html("select");
  #problem = html("p", { class: "problem", role: "alert" });
  #start = html("button", { class: "primary", autofocus: true }, "Start game");

  /**
   * @param {GameEntry} entry
   * @param {GameModule} game
   * @param {Bot[]} bots
   * @param {(table: NewTable) => void} sitDown
   */
  constructor(entry, game, bots, sitDown) {
    super();
    this.#entry = entry;
    this.#bots = bots;
    this.#timeLimit = game.timeLimit ?? null;
    this.#setup = lastSetup(entry, bots);
    this.#rules = new HouseRules(entry.options, this.#setup.options, game.optionEditors);
    const players = this.#setup.chairs.length;
    const count = segmented("Players", entry.players, players, (chosen) => this.#seat(chosen));
    const form = html(
      "form",
      {},
      html("div", { class: "field" }, html("span", {}, "Players"), count),
      this.#chairs,
      html(
        "label",
        { class: "field" },
        html("span", {}, game.starterLabel ?? "Who starts"),
        this.#starter,
      ),
      this.#timeLimit ? this.#timerField() : "",
      this.#rules,
      printAndPlay(entry.name, () => ({
        names: chairNames(this.#setup.chairs),
        options: this.#rules.changed(),
      })),
      html("div", { class: "submit" }, this.#problem, this.#start),
    );
    this.#starter.addEventListener("change", () => {
      this.#setup.starter = this.#starter.value ? Number(this.#starter.value) : null;
    });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit(sitDown);
    });
    this.append(form);
    this.#seat(players);
  }

  #timerField() {
    const timer = html(
      "select",
      {},
      new Option("Off"),
      new Option(`${this.#timeLimit} seconds a decision`),
    );
    timer.selectedIndex = this.#setup.timed ? 1 : 0;
    timer.addEventListener("change", () => {
      this.#setup.timed = timer.selectedIndex === 1;
    });
    return html("label", { class: "field" }, html("span", {}, "Timer"), timer);
  }

  /** @param {number} players */
  #seat(players) {
    const setup = this.#setup;
    while (setup.chairs.length < players) setup.chairs.push(botChair(this.#bots));
    setup.chairs.length = players;
    if (setup.starter !== null && setup.starter >= players) setup.starter = 0;
    this.#chairs.replaceChildren(...setup.chairs.map((chair, at) => this.#chairRow(chair, at + 1)));
    this.#rules.showFor(players);
    this.#showNames();
  }

  /**
   * @param {Chair} chair
   * @param {number} number
   */
  #chairRow(chair, number) {
    const name = html("input", {
      value: chair.name,
      maxlength: 24,
      autocomplete: "off",
      "aria-label": `Name of player ${number}`,
    });
    const kind = html(
      "select",
      { "aria-label": `Who is player ${number}` },
      new Option("Person here", PERSON),
      ...this.#bots.map((bot) => new Option(`${capitalised(bot.name)} bot`, bot.name)),
    );
    kind.value = chair.kind;
    const row = html("li", {}, name, kind, html("small"));
    row.addEventListener("input", () => {
      Object.assign(chair, { kind: kind.value, name: name.value });
      this.#showNames();
    });
    return row;
  }

  #showNames() {
    const { chairs, starter } = this.#setup;
    const placeholders = defaultNames(chairs);
    this.#chairs.querySelectorAll("input").forEach((input, index) => {
      input.placeholder = placeholders[index];
    });
    this.#chairs.querySelectorAll("small").forEach((help, index) => {
      const { kind } = chairs[index];
      const isFirstOfKind = chairs.findIndex((chair) => chair.kind === kind) === index;
      help.textContent = (isFirstOfKind && this.#bots.find((bot) => bot.name === kind)?.help) || "";
    });
    this.#starter.replaceChildren(
      ...chairNames(chairs).map((name, index) => new Option(name, String(index))),
      new Option("Draw lots", ""),
    );
    this.#starter.value = String(starter ?? "");
  }

  /** @param {(table: NewTable) => void} sitDown */
  async #submit(sitDown) {
    const { chairs, starter, timed } = this.#setup;
    const time_limit = timed ? this.#timeLimit : null;
    const options = this.#rules.changed();
    const seats = chairs.map((chair) => chair.kind);
    this.#start.disabled = true;
    try {
      const table = await makeTable(
        { game: this.#entry.name, seats, names: chairNames(chairs), options, time_limit },
        starter ?? Math.floor(Math.random() * chairs.length),
      );
      keepSetup(this.#entry, { chairs, starter, options, timed });
      sitDown(table);
    } catch (failure) {
      this.#problem.textContent = reasonFor(failure);
      this.#start.disabled = false;
    }
  }
}

customElements.define("setup-form", SetupForm);
