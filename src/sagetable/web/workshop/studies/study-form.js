/**
 * The dialog that asks a question about a variant, and starts its study.
 *
 * @import { Question, StudyAccess, Variant } from "../contract.js"
 */
import { goTo } from "../../shell/addresses.js";
import { request } from "../../shell/api.js";
import { botLabel } from "../../shell/bots.js";
import { randomHex } from "../../shell/browser-key.js";
import { msg } from "../../shell/messages.js";
import { asyncForm } from "../../shell/ui/async-actions.js";
import { field, openDialog } from "../../shell/ui/components.js";
import { html, withTestId } from "../../shell/ui/dom.js";
import { fetchPreview } from "../variants/preview.js";
import { sweepFields } from "./sweep-fields.js";

/** @type {Record<Question, [question: string, help: string, margin: string]>} */
const QUESTIONS = {
  change: [
    msg("What does this change do?"),
    msg("Seats, length, comebacks, endings and skill, against other rules."),
    "1",
  ],
  strength: [
    msg("What is each element, skill and card worth?"),
    msg("One seat plays without each, and they are ranked by the wins that it loses."),
    "2",
  ],
  sweep: [
    msg("What value would make it fair?"),
    msg("Tries one or two numbers, and confirms the best on fresh games."),
    "2",
  ],
};

/**
 * @param {Variant} variant
 * @param {Variant[]} baselines What it can be compared with.
 */
export async function openStudyForm(variant, baselines) {
  /** @type {Promise<StudyAccess>} */
  const asking = request("GET", "/page/studies");
  const [access, preview] = await Promise.all([asking, fetchPreview(variant)]);
  const title = msg("Study “{name}”", { name: variant.name });
  if (access.refusal) {
    withTestId("study-refused", openDialog(title, html("p", {}, access.refusal)));
    return;
  }
  const baseline = select(
    "study-baseline",
    baselines.map(({ name }, index) => [name, String(index)]),
  );
  const bot = select(
    "study-bot",
    access.bots.map((level) => [botLabel(level), level]),
  );
  const margin = select("study-margin", [
    [msg("Rough: ±5 points"), "5"],
    [msg("Good: ±2 points"), "2"],
    [msg("Fine: ±1 point"), "1"],
  ]);
  const slowBot = html(
    "small",
    {},
    msg("Sage thinks hard, so even a rough study can take an hour."),
  );
  const sweep = sweepFields(preview);
  const against = field(msg("Against"), baseline);
  /** @type {Question[]} */
  const offered = preview.has_handicaps ? ["change", "strength", "sweep"] : ["change", "sweep"];
  const isChanged = JSON.stringify(variant.options) !== JSON.stringify(baselines[0].options);
  let question = offered[isChanged ? 0 : 1];

  let isMarginChosen = false;
  margin.addEventListener("change", () => {
    isMarginChosen = true;
  });

  function follow() {
    against.hidden = question !== "change";
    sweep.element.hidden = sweep.element.disabled = question !== "sweep";
    slowBot.hidden = bot.value !== "sage";
    if (!isMarginChosen) margin.value = bot.value === "sage" ? "5" : QUESTIONS[question][2];
  }

  // The same form sent twice, as after a lost answer, makes one study.
  let key = randomHex(8);
  async function run() {
    const asked = {
      change: () => ({ baseline: baselines[baseline.selectedIndex] }),
      strength: () => ({}),
      sweep: sweep.read,
    }[question]();
    const body = { key, question, variant, bot: bot.value, margin: Number(margin.value), ...asked };
    const { id } = await request("POST", "/page/studies", { body });
    if (form.isConnected) goTo(`/study/${id}`);
  }

  const choices = offered.map((name) =>
    questionChoice(name, name === question, () => {
      question = name;
      follow();
    }),
  );
  const form = asyncForm(
    { class: "setup study-form", "data-testid": "study-form" },
    run,
    html(
      "div",
      { class: "questions", role: "radiogroup", "aria-label": msg("Question") },
      ...choices,
    ),
    against,
    sweep.element,
    field(msg("Played by"), bot),
    slowBot,
    field(msg("Margin of error"), margin),
    html("small", {}, msg("Good takes 6 times as many games as Rough, and Fine 25 times.")),
  );
  form.append(html("button", { class: "primary", "data-testid": "run-study" }, msg("Run")));
  form.addEventListener("change", () => {
    key = randomHex(8);
  });
  bot.value = "adept";
  bot.addEventListener("change", follow);
  follow();
  withTestId("study-dialog", openDialog(title, form));
}

/**
 * @param {Question} name
 * @param {boolean} checked
 * @param {() => void} onChoose
 */
function questionChoice(name, checked, onChoose) {
  const [question, help] = QUESTIONS[name];
  const radio = html("input", { type: "radio", name: "question", checked });
  withTestId(`question-${name}`, radio).addEventListener("change", onChoose);
  return html("label", {}, radio, html("b", {}, question), html("small", {}, help));
}

/**
 * @param {string} testId
 * @param {string[][]} choices Each a label and a value.
 */
function select(testId, choices) {
  const options = choices.map(([label, value]) => new Option(label, value));
  return html("select", { "data-testid": testId }, ...options);
}
