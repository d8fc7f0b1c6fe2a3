/**
 * @import { Stop, Walkthrough } from "../contract.js"
 * @import { Finding } from "../findings.js"
 */

import { joined, msg, msgContext } from "../../shell/messages.js";
import { button, html, setAttributes } from "../../shell/ui/dom.js";
import { isKey, seatThatGained } from "../findings.js";
import { badge, percent, signed } from "../formatting.js";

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
    this.dataset.testid = "key-moments";
    const rows = findings.flatMap((finding, index) => {
      if (!isKey(finding)) return [];
      const made = button(html("span", { class: "number" }, `${index} `), () => goTo(index), {
        "data-testid": "key-moment",
      });
      made.append(...describe(stops[index], finding, names));
      this.buttons.set(index, made);
      const player = finding.choice?.grade ? stops[index].player : null;
      return [html("li", { "data-player": player }, made)];
    });
    const nothing = html(
      "p",
      {},
      msg("Nobody went wrong, and nothing swung the game at a stroke."),
    );
    this.append(
      html("header", {}, html("h2", {}, msg("Key moments")), rows.length ? filter(rows) : ""),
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
function describe({ player, played, lines }, finding, names) {
  const { choice, before, after } = finding;
  if (choice?.grade && played) {
    return [
      html("span", {}, badge(choice.grade), " ", html("bdi", {}, player ?? ""), " "),
      html("b", {}, signed(-(choice.loss ?? 0), 1)),
      html(
        "small",
        {},
        " ",
        msg("{played}. Better: {better}.", {
          played: played.label,
          better: choice.sketch?.label ?? "",
        }),
      ),
    ];
  }
  const gainer = seatThatGained(finding);
  return [
    html("span", {}, badge("turn"), " ", html("bdi", {}, names[gainer]), " "),
    html("b", {}, `${percent(before[gainer])} → ${percent(after[gainer])}`),
    html("small", {}, ` ${joined(lines.slice(0, 3))}`),
  ];
}

/** @param {HTMLElement[]} rows */
function filter(rows) {
  const erring = [...new Set(rows.flatMap((row) => row.dataset.player ?? []))];
  const select = html(
    "select",
    {
      "aria-label": msg("Which key moments"),
      hidden: erring.length === 0,
      "data-testid": "key-moments-filter",
    },
    new Option(msgContext("key moments", "All"), ""),
    ...erring.map((player) => new Option(msg("Mistakes by {player}", { player }), player)),
  );
  select.addEventListener("change", () => {
    for (const row of rows) row.hidden = select.value !== "" && row.dataset.player !== select.value;
  });
  return select;
}

customElements.define("key-moments", KeyMoments);
