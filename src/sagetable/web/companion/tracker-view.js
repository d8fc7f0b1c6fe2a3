/**
 * @import { Guidance } from "../shell/contract.js"
 * @import { Pictures } from "./companion-page.js"
 * @import { TrackedGame } from "./store.js"
 */
import { ruleChip } from "../rulebook/links.js";
import { joined, msg } from "../shell/messages.js";
import { problemLine } from "../shell/ui/async-actions.js";
import { button, html, offerFocus } from "../shell/ui/dom.js";
import { Timer } from "./timer.js";
import { choiceRows, lineItems, stageItems, standingItems } from "./views.js";

/**
 * @typedef {object} Controls
 * @property {(entry: string) => void} choose
 * @property {(count: number) => void} keep Drops all but the first so many entries.
 * @property {() => void} undo
 * @property {() => void} restartTimer
 * @property {() => void} newGame
 */

/** The screen of a game that is being followed. It keeps nothing but what it was last given. */
export class TrackerView {
  #game;
  #pictures;
  #controls;
  #timer;
  #heading = html("h1", { "data-testid": "round" });
  #stages = html("ol", { class: "stages" });
  #news = html("ol", { class: "lines", "data-testid": "news" });
  #asked = html("div", { class: "asked" });
  #told = html("div", { class: "told", tabindex: -1 }, this.#news, this.#asked);
  #choices = html("div", { class: "answers", "data-testid": "choices" });
  #step = html("section", { class: "panel step", "data-testid": "step" });
  #tools = html("div", { class: "toolbar" });
  #standings = html("ol", { class: "standings" });
  #reminders = html("small", { "data-testid": "reminders" });
  #log = html("ol", { class: "lines", "data-testid": "log-lines" });
  #rules = html("div");
  problem = problemLine();

  /**
   * @param {string} game
   * @param {Pictures} pictures
   * @param {Controls} controls
   */
  constructor(game, pictures, controls) {
    this.#game = game;
    this.#pictures = pictures;
    this.#controls = controls;
    this.#timer = new Timer(controls.restartTimer);
    this.#step.append(this.#told, this.#timer.element, this.#choices, this.problem);
    const log = html(
      "details",
      {},
      html("summary", { "data-testid": "log" }, msg("Log")),
      this.#log,
    );
    const newGame = button(msg("New game"), controls.newGame, { "data-testid": "new-game" });
    const side = [this.#standings, this.#reminders, this.#rules, log, newGame];
    this.element = html(
      "div",
      { class: "tracker", "data-testid": "tracker" },
      html("div", { class: "round" }, this.#heading, this.#stages),
      this.#step,
      html("section", { class: "panel side" }, ...side),
      this.#tools,
    );
  }

  /**
   * @param {Guidance} guidance
   * @param {TrackedGame} tracked
   */
  draw(guidance, { entries, timeLimit, since, replaced }) {
    const { question, is_trial, house_rules } = guidance;
    this.#heading.textContent = is_trial ? msg("What happens now?") : guidance.heading;
    this.#stages.replaceChildren(...(is_trial ? [] : stageItems(guidance)));
    this.element.classList.toggle("trial", is_trial);
    this.element.dataset.entries = String(entries.length);
    this.#step.dataset.kind = question?.kind ?? "over";
    this.#news.replaceChildren(...lineItems(this.#game, guidance.news));
    this.#drawQuestion(guidance);
    this.#timer.show(timeLimit && question?.is_timed ? since + 1000 * timeLimit : null);
    this.#drawTools(guidance, Boolean(entries.length || replaced));
    this.#standings.replaceChildren(...standingItems(guidance, this.#pictures));
    this.#reminders.textContent = joined(guidance.reminders);
    this.#log.replaceChildren(...lineItems(this.#game, guidance.log).reverse());
    const rules = html("ul", { class: "bullets" }, ...house_rules.map((it) => html("li", {}, it)));
    const summary = html("summary", { "data-testid": "rules-in-force" }, msg("House rules"));
    this.#rules.replaceChildren(html("details", {}, summary, rules));
    this.#rules.hidden = !house_rules.length;
    // A screen reader reads on from here, and Tab reaches the answers.
    offerFocus(this.#told, this.#step);
    if (this.#step.getBoundingClientRect().top < 0) scrollTo(0, 0);
    this.#asked.scrollIntoView({ block: "nearest" });
  }

  stop() {
    this.#timer.show(null);
  }

  /** @param {Guidance} guidance */
  #drawQuestion(guidance) {
    const { question } = guidance;
    const chip = question?.rule ? ruleChip(this.#game, question.rule) : "";
    this.#asked.replaceChildren(
      html(
        "h2",
        { "data-testid": "question" },
        question?.text ?? msg("The game is over."),
        " ",
        chip,
      ),
      ...(question?.notes ?? []).map((note) => html("p", {}, note)),
    );
    this.#choices.replaceChildren(...choiceRows(guidance, this.#pictures, this.#controls.choose));
    if (!question) this.#choices.append(button(msg("New game"), this.#controls.newGame));
  }

  /**
   * @param {Guidance} guidance
   * @param {boolean} canUndo
   */
  #drawTools({ question, cancel_to, is_trial }, canUndo) {
    const { choose, keep } = this.#controls;
    const wasOnUndo = this.#tools.firstElementChild?.matches(":focus");
    const undo = button(msg("Undo"), this.#controls.undo, {
      disabled: !canUndo,
      "data-testid": "undo",
    });
    const asides = (question?.asides ?? []).map(({ entry, label }) =>
      button(label, () => choose(entry), { "data-entry": entry }),
    );
    this.#tools.replaceChildren(undo, ...asides);
    if (cancel_to !== null) {
      const label = is_trial ? msg("Close") : msg("Cancel");
      this.#tools.append(button(label, () => keep(cancel_to), { "data-testid": "cancel" }));
    }
    if (wasOnUndo) undo.focus({ preventScroll: true });
  }
}
