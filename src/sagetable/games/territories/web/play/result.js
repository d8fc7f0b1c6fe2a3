import { msg, msgPlural } from "../../../../web/shell/messages.js";
import { html } from "../../../../web/shell/ui/dom.js";
import { clanIcon, pieceIcon } from "../art/piece.js";
import { elementsOf, pieceId } from "../text/names.js";

/** @type {Record<string, string>} */
const ENDINGS = {
  "last-standing": msg("The last clan standing."),
  "most-pieces": msg("The most pieces left."),
  knockouts: msg("Level on pieces, and ahead on knockout points."),
  "throw-off": msg("Level at the end, so a throw-off decided."),
};

/**
 * The final standings.
 *
 * @param {import("../contract.js").View} view
 * @param {import("../../../../web/shell/contract.js").Seat[]} seats
 */
export function result({ pieces, clans, winner, ending, closing_line }, seats) {
  const left = clans.map(
    (_, seat) => pieces.filter((piece) => piece.seat === seat && piece.at).length,
  );
  const ranking = [...clans.keys()].sort(
    (a, b) =>
      Number(b === winner) - Number(a === winner) ||
      left[b] - left[a] ||
      clans[b].knockouts - clans[a].knockouts,
  );
  const rows = ranking.map((seat) =>
    html(
      "li",
      { class: "rank" },
      clanIcon(seat),
      html("span", {}, seats[seat].name),
      html("b", {}, msgPlural("{count} left", "{count} left", left[seat])),
      html("small", {}, msg("{knockouts} KO", { knockouts: clans[seat].knockouts })),
    ),
  );
  return html(
    "div",
    { class: "territories-result", "data-testid": "standings" },
    html(
      "div",
      { class: "winner-pieces" },
      ...elementsOf(ranking[0], pieces).map((element) => pieceIcon(pieceId(ranking[0], element))),
    ),
    html("h3", {}, closing_line ?? ""),
    html("p", {}, ENDINGS[ending ?? ""] ?? ""),
    html("ol", {}, ...rows),
  );
}
