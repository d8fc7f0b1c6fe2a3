/**
 * @import { Advice } from "../help/contract.js"
 * @import { Bot } from "../shell/contract.js"
 * @import { GameModule } from "../shell/game-module.js"
 * @import { Report, Walkthrough } from "./contract.js"
 * @import { Finding } from "./findings.js"
 */

import { replaceHash } from "../shell/addresses.js";
import { msg } from "../shell/messages.js";
import { button, html } from "../shell/ui/dom.js";
import { HandOver } from "../table/panels/hand-over.js";
import { offerToPlayOn } from "./dialogs.js";
import { findingsFor } from "./findings.js";
import { Chart } from "./panels/chart.js";
import { commentary, markingsFor } from "./panels/commentary.js";
import { KeyMoments } from "./panels/key-moments.js";
import { mistakeLinks } from "./panels/mistake-links.js";
import { Progress } from "./panels/progress.js";
import { scorecard, smallPrint, summaryLine } from "./panels/scorecard.js";
import { Stepper } from "./panels/stepper.js";

const ADDRESS_DELAY_MS = 300; // browsers refuse a flood of changes, as from a drag along the chart

/** Steps through a game on the game's own surface, with the chart, commentary and scorecard. */
export class ReviewView {
  element = html("main", { "data-testid": "review-view" });
  #id;
  #walkthrough;
  #advice;
  #seats;
  #index = 0;
  #summaryLine = msg("The sage is studying it for luck and mistakes.");
  /** @type {Finding[]} */
  #findings = [];
  /** @type {KeyMoments | undefined} */
  #moments;
  #surface;
  #chart;
  #stepper;
  #playOn;
  #commentary = html("div", {
    "aria-live": "polite",
    "aria-atomic": "true",
    tabindex: 0,
    "data-testid": "commentary",
  });
  #summary = html("div", { class: "summary panel", tabindex: 0, "data-testid": "review-summary" });
  #status = html("p", { class: "visually-hidden", role: "status", "data-testid": "review-status" });
  #addressTimer = 0;

  /**
   * @param {string} id
   * @param {Walkthrough} walkthrough
   * @param {{game: GameModule, advice: Advice, bots: Bot[]}} parts
   */
  constructor(id, walkthrough, { game, advice, bots }) {
    const { names, stops } = walkthrough;
    this.#id = id;
    this.#walkthrough = walkthrough;
    this.#advice = advice;
    const flags = {
      bot: null,
      remote: false,
      open: false,
      mine: false,
      person: true,
      resigned: false,
      person_id: null,
      removed: false,
      player: null,
    };
    this.#seats = names.map((name) => ({ name, ...flags }));
    this.#surface = game.createSurface(stops[0].view, {
      ruleDetails: walkthrough.rule_details,
      caption: html("span"),
      handOver: new HandOver(() => {}),
      hint: (text) => this.#status.replaceChildren(text ?? ""),
      // It is never offered a prompt.
      act: async () => null,
      preview: async () => null,
    });
    this.#surface.classList.add("surface");
    for (const [seat, colour] of advice.seatColours?.(stops[0].view).entries() ?? []) {
      this.element.style.setProperty(`--seat-${seat}`, `var(--chart-colour-${colour})`);
    }
    this.#chart = new Chart(names, stops, (index) => this.goTo(index));
    this.#stepper = new Stepper(stops.length - 1, (index) => this.goTo(index));
    const playOn = () => offerToPlayOn(id, walkthrough, stops[this.#index], bots);
    this.#playOn = button(msg("Play on from here"), playOn, { "data-testid": "play-on" });
    this.#summary.append(
      new Progress(id, (report) => this.#showReport(report)),
      smallPrint(walkthrough),
    );
    const card = html("div", { class: "commentary panel" }, this.#commentary, this.#playOn);
    const column = html("div", { class: "verdicts" }, card, this.#summary);
    this.element.append(this.#stepper, this.#chart, column, this.#surface, this.#status);
  }

  /** The index of the stop on show. */
  get index() {
    return this.#index;
  }

  /** @param {number} wanted */
  goTo(wanted) {
    const { stops, winner, resigned } = this.#walkthrough;
    const index = Math.min(wanted, stops.length - 1);
    const [stop, finding] = [stops[index], this.#findings[index]];
    this.#index = index;
    this.element.dataset.at = String(index);
    this.#surface.show(stop.view, this.#seats);
    this.#advice.mark(this.#surface, stop.view, markingsFor(stop, finding));
    this.#commentary.replaceChildren(
      ...commentary(this.#walkthrough, index, finding, this.#summaryLine),
    );
    this.#playOn.disabled =
      winner !== null && resigned === null && stop.shown === stops.at(-1)?.last;
    for (const part of [this.#chart, this.#stepper, this.#moments]) part?.show(index);
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => {
      if (this.element.isConnected) replaceHash(index ? `#at=${index}` : "");
    }, ADDRESS_DELAY_MS);
  }

  /** @param {Report} report */
  #showReport(report) {
    this.#findings = findingsFor(this.#walkthrough.stops, report);
    this.#moments = new KeyMoments(this.#walkthrough, this.#findings, (index) => {
      this.goTo(index);
      scrollTo(0, 0); // on a phone, the table is above the list
    });
    this.#stepper.keyMoments = [...this.#moments.buttons.keys()];
    this.#summaryLine = summaryLine(report);
    this.#chart.draw(this.#findings);
    this.#summary.firstChild?.replaceWith(
      scorecard(report),
      mistakeLinks(this.#walkthrough.game, this.#id, report),
      this.#moments,
    );
    this.#status.textContent = msg("The review is ready.");
    this.goTo(this.#index);
  }
}
