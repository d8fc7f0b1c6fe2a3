/**
 * @import { Stop, Walkthrough } from "./contract.js"
 * @import { Finding } from "./findings.js"
 */
import { button, html, setAttributes } from "../shell/dom.js";
import { isKey, seatThatGained } from "./findings.js";
import { badge, percent, signed } from "./words.js";

/** The turning points, and each mistake beside the better move. */
export class KeyMoments extends HTMLElement {
  /** @type {Map<number, HTMLButtonElement>} By stop. */
  buttons = new Map();

  /**
   * @param {Walkthrough} walkthrough
   * @param {Finding[]} findings
   * @param {(index: number) => void} goTo
   */
  constructor({ names, stops }, findings, goTo) {
    super();
    const rows = findings.flatMap((finding, index) => {
      if (!isKey(finding)) return [];
      const made = button(html("span", { class: "number" }, `${index} `), () => goTo(index));
      made.append(...describe(stops[index], finding, names));
      this.buttons.set(index, made);
      const seat = finding.choice?.grade ? stops[index].seat : null;
      return [html("li", { "data-seat": seat }, made)];
    });
    const nothing = html("p", {}, "Nobody went wrong, and nothing swung the game at a stroke.");
    this.append(
      html("header", {}, html("h2", {}, "Key moments"), rows.length ? filter(names, rows) : ""),
      rows.length ? html("ol", {}, ...rows) : nothing,
    );
  }

  /** @param {number} index */
  show(index) {
    for (const [stop, made] of this.buttons) {
      setAttributes(made, { "aria-current": stop === index && "step" });
    }
  }
}

/**
 * @param {Stop} stop
 * @param {Finding} finding
 * @param {string[]} names
 */
function describe({ seat, played, lines }, finding, names) {
  const { choice, before, after } = finding;
  if (choice?.grade && played) {
    return [
      html("span", {}, badge(choice.grade), " ", html("bdi", {}, names[seat ?? 0]), " "),
      html("b", {}, signed(-(choice.loss ?? 0), 1)),
      html("small", {}, ` ${played.label}. Better: ${choice.sketch?.label}.`),
    ];
  }
  const gainer = seatThatGained(finding);
  return [
    html("span", {}, badge("turn"), " ", html("bdi", {}, names[gainer]), " "),
    html("b", {}, `${percent(before[gainer])} → ${percent(after[gainer])}`),
    html("small", {}, ` ${lines.slice(0, 3).join(" ")}`),
  ];
}

/**
 * @param {string[]} names
 * @param {HTMLElement[]} rows
 */
function filter(names, rows) {
  const erring = [...names.keys()].filter((seat) =>
    rows.some((row) => row.dataset.seat === String(seat)),
  );
  const select = html(
    "select",
    { "aria-label": "Which key moments", hidden: erring.length === 0 },
    new Option("All", ""),
    ...erring.map((seat) => new Option(`${names[seat]}'s mistakes`, String(seat))),
  );
  select.addEventListener("change", () => {
    for (const row of rows) row.hidden = select.value !== "" && row.dataset.seat !== select.value;
  });
  return select;
}

customElements.define("key-moments", KeyMoments);
