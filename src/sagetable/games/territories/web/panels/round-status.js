/** @import { RuleDetails, View } from "../contract.js" */
import { msg, msgContext } from "../../../../web/shell/messages.js";
import { html } from "../../../../web/shell/ui/dom.js";
import { shortOrFull } from "./short-or-full.js";

/** @type {Record<string, string>} */
const PHASES = {
  "set-up": msg("Set-up"),
  order: msg("Throw-off"),
  refill: msg("Drawing"),
  event: msgContext("phase", "Event"),
  underdogs: msg("Underdogs"),
  declarations: msg("Declaring"),
  turns: msg("Turns"),
  end: msg("The end"),
};

/**
 * @typedef {{short: string, full: string}} Value
 * @type {{id: string, name: string, read: (view: View, rules: RuleDetails) => Value}[]}
 */
const FACTS = [
  {
    id: "next-event",
    name: msg("Event"),
    read: (view, rules) => when(view.next_event_round, rules.event_every, view),
  },
  {
    id: "next-underdogs",
    name: msg("Underdogs"),
    read: (view, rules) => when(view.next_underdog_round, rules.underdogs_every, view),
  },
  { id: "deck-size", name: msg("Deck"), read: (view) => unabridged(String(view.undrawn)) },
  {
    id: "reshuffles",
    name: msg("Reshuffles"),
    read: (view) => unabridged(String(view.reshuffles)),
  },
];

/**
 * @param {number | null} round
 * @param {number} period
 * @param {View} view
 */
function when(round, period, view) {
  if (!period) return unabridged(msgContext("round", "never"));
  if (round === null) return unabridged(msgContext("round", "none"));
  if (round === view.round) return unabridged(msgContext("round", "now"));
  // Translators: short for "round 8", on a phone.
  const short = msg("R{round}", { round });
  return { short, full: msg("round {round}", { round }) };
}

/** @param {string} text */
function unabridged(text) {
  return { short: text, full: text };
}

/** @param {View} view */
function roundNumbers(view) {
  return { round: Math.max(view.round, 1), last: view.last_round };
}

/**
 * What the panel shows, as sentences for a screen reader.
 *
 * @param {View} view
 * @param {RuleDetails} rules
 */
export function describeRound(view, rules) {
  return [
    msg("Round {round} of {last}: {phase}.", { ...roundNumbers(view), phase: PHASES[view.phase] }),
    FACTS.map(({ name, read }) =>
      msg("{name}: {value}.", { name, value: read(view, rules).full }),
    ).join(" "),
  ];
}

/** The round and its phase, when the next event and underdog round are, and the deck's size. */
export class RoundStatus extends HTMLElement {
  #round = html("b", { "data-testid": "round" });
  #phase = html("span", { "data-testid": "phase" });
  #facts = FACTS.map((fact) => ({ ...fact, value: html("dd", { "data-testid": fact.id }) }));

  constructor() {
    super();
    this.className = "panel";
    this.dataset.testid = "round-status";
    const facts = this.#facts.map(({ name, value }) =>
      html("div", {}, html("dt", {}, name), value),
    );
    this.append(html("p", {}, this.#round, this.#phase), html("dl", {}, ...facts));
  }

  /**
   * @param {View} view
   * @param {RuleDetails} rules
   */
  show(view, rules) {
    const numbers = roundNumbers(view);
    this.dataset.round = String(numbers.round);
    this.#round.textContent = msg("Round {round}/{last}", numbers);
    this.#phase.textContent = PHASES[view.phase];
    for (const { read, value } of this.#facts) {
      const { short, full } = read(view, rules);
      value.replaceChildren(...shortOrFull([short], full));
    }
  }
}

customElements.define("territories-round-status", RoundStatus);
