/**
 * @import { Report } from "../review/contract.js"
 * @import { Challenge } from "./puzzle-session.js"
 */
import { mistakesOf } from "../review/panels/mistake-links.js";
import { hrefOf } from "../shell/addresses.js";
import { LONG_TIMEOUT, request } from "../shell/api.js";
import { msg } from "../shell/messages.js";
import { html } from "../shell/ui/dom.js";

/**
 * A player's mistakes in a reviewed game, in order; `null` if the review is not ready.
 *
 * @param {string} id The record's.
 * @param {number} seat
 * @param {(index: number) => HTMLElement} nextButton
 * @returns {Promise<Challenge[] | null>}
 */
export async function mistakeChallenges(id, seat, nextButton) {
  /** @type {{report: Report | null}} */
  const { report } = await request("POST", `/page/records/${id}/review`, LONG_TIMEOUT);
  if (!report) return null;
  const steps = mistakesOf(report, seat);
  const back = { class: "button", href: hrefOf(`/r/${id}`), "data-testid": "back-to-review" };
  return steps.map((step, index) => ({
    route: `/page/records/${id}/mistakes/${step}`,
    hash: `#mistakes=${id}.${seat}.${index + 1}`,
    heading: msg("Mistake {number} of {total}", { number: index + 1, total: steps.length }),
    title: () => msg("Find a better move"),
    onward: () => [
      ...(index + 1 < steps.length ? [nextButton(index + 1)] : []),
      html("a", back, msg("Back to the review")),
    ],
  }));
}
