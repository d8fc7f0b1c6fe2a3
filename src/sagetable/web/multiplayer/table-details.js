import { hrefOf } from "../shell/addresses.js";
import { fillParts, msg, msgContext } from "../shell/messages.js";
import { timeLimitLabel } from "../shell/table-text.js";
import { html } from "../shell/ui/dom.js";
import { withRetentionNote } from "../shell/ui/retention-note.js";

/**
 * A table's house rules, time limit and seed hash, and how long it is kept.
 *
 * @param {import("../shell/contract.js").Table} table
 */
export function tableDetails(table) {
  const { house_rules_in_words, time_limit, real_board, seed_hash } = table;
  const rules = house_rules_in_words.length
    ? house_rules_in_words
    : [msgContext("house rules", "None")];
  const seedHelp = msg(
    "A secret seed fixes every roll and shuffle. After the game, download the record: {command} checks them all, and must print this hash.",
  );
  const details = html(
    "dl",
    { class: "table-details", "data-testid": "table-details" },
    ...stakes(table),
    html("dt", {}, msg("House rules")),
    html("dd", {}, html("ul", {}, ...rules.map((line) => html("li", {}, line)))),
    html("dt", {}, msg("Time limit")),
    html("dd", {}, timeLimitText(time_limit, real_board)),
    html("dt", {}, msg("Seed's hash")),
    html(
      "dd",
      {},
      html("code", { class: "hash", "data-testid": "seed-hash" }, seed_hash),
      html(
        "small",
        {},
        ...fillParts(seedHelp, { command: html("code", {}, "sagetable replay FILE") }),
      ),
    ),
  );
  withRetentionNote((note) => details.append(html("dt", {}, msg("Storage")), html("dd", {}, note)));
  return details;
}

/** @param {import("../shell/contract.js").Table} table */
function stakes({ rated, tournament, time_limit }) {
  const leaving = time_limit
    ? msg("Resigning, or running out of time three times in a row, counts as a loss.")
    : msg("Resigning, or not moving for seven days, counts as a loss.");
  if (!rated && !tournament) return [];
  const link = html("a", { href: hrefOf(`/tournament/${tournament}`) }, msg("Standings"));
  return [
    html("dt", {}, rated ? msg("Rated") : msg("Tournament")),
    html("dd", {}, leaving, " ", tournament ? link : ""),
  ];
}

/**
 * @param {number | null} seconds
 * @param {boolean} isRealBoard
 */
function timeLimitText(seconds, isRealBoard) {
  if (!seconds) return msgContext("time limit", "None");
  const limit = timeLimitLabel(seconds);
  return isRealBoard ? msg("{limit}, as a reminder only", { limit }) : limit;
}
