/** @import { PastGame, Rival } from "../contract.js" */
import { reviewTable } from "../../review/save-record.js";
import { day } from "../../shell/dates.js";
import { msg } from "../../shell/messages.js";
import { asyncHandler } from "../../shell/ui/async-actions.js";
import { button, html } from "../../shell/ui/dom.js";
import { against, games, link, panel, row, rows, titleOf } from "../common.js";
import { PagedList } from "../live.js";
import { ratingChange } from "../rating-change.js";
import { rivalName } from "./statistics.js";

const RESULTS = { win: msg("Won"), loss: msg("Lost"), void: msg("Stopped") };

/**
 * A player's games, with their filters.
 *
 * @param {string} id
 * @param {Rival[]} rivals
 */
export async function gameList(id, rivals) {
  const list = new PagedList("games", (/** @type {PastGame[]} */ found) =>
    rows(found.map(gameRow), msg("There are no such games.")),
  );
  const filters = [
    filter(
      "game",
      msg("Every game"),
      games.map(({ name, title }) => [name, title]),
    ),
    filter("result", msg("Any result"), [
      ["win", RESULTS.win],
      ["loss", RESULTS.loss],
    ]),
    filter("rated", msg("Rated or not"), [
      ["true", msg("Rated")],
      ["false", msg("Not rated")],
    ]),
    filter("rival", msg("Any rival"), [
      ...new Map(rivals.map((each) => [each.rival, rivalName(each)])),
    ]),
  ];
  function show() {
    const chosen = filters.filter(({ value }) => value).map(({ name, value }) => [name, value]);
    return list.show(`/api/players/${id}/games?${new URLSearchParams(chosen)}`);
  }
  const bar = html("div", { class: "buttons filters" }, ...filters);
  bar.addEventListener("change", () => asyncHandler(show)());
  await show();
  return panel("history", msg("Games"), bar, list.element);
}

/**
 * @param {string} name
 * @param {string} any
 * @param {string[][]} choices Each a value and its label.
 */
function filter(name, any, choices) {
  const options = choices.map(([value, label]) => new Option(label, value));
  const attributes = { name, "aria-label": any, "data-testid": `filter-${name}` };
  return html("select", attributes, new Option(any, ""), ...options);
}

/** @param {PastGame} past */
function gameRow(past) {
  const { id, game, seats, seat, began, over, result, rated } = past;
  const outcome = html("span", { class: result }, result ? RESULTS[result] : msg("Playing"));
  /** @param {string} table */
  const control = (table) =>
    over
      ? button(
          msg("Review"),
          asyncHandler(() => reviewTable(table)),
          { "data-testid": "review" },
        )
      : link(`/t/${table}`, msg("Open"), { class: "button", "data-testid": "go-to-table" });
  return row(
    "past-game",
    html("span", {}, outcome, " · ", against(seats, seat)),
    [titleOf(game), ratingChange(past) ?? (rated && msg("Rated")), day(began)],
    id ? control(id) : "",
  );
}
