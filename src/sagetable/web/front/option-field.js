/**
 * @import { OptionValue } from "../shell/contract.js"
 * @import { GameModule, OptionEditing } from "../shell/game-module.js"
 */
import { msg } from "../shell/messages.js";
import { field } from "../shell/ui/components.js";
import { html, withTestId } from "../shell/ui/dom.js";

/**
 * One house rule: its label, its control, its help, and a line for a refusal.
 *
 * @param {OptionEditing} editing
 * @param {GameModule["optionEditors"]} editors
 */
export function optionField(editing, editors) {
  const { option, players, value } = editing;
  const help = html("small", { id: `help-${option.name}` });
  const problem = html("p", {
    id: `problem-${option.name}`,
    class: "problem",
    role: "alert",
    "data-testid": "option-problem",
  });
  /** @param {OptionValue} chosen */
  const explain = (chosen) => {
    const usual = option.defaults[players];
    const reminder = option.kind === "number" && chosen !== usual;
    help.textContent = option.choices?.find((each) => each.value === chosen)?.help ?? option.help;
    if (reminder) help.append(" ", msg("Usually {number}.", { number: String(usual) }));
  };
  /** @param {OptionValue} chosen */
  const onChange = (chosen) => {
    explain(chosen);
    editing.onChange(chosen);
  };
  explain(value);
  const testId = `option-${option.name.replaceAll("_", "-")}`;
  const attributes = { class: "rule", "data-option": option.name };
  const editor = editors?.[option.kind];
  if (editor) {
    const element = html(
      "fieldset",
      { ...attributes, "data-testid": testId },
      html("legend", {}, option.label),
      help,
      editor({ ...editing, option: /** @type {never} */ (option), onChange }),
      problem,
    );
    return { element, problem };
  }
  const control = withTestId(testId, controlFor({ ...editing, onChange }));
  control.name = option.name;
  control.setAttribute("aria-describedby", `${help.id} ${problem.id}`);
  const label = field(option.label, control);
  return { element: html("div", attributes, label, help, problem), problem };
}

/** @param {OptionEditing} editing */
function controlFor({ option, players, value, onChange }) {
  const { choices, max } = option;
  if (!choices) {
    const min = option.min_by_players?.[players] ?? option.min;
    const input = html("input", { type: "number", required: true, min, max, value });
    // Report invalid numbers too, or the form would submit a value that is not the one shown.
    input.addEventListener("input", () => onChange(input.valueAsNumber));
    return input;
  }
  const items = choices.map((choice) =>
    html("option", { value: String(choice.value), selected: choice.value === value }, choice.label),
  );
  const select = html("select", {}, ...items);
  select.addEventListener("change", () => onChange(choices[select.selectedIndex].value));
  return select;
}
