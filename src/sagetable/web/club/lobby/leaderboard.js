/** @import { Leader } from "../contract.js" */
import { request } from "../../shell/api.js";
import { msg, msgContext } from "../../shell/messages.js";
import { asyncForm, asyncHandler } from "../../shell/ui/async-actions.js";
import { html } from "../../shell/ui/dom.js";
import { ownPlayer } from "../../shell/visitor.js";
import {
  dataTable,
  gameSelect,
  link,
  PROVISIONAL_NOTE,
  panel,
  ratingText,
  row,
  rows,
  tableLine,
} from "../common.js";
import { PagedList } from "../live.js";

/** The best players of each game, and a search for any other. */
export async function leaderboard() {
  const game = gameSelect();
  const list = new PagedList("leaders", leaderTable);
  const show = () => list.show(`/page/leaders/${game.value}`);
  game.addEventListener("change", asyncHandler(show));
  await show();
  return panel("leaderboard", msg("Leaderboard"), game, list.element, search());
}

/** @param {Leader[]} leaders */
function leaderTable(leaders) {
  if (!leaders.length) return html("small", {}, msg("Nobody has played a rated game of this yet."));
  const lines = leaders.map((each) =>
    tableLine(
      { class: each.id === ownPlayer()?.id && "own", "data-testid": "leader" },
      each.rank,
      link(`/player/${each.id}`, each.name),
      ratingText(each),
      each.games,
    ),
  );
  return html(
    "div",
    { class: "ranked" },
    dataTable(["#", msg("Player"), msg("Rating"), msgContext("how many", "Games")], lines),
    leaders.some((each) => each.provisional) ? html("small", {}, PROVISIONAL_NOTE) : "",
  );
}

function search() {
  const label = msg("Find a player");
  const name = html("input", {
    type: "search",
    maxlength: 40,
    placeholder: label,
    "aria-label": label,
    "data-testid": "player-search",
  });
  const found = html("div", { role: "status" });
  async function find() {
    /** @type {{players: {id: string, name: string}[]}} */
    const { players } = await request(
      "GET",
      `/page/players?name=${encodeURIComponent(name.value)}`,
    );
    const items = players.map((each) =>
      row("found-player", link(`/player/${each.id}`, each.name), []),
    );
    found.replaceChildren(rows(items, msg("No public profile has that name.")));
  }
  const submit = html("button", { "data-testid": "find-player" }, msg("Find"));
  return html(
    "div",
    { class: "stack" },
    asyncForm({ class: "inline-form" }, find, name, submit),
    found,
  );
}
