/**
 * @import { GameEntry, OptionEntry, Options, Preset } from "../shell/contract.js"
 * @import { FormValues, GameModule } from "../shell/game-module.js"
 */

import { checkSetup, OptionRefused } from "../shell/api.js";
import { msg, msgContext, msgPlural } from "../shell/messages.js";
import { button, html, setText } from "../shell/ui/dom.js";
import { optionField } from "./option-field.js";

const TYPING_PAUSE_MS = 500;

/** A game's options as a form, with the labels and help that the server sends. Fires `ruleschange`. */
export class HouseRules extends HTMLElement {
  #entry;
  #game;
  #chosen;
  /** @type {string[]} */
  #names = [];
  #changeCount = html("small", { class: "change-count", "data-testid": "house-rules-changed" });
  #featured;
  #featuredFields = html("div", { class: "featured" });
  #looseFields = html("div");
  #groups;
  #presets;
  /** @type {Map<string, ReturnType<typeof optionField>>} By the option's name. */
  #fields = new Map();
  /** @type {((form: FormValues) => void)[]} */
  #watchers = [];
  #checkTimer = 0;

  /**
   * @param {GameEntry} entry
   * @param {GameModule} game
   * @param {Options} chosen
   * @param {string[]} [featured] Options shown above the collapsed section.
   */
  constructor(entry, game, chosen, featured = []) {
    super();
    this.#entry = entry;
    this.#game = game;
    this.#featured = featured;
    this.#chosen = { ...chosen };
    this.#presets = entry.presets.map((preset) => this.#presetField(preset));
    this.#groups = (game.optionGroups ?? []).map(({ name, label, options }) => {
      const [count, fields] = [html("small", { class: "change-count" }), html("div")];
      const summary = html("summary", { "data-testid": `rule-group-${name}` }, label, " ", count);
      return { options, count, fields, element: html("details", {}, summary, fields) };
    });
    const reset = button(msg("Back to the usual rules"), () => this.#replace({}), {
      "data-testid": "reset-house-rules",
    });
    const summary = html(
      "summary",
      { "data-testid": "house-rules" },
      msg("House rules"),
      " ",
      this.#changeCount,
    );
    const groups = html("div", { class: "rule-groups" }, ...this.#groups.map((it) => it.element));
    this.append(
      this.#featuredFields,
      ...this.#presets.map(({ element }) => element),
      html("details", {}, summary, this.#looseFields, groups, reset),
    );
    // The browser can only report an invalid field that is visible.
    this.addEventListener("invalid", ({ target }) => unfold(/** @type {Element} */ (target)), true);
  }

  disconnectedCallback() {
    clearTimeout(this.#checkTimer);
  }

  /** @param {string[]} names The players', by seat. */
  showFor(names) {
    const isRecounted = names.length !== this.#names.length;
    const wasRefused = this.querySelector(".rule > .problem:not(:empty)");
    this.#names = names;
    if (isRecounted) this.#draw();
    this.#follow();
    if (isRecounted && wasRefused) this.#checkSoon();
  }

  /**
   * The options that differ from the usual rules.
   *
   * @param {number} [starter] The seat that is to become the first, with the order kept.
   * @returns {Options}
   */
  changed(starter = 0) {
    const players = this.#names.length;
    const oldSeats = this.#names.map((_, seat) => (seat + starter) % players);
    const shown = this.#values();
    const values = this.#game.reseated?.(shown, oldSeats) ?? shown;
    const changed = this.#relevant().filter(
      ({ name, defaults }) => values[name] !== defaults[players],
    );
    return Object.fromEntries(changed.map(({ name }) => [name, values[name]]));
  }

  /** What the chosen rules mean for a timer. */
  timerNotes() {
    return this.#relevant().flatMap(
      (option) =>
        option.choices?.find(({ value }) => value === this.#value(option))?.timer_note || [],
    );
  }

  /** Asks whether these rules can be played, and if not, brings the cause into sight. */
  async showRefusal() {
    const field = await this.#check();
    if (!field) return;
    unfold(field.element);
    field.problem.scrollIntoView({ block: "center" });
  }

  #relevant() {
    return this.#entry.options.filter((option) => option.players.includes(this.#names.length));
  }

  /** @param {OptionEntry} option */
  #value(option) {
    return this.#chosen[option.name] ?? option.defaults[this.#names.length];
  }

  /** @returns {Options} */
  #values() {
    return Object.fromEntries(this.#relevant().map((option) => [option.name, this.#value(option)]));
  }

  /** @param {Options} chosen */
  #replace(chosen) {
    this.#chosen = chosen;
    this.#draw();
    this.#follow();
  }

  #draw() {
    this.#watchers = [];
    this.#fields = new Map(this.#relevant().map((option) => [option.name, this.#field(option)]));
    /** @param {string[]} names */
    const elements = (names) => names.flatMap((name) => this.#fields.get(name)?.element ?? []);
    this.#looseFields.replaceChildren(...elements([...this.#fields.keys()]));
    this.#featuredFields.replaceChildren(...elements(this.#featured));
    for (const { fields, options } of this.#groups) fields.replaceChildren(...elements(options));
  }

  /** @param {OptionEntry} option */
  #field(option) {
    return optionField(
      {
        option,
        players: this.#names.length,
        value: this.#value(option),
        onChange: (value) => {
          this.#chosen[option.name] = value;
          this.#follow();
          this.#checkSoon();
        },
        watch: (watcher) => this.#watchers.push(watcher),
      },
      this.#game.optionEditors,
    );
  }

  /**
   * A box that sets a preset's options or puts them back, and leaves all others as they are.
   *
   * @param {Preset} preset
   */
  #presetField({ name, label, help, options }) {
    const note = html("small", { id: `preset-help-${name}` }, help);
    const box = html("input", {
      type: "checkbox",
      "aria-describedby": note.id,
      "data-testid": `preset-${name}`,
    });
    box.addEventListener("change", () => {
      const others = Object.entries(this.#chosen).filter(([option]) => !(option in options));
      this.#replace({ ...Object.fromEntries(others), ...(box.checked ? options : {}) });
    });
    const element = html("div", { class: "preset" }, html("label", {}, box, label), note);
    return { options, box, element };
  }

  /** Brings all that depends on the values or the names up to date. */
  #follow() {
    const [values, changed] = [this.#values(), Object.keys(this.changed())];
    const tally = (/** @type {number} */ count) =>
      count ? msgPlural("{count} changed", "{count} changed", count) : "";
    this.#changeCount.textContent =
      tally(changed.filter((name) => !this.#featured.includes(name)).length) ||
      msgContext("house rules changed", "none");
    for (const { options, count } of this.#groups)
      count.textContent = tally(changed.filter((name) => options.includes(name)).length);
    for (const { options, box } of this.#presets)
      box.checked = Object.entries(options).every(([name, value]) => values[name] === value);
    for (const watcher of this.#watchers) watcher({ names: this.#names, options: values });
    this.dispatchEvent(new Event("ruleschange"));
  }

  #checkSoon() {
    clearTimeout(this.#checkTimer);
    this.#checkTimer = setTimeout(() => this.#check(), TYPING_PAUSE_MS);
  }

  /** Shows any refusal beside its option, and returns that option's field. */
  async #check() {
    const asked = () => JSON.stringify([this.#names.length, this.changed()]);
    const before = asked();
    const refusal = this.#invalidInput() ?? (await this.#serversRefusal());
    if (asked() !== before) return undefined;
    for (const [name, { problem }] of this.#fields)
      setText(problem, name === refusal?.option ? refusal.message : "");
    return this.#fields.get(refusal?.option ?? "");
  }

  #invalidInput() {
    const input = this.querySelector("input:invalid");
    if (!(input instanceof HTMLInputElement)) return undefined;
    const option = input.closest("[data-option]")?.getAttribute("data-option");
    const { min, max } = input;
    return { option, message: msg("Give a whole number from {min} to {max}.", { min, max }) };
  }

  /** An outage is no refusal: starting the game reports it. */
  #serversRefusal() {
    return checkSetup(this.#entry.name, this.#names.length, this.changed()).then(
      () => undefined,
      (failure) => (failure instanceof OptionRefused ? failure : undefined),
    );
  }
}

/**
 * Opens every collapsed section that holds the element.
 *
 * @param {Element} element
 */
function unfold(element) {
  const section = element.parentElement?.closest("details");
  if (!section) return;
  section.open = true;
  unfold(section);
}

customElements.define("house-rules", HouseRules);
