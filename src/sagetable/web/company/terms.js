import { html } from "../shell/dom.js";
import { timeLimitLabel } from "../shell/words.js";

/**
 * What everyone at the table is agreeing to.
 *
 * @param {import("../shell/contract.js").Table} table
 */
export function terms({ house_rules, time_limit, seed_hash }) {
  const rules = house_rules.length ? house_rules : ["None"];
  return html(
    "dl",
    { class: "terms" },
    html("dt", {}, "House rules"),
    html("dd", {}, html("ul", {}, ...rules.map((line) => html("li", {}, line)))),
    html("dt", {}, "Time limit"),
    html("dd", {}, time_limit ? timeLimitLabel(time_limit) : "None"),
    html("dt", {}, "Seed's hash"),
    html(
      "dd",
      {},
      html("code", { class: "hash" }, seed_hash),
      html(
        "small",
        {},
        "A secret seed fixes every roll and shuffle. After the game, download the record: ",
        html("code", {}, "sagetable replay FILE"),
        " checks them all, and must print this hash.",
      ),
    ),
  );
}
