/**
 * @import { RuleNumber } from "../../shell/contract.js"
 * @import { Chart, PeoplesGames, StudyView, Variant } from "../contract.js"
 */
import { goTo } from "../../shell/addresses.js";
import {
  LONG_TIMEOUT,
  NotFound,
  reasonFor,
  request,
  requestRaw,
  retryWhileUnavailable,
} from "../../shell/api.js";
import { botLabel } from "../../shell/bots.js";
import { msg, msgPlural } from "../../shell/messages.js";
import { transport } from "../../shell/transport.js";
import { asyncHandler, confirmThen, problemLine } from "../../shell/ui/async-actions.js";
import { errorPage } from "../../shell/ui/components.js";
import { button, html, setText } from "../../shell/ui/dom.js";
import { download } from "../../shell/ui/download.js";
import { showInFrame } from "../frame.js";
import { variantPath } from "../variants/format.js";
import { changedRules, fetchPreview } from "../variants/preview.js";
import { shortened } from "../variants/store.js";
import { barChart } from "./bar-chart.js";
import { countText, stepText } from "./progress.js";
import { sweepChart } from "./sweep-chart.js";
import { oddGames, peopleNote, verdictPanel } from "./verdict.js";

const POLL_MS = 1000;
const IDLE_POLL_MS = 5000;

/** Follows a study while it runs, and then shows what it found. */
export class StudyPage extends HTMLElement {
  #path;
  /** @type {StudyView | undefined} */
  #study;
  /** @type {PeoplesGames[]} */
  #people = [];
  /** @type {RuleNumber[]} As the variant has them. */
  #numbers = [];
  #drawn = "";
  #timer = 0;
  #requests = 0;
  #step = html("p", { role: "status", "data-testid": "study-step" });
  #bar = html("progress", { "aria-label": msg("Games played") });
  #count = html("small", { "data-testid": "study-count" });
  #outage = html("p", { class: "problem", role: "alert", "data-testid": "study-outage" });
  #problem = problemLine();
  #toggle = button(
    "",
    asyncHandler(() => this.#stopOrCarryOn(), this.#problem),
  );
  #progress = html(
    "section",
    { class: "panel study-progress" },
    this.#step,
    this.#bar,
    this.#count,
    this.#toggle,
  );
  #results = html("div", { class: "study-results" });
  #detailCharts = html("div", { class: "charts" });
  #details = html(
    "details",
    {},
    html("summary", { "data-testid": "more-figures" }, msg("More figures")),
    this.#detailCharts,
  );
  #exports = html("div", { class: "buttons" });

  /** @param {string} id */
  constructor(id) {
    super();
    this.#path = `/page/studies/${id}`;
  }

  connectedCallback() {
    this.#refresh();
  }

  disconnectedCallback() {
    clearTimeout(this.#timer);
  }

  async #refresh() {
    clearTimeout(this.#timer);
    const number = ++this.#requests;
    let delay = POLL_MS;
    const isWanted = () => this.isConnected && number === this.#requests;
    try {
      const study = await request("GET", this.#path);
      if (!isWanted()) return;
      setText(this.#outage, "");
      this.#show(study);
      if (study.state === "done") return;
      if (study.state !== "running") delay = IDLE_POLL_MS; // another tab may carry it on
    } catch (failure) {
      if (!isWanted()) return;
      if (failure instanceof NotFound || transport().isStandalone) {
        this.classList.remove("workshop");
        return this.replaceChildren(errorPage(msg("This study did not open"), reasonFor(failure)));
      }
      if (!this.#outage.isConnected) showInFrame(this, this.#outage);
      setText(this.#outage, msg("{reason} Trying again…", { reason: reasonFor(failure) }));
    }
    this.#timer = setTimeout(() => this.#refresh(), delay);
  }

  /** @param {StudyView} study */
  #show(study) {
    const isFirst = !this.#study;
    this.#study = study;
    if (isFirst) this.#frame(study);
    const isRunning = study.state === "running";
    this.#progress.hidden = study.state === "done";
    setText(this.#step, study.state === "done" ? "" : stepText(study));
    this.#count.textContent = countText(study);
    Object.assign(this.#bar, { max: study.games, value: study.played });
    this.#toggle.hidden = !study.can_manage;
    this.#toggle.textContent = isRunning ? msg("Stop") : msg("Carry on");
    this.#toggle.dataset.testid = isRunning ? "stop-study" : "carry-on";
    this.#drawResults(study);
  }

  /** @param {StudyView} study */
  #frame(study) {
    document.title = `${study.title} · Sagetable`;
    const { players } = study.variants[0];
    const seats = msgPlural("{count} player", "{count} players", players);
    const kept = study.kept_days
      ? msgPlural(
          "This server keeps the study for {count} day.",
          "This server keeps the study for {count} days.",
          study.kept_days,
        )
      : "";
    showInFrame(
      this,
      html(
        "div",
        { class: "study-title" },
        html("h1", {}, study.title),
        html("small", {}, `${seats} · ${botLabel(study.bot)}`),
      ),
      this.#outage,
      this.#progress,
      this.#problem,
      this.#results,
      this.#details,
      html("div", { class: "charts" }, ...study.variants.map((each) => this.#variantPanel(each))),
      this.#exports,
      html("small", {}, kept),
    );
    if (study.question !== "sweep") this.#loadPeople();
  }

  async #loadPeople() {
    const ask = () => request("GET", `${this.#path}/people`, LONG_TIMEOUT);
    try {
      this.#people = (
        await retryWhileUnavailable(
          ask,
          () => this.isConnected,
          () => {},
        )
      ).people;
      if (this.#study) this.#drawResults(this.#study);
    } catch (failure) {
      const reason = reasonFor(failure);
      this.#problem.textContent = msg("People's games could not be shown. {reason}", { reason });
    }
  }

  /** @param {StudyView} study */
  #drawResults(study) {
    const { charts, sweep, verdict, variants, can_check_with_sage } = study;
    // Drawing it again for nothing would lose the focus, or a tap that is under way.
    const drawn = JSON.stringify([
      charts,
      sweep,
      verdict,
      can_check_with_sage,
      this.#people,
      this.#numbers,
    ]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const names = variants.map(({ name }) => name);
    const draw = (/** @type {Chart} */ chart) => barChart(chart, charts, names, this.#people);
    this.#results.replaceChildren(
      verdict ? verdictPanel(verdict, this.#nextSteps(study)) : "",
      sweep?.points.length ? sweepChart(sweep, this.#numbers) : "",
      charts.length && this.#people.length ? peopleNote(variants, this.#people) : "",
      html("div", { class: "charts" }, ...charts.filter((each) => !each.is_detail).map(draw)),
      oddGames(verdict?.odd_games ?? []),
    );
    this.#detailCharts.replaceChildren(...charts.filter((each) => each.is_detail).map(draw));
    this.#details.hidden = !this.#detailCharts.childElementCount;
    const remove = button(msg("Delete"), () => this.#askToDelete(), {
      "data-testid": "delete-study",
    });
    this.#exports.replaceChildren(
      verdict ? this.#export("report.html", msg("Save the report")) : "",
      verdict ? this.#export("games.csv", msg("Save every game as CSV")) : "",
      this.#export("study.toml", msg("Save the study file")),
      study.can_manage ? remove : "",
    );
  }

  /** @param {StudyView} study */
  #nextSteps({ sweep, variants, can_check_with_sage }) {
    const words = {
      question: msg("Check it with the Sage bot?"),
      consequence: msg(
        "Sage is the strongest bot, and by far the slowest. It plays a few hundred games, which can take half an hour and shows only large effects. You can leave this page meanwhile.",
      ),
      yes: msg("Run"),
    };
    const check = () => confirmThen(words, () => this.#act("check-with-sage"));
    const name = shortened(msg("Tuned {name}", { name: variants[0].name }));
    const picked = sweep?.pick && { ...variants[0], name, options: sweep.pick.options };
    return [
      picked ? this.#opener(picked, msg("Open the pick as a variant"), "open-pick") : "",
      can_check_with_sage
        ? button(msg("Check it with the Sage bot"), check, { "data-testid": "check-with-sage" })
        : "",
    ];
  }

  /** @param {Variant} variant */
  #variantPanel(variant) {
    const rules = html("div");
    fetchPreview(variant).then(
      (preview) => {
        rules.replaceChildren(changedRules(preview));
        if (this.#study?.question !== "sweep") return;
        this.#numbers = preview.numbers;
        this.#drawResults(this.#study);
      },
      (failure) => rules.replaceChildren(reasonFor(failure)),
    );
    return html(
      "section",
      { class: "panel", "data-testid": "studied-variant" },
      html("h2", {}, variant.name),
      variant.note ? html("p", { class: "note", dir: "auto" }, variant.note) : "",
      rules,
      html("div", {}, this.#opener(variant, msg("Open this variant"), "open-variant")),
    );
  }

  /**
   * @param {Variant} variant
   * @param {string} label
   * @param {string} testId
   */
  #opener(variant, label, testId) {
    const open = asyncHandler(async () => goTo(await variantPath(variant)));
    return button(label, open, { "data-testid": testId });
  }

  /**
   * @param {string} name
   * @param {string} label
   */
  #export(name, label) {
    // Fetched first, or the browser would save a refusal as the file.
    const save = asyncHandler(async () => {
      const response = await requestRaw("GET", `${this.#path}/files/${name}`, LONG_TIMEOUT);
      download(await response.blob(), name);
    });
    return button(label, save, { "data-testid": `export-${name.split(".")[1]}` });
  }

  #stopOrCarryOn() {
    return this.#act(this.#study?.state === "running" ? "stop" : "carry-on");
  }

  /** @param {string} action */
  async #act(action) {
    // Even if the answer is lost, the request may have arrived.
    await request("POST", `${this.#path}/${action}`).finally(() => this.#refresh());
  }

  #askToDelete() {
    const words = {
      question: msg("Delete this study?"),
      consequence: msg("Its games and its report are deleted. Your variants stay."),
      yes: msg("Delete"),
    };
    confirmThen(words, async () => {
      await request("DELETE", this.#path).catch((failure) => {
        if (!(failure instanceof NotFound)) throw failure;
      });
      goTo("/workshop", true);
    });
  }
}

customElements.define("study-page", StudyPage);
