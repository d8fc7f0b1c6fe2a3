/** @import { Options } from "../shell/contract.js" */
import { html } from "../shell/dom.js";

/**
 * A link to the game's paper kit, for the form as it stands when the link is used.
 *
 * @param {string} game
 * @param {() => {names: string[], options: Options}} setup
 */
export function printAndPlay(game, setup) {
  const papers = [new Option("A4 paper", "a4"), new Option("Letter paper", "letter")];
  const paper = html("select", { "aria-label": "Paper" }, ...papers);
  const link = html("a", { class: "button", target: "_blank" }, "Open the PDF");
  function address() {
    const { names, options } = setup();
    const query = new URLSearchParams([
      ["paper", paper.value],
      ...names.map((name) => ["names", name]),
      ...Object.entries(options).map(([name, value]) => ["option", `${name}=${value}`]),
    ]);
    link.href = `/page/print/${game}.pdf?${query}`;
  }
  for (const type of ["pointerdown", "focus", "click"]) link.addEventListener(type, address);
  const details = html(
    "details",
    {},
    html("summary", {}, "Print and play"),
    html("small", {}, "A kit to cut out, at true scale, with these names and house rules."),
    html("div", { class: "buttons kit" }, paper, link),
  );
  details.addEventListener("toggle", address);
  return details;
}
