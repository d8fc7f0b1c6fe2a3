/**
 * The part of the study form that says what a sweep aims for, and which values it tries.
 *
 * @import { RuleNumber, VariantPreview } from "../../shell/contract.js"
 * @import { SweptNumber } from "../contract.js"
 */
import { msg, msgContext } from "../../shell/messages.js";
import { field } from "../../shell/ui/components.js";
import { html, times } from "../../shell/ui/dom.js";

const MOST_VALUES = 15;

/** @type {Record<string, string>} */
const GOALS = {
  seats: msg("Equal seats"),
  length: msg("A length of game"),
  elements: msg("Equal elements"),
};

/** @param {VariantPreview} preview */
export function sweepFields({ goals, numbers, rules }) {
  const choices = goals.map((name) => new Option(GOALS[name] ?? name, name));
  const goal = html("select", { "data-testid": "sweep-goal" }, ...choices);
  const target = html("input", { type: "number", min: 1, required: true });
  const length = field(msg("Rounds, or turns in Sage Stones"), target);
  target.dataset.testid = "sweep-target";
  const follow = () => {
    length.hidden = target.disabled = goal.value !== "length";
  };
  goal.addEventListener("change", follow);
  follow();
  const isChanged = (/** @type {RuleNumber} */ { key }) =>
    rules.some((rule) => rule.name === key && rule.is_changed);
  const likely = numbers.find(isChanged) ?? numbers.find(({ value }) => value > 1) ?? numbers[0];
  const ranges = [
    rangeFields(1, msg("Number to try"), numbers, likely),
    rangeFields(2, msg("A second number"), numbers, null),
  ];
  const parts = ranges.flatMap((each) => each.elements);
  return {
    element: html("fieldset", { class: "setup" }, field(msg("Aim for"), goal), length, ...parts),
    read: () => ({
      goal: goal.value,
      ...(target.disabled ? {} : { target: target.valueAsNumber }),
      numbers: ranges.flatMap((each) => each.read()),
    }),
  };
}

/**
 * @param {number} place
 * @param {string} label
 * @param {RuleNumber[]} numbers
 * @param {RuleNumber | null} first Null if this one is optional.
 */
function rangeFields(place, label, numbers, first) {
  const options = numbers.map((each) => new Option(each.label, each.key, false, each === first));
  const none = first ? [] : [new Option(msgContext("second number", "None"), "")];
  const choice = html("select", { "data-testid": `sweep-number-${place}` }, ...none, ...options);
  const [from, to, step] = ["from", "to", "step"].map((name) =>
    html("input", { type: "number", required: true, "data-testid": `sweep-${name}-${place}` }),
  );
  const range = html(
    "fieldset",
    { class: "sweep-range", "aria-label": label },
    field(msg("From"), from),
    field(msg("To"), to),
    field(msg("In steps of"), step),
  );
  function suggest() {
    const number = numbers.find(({ key }) => key === choice.value);
    range.hidden = range.disabled = !number;
    if (!number) return;
    const { value, least, most } = number;
    const stride = Math.max(1, Math.round(value / 4));
    const stridesTo = (/** @type {number} */ room) => Math.min(2, Math.floor(room / stride));
    for (const end of [from, to]) Object.assign(end, { min: least, max: most });
    from.valueAsNumber = value - stride * stridesTo(value - least);
    to.valueAsNumber = value + stride * stridesTo(most - value);
    Object.assign(step, { min: 1, valueAsNumber: stride });
  }
  choice.addEventListener("change", suggest);
  suggest();

  /** @returns {SweptNumber[]} */
  function read() {
    if (range.disabled) return [];
    const [start, end, stride] = [from, to, step].map((input) => input.valueAsNumber);
    const count = Math.floor((end - start) / stride) + 1;
    if (count < 2 || count > MOST_VALUES) {
      const values = { rule: choice.selectedOptions[0].text, most: MOST_VALUES };
      throw new Error(
        msg("{rule}: choose a range and a step that give 2 to {most} values.", values),
      );
    }
    return [{ key: choice.value, values: times(count, (index) => start + index * stride) }];
  }
  return { elements: [field(label, choice), range], read };
}
