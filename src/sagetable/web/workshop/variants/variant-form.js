/**
 * @import { GameEntry, Options } from "../../shell/contract.js"
 * @import { GameModule } from "../../shell/game-module.js"
 * @import { Variant } from "../contract.js"
 */
import { HouseRules } from "../../front/house-rules.js";
import { msg, msgContext } from "../../shell/messages.js";
import { field } from "../../shell/ui/components.js";
import { html, times } from "../../shell/ui/dom.js";
import { segmented } from "../../shell/ui/segmented.js";
import { LONGEST_NAME } from "./store.js";

const LONGEST_NOTE = 500;

/** The fields of a variant, in two parts that the page lays out. */
export class VariantForm {
  #game;
  #players;
  #name = html("input", { maxlength: LONGEST_NAME, dir: "auto", "data-testid": "variant-name" });
  #note = html("textarea", {
    rows: 2,
    maxlength: LONGEST_NOTE,
    dir: "auto",
    placeholder: msg("What is it meant to do?"),
    "data-testid": "variant-note",
  });

  /**
   * @param {GameEntry} entry
   * @param {GameModule} game
   * @param {Variant} variant
   * @param {() => void} onChange
   */
  constructor(entry, game, variant, onChange) {
    this.#game = entry.name;
    this.#players = variant.players;
    this.#name.value = variant.name;
    this.#note.value = variant.note ?? "";
    this.rules = new HouseRules(entry, game, /** @type {Options} */ (variant.options));
    this.#showRules();
    this.rules.querySelector(":scope > details")?.setAttribute("open", "");
    const group = { id: "variant-players", label: msgContext("how many", "Players") };
    const count = segmented(group, entry.players, variant.players, (players) => {
      this.#players = players;
      this.#showRules();
    });
    this.about = html(
      "div",
      { class: "variant-about" },
      field(msg("Name"), this.#name),
      field(msg("Note"), this.#note),
    );
    this.editor = html(
      "div",
      { class: "setup panel variant-rules" },
      html("div", { class: "field" }, html("span", {}, group.label), count),
      this.rules,
    );
    this.about.addEventListener("input", onChange);
    this.rules.addEventListener("ruleschange", () => {
      this.#suggestName();
      onChange();
    });
    this.#suggestName();
  }

  /** @returns {Variant} As it stands. The name is empty if none is typed. */
  typed() {
    const [name, note] = [this.#name.value.trim(), this.#note.value.trim()];
    return { name, note, game: this.#game, players: this.#players, options: this.rules.changed() };
  }

  /** @returns {Variant} */
  named() {
    const variant = this.typed();
    return { ...variant, name: variant.name || this.#name.placeholder };
  }

  /** @param {Variant} variant Its name and note take the place of those typed. */
  rename({ name, note }) {
    this.#name.value = name;
    this.#note.value = note ?? "";
  }

  #showRules() {
    this.rules.showFor(
      times(this.#players, (seat) => msg("Player {number}", { number: seat + 1 })),
    );
  }

  #suggestName() {
    const isChanged = Object.keys(this.rules.changed()).length > 0;
    this.#name.placeholder = isChanged ? msg("My variant") : msg("Standard rules");
  }
}
