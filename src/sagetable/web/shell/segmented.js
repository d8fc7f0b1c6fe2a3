import { html } from "./dom.js";

/**
 * A row of numbers of which one is chosen.
 *
 * @param {string} label Unique on the page.
 * @param {number[]} values
 * @param {number | null} chosen
 * @param {(value: number) => void} onChoose
 */
export function segmented(label, values, chosen, onChoose) {
  const choices = values.map((value) => {
    const radio = html("input", { type: "radio", name: label, checked: value === chosen });
    radio.addEventListener("change", () => onChoose(value));
    return html("label", {}, radio, String(value));
  });
  return html("div", { class: "segmented", role: "radiogroup", "aria-label": label }, ...choices);
}
