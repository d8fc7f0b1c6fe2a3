/**
 * What a finished study found, in words.
 *
 * @import { PeoplesGames, Sentence, StudyVerdict, Variant } from "../contract.js"
 */
import { hrefOf } from "../../shell/addresses.js";
import { joined, msg, msgPlural } from "../../shell/messages.js";
import { html } from "../../shell/ui/dom.js";

/**
 * @param {StudyVerdict} verdict
 * @param {(Element | string)[]} actions
 */
export function verdictPanel({ findings, checks, cautions, played_by }, actions) {
  const [headline, ...others] = findings;
  return html(
    "section",
    { class: "panel verdict", "data-testid": "verdict" },
    html("p", { class: "headline", "data-testid": "headline" }, ...withLink(headline)),
    ...cautions.map((caution) => html("p", { class: "caution" }, caution)),
    others.length ? list(others, "findings") : "",
    ...(checks.length
      ? [html("h2", {}, msg("Checked by another bot")), list(checks, "checks")]
      : []),
    html(
      "small",
      { "data-testid": "played-by" },
      played_by,
      " ",
      msg(
        "People may play differently. Brackets are 95% intervals, each taken alone. “Clear” is stricter: it means unlikely to be chance, even among all the figures here.",
      ),
    ),
    html("div", { class: "buttons" }, ...actions),
  );
}

/** @param {Sentence[]} games */
export function oddGames(games) {
  const linked = games.filter(({ link }) => link);
  if (!linked.length) return "";
  return html(
    "section",
    { class: "panel" },
    html("h2", {}, msg("Odd games")),
    list(linked, "odd-games"),
  );
}

/**
 * @param {Variant[]} variants
 * @param {PeoplesGames[]} people By variant.
 */
export function peopleNote(variants, people) {
  const counts = people.flatMap(({ games }, index) =>
    games
      ? msgPlural(
          "People have finished {count} game of “{name}” on this server.",
          "People have finished {count} games of “{name}” on this server.",
          games,
          { name: variants[index].name },
        )
      : [],
  );
  const sentences = counts.length
    ? [...counts, msg("That is far too few to judge by, so the findings rest on the bots alone.")]
    : [
        msg(
          "Once people finish games under these rules here, their figures appear beside the bots'.",
        ),
      ];
  return html("p", { class: "people-note", "data-testid": "people-note" }, joined(sentences));
}

/**
 * @param {Sentence[]} sentences
 * @param {string} testId
 */
function list(sentences, testId) {
  const items = sentences.map((sentence) => html("li", {}, ...withLink(sentence)));
  return html("ul", { class: "bullets", "data-testid": testId }, ...items);
}

/** @param {Sentence} sentence */
function withLink({ text, link }) {
  if (!link) return [text];
  const attributes = { href: hrefOf(link), class: "sample", "data-testid": "sample-game" };
  return [text, " ", html("a", attributes, msg("See a game"))];
}
