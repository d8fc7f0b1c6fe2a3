/**
 * @import { GameEntry, Options } from "../shell/contract.js"
 * @import { GameModule } from "../shell/game-module.js"
 * @import { CompanionSetup } from "./store.js"
 */
import { HouseRules } from "../front/house-rules.js";
import { OptionRefused } from "../shell/api.js";
import { msg, msgContext } from "../shell/messages.js";
import { LONGEST_NAME } from "../shell/table-text.js";
import { asyncForm } from "../shell/ui/async-actions.js";
import { field, timerSelect } from "../shell/ui/components.js";
import { html, times } from "../shell/ui/dom.js";
import { segmented } from "../shell/ui/segmented.js";
import { savedVariants } from "../workshop/variants/store.js";
import { namesOrNumbers } from "./store.js";

const LONGEST_LIMIT = 600; // seconds; the longer ones are for games by post

/** Asks who is playing, and by which rules. */
export class SetupForm {
  #entry;
  #game;
  #names;
  #players = 0;
  #count = html("div", { class: "field" });
  #seats = html("div", { class: "seats" });
  #rules;

  /**
   * @param {GameEntry} entry
   * @param {GameModule} game
   * @param {CompanionSetup | null} last
   * @param {(setup: CompanionSetup) => Promise<void>} start
   */
  constructor(entry, game, last, start) {
    this.#entry = entry;
    this.#game = game;
    this.#names = times(Math.max(...entry.players), (seat) => this.#nameInput(seat, last));
    this.#rules = new HouseRules(entry, game, last?.options ?? {});
    this.#seat(entry.players.find((each) => each === last?.names.length) ?? entry.players[0]);
    const timer = timerSelect(last?.timeLimit ?? null);
    for (const option of [...timer.options]) {
      if (Number(option.value) > LONGEST_LIMIT) option.remove();
    }
    const submit = async () => {
      const [names, options] = [this.#typed(), this.#rules.changed()];
      await start({ names, options, timeLimit: Number(timer.value) || null }).catch((failure) => {
        if (failure instanceof OptionRefused) this.#rules.showRefusal();
        throw failure;
      });
    };
    this.element = asyncForm(
      { class: "setup", "data-testid": "companion-setup" },
      submit,
      this.#variantField(),
      this.#count,
      html("small", {}, msg("Name the players clockwise round the table.")),
      this.#seats,
      field(msg("Timer"), timer),
      this.#rules,
      html("button", { class: "primary", "data-testid": "start-game" }, msg("Start game")),
    );
  }

  /**
   * @param {number} seat
   * @param {CompanionSetup | null} last
   */
  #nameInput(seat, last) {
    const label = msg("Player {number}", { number: seat + 1 });
    const input = html("input", {
      value: last?.names[seat] ?? "",
      maxlength: LONGEST_NAME,
      dir: "auto",
      placeholder: label,
      "aria-label": label,
      "data-testid": `name-${seat}`,
    });
    input.addEventListener("input", () => this.#rules.showFor(namesOrNumbers(this.#typed())));
    return input;
  }

  #typed() {
    return this.#names.slice(0, this.#players).map((input) => input.value.trim());
  }

  /** @param {number} players */
  #seat(players) {
    const group = { id: "players", label: msgContext("how many", "Players") };
    const count = segmented(group, this.#entry.players, players, (each) => this.#showSeats(each));
    this.#count.replaceChildren(html("span", {}, group.label), count);
    this.#showSeats(players);
  }

  /** @param {number} players */
  #showSeats(players) {
    this.#players = players;
    this.#seats.replaceChildren(...this.#names.slice(0, players));
    this.#rules.showFor(namesOrNumbers(this.#typed()));
  }

  /** Choosing a variant fills in its number of players and its house rules. */
  #variantField() {
    const variants = savedVariants().filter(({ game }) => game === this.#entry.name);
    if (!variants.length) return "";
    const select = html(
      "select",
      { "data-testid": "variant" },
      new Option("—", ""),
      ...variants.map(({ name, id }) => new Option(name, id)),
    );
    select.addEventListener("change", () => {
      const variant = variants.find(({ id }) => id === select.value);
      const options = /** @type {Options} */ (variant?.options ?? {});
      const rules = new HouseRules(this.#entry, this.#game, options);
      this.#rules.replaceWith(rules);
      this.#rules = rules;
      this.#seat(variant?.players ?? this.#players);
    });
    return field(msg("Variant"), select);
  }
}
