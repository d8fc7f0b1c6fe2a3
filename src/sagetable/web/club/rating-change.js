/** @import { PastGame, PastGames } from "./contract.js" */
import { request } from "../shell/api.js";
import { language, msg } from "../shell/messages.js";
import { ownPlayer } from "../shell/visitor.js";

/** @param {PastGame} game */
export function ratingChange({ rating, rating_change }) {
  if (rating === null || rating_change === null) return null;
  const change = rating_change.toLocaleString(language(), { signDisplay: "always" });
  return msg("Rating {rating} ({change})", { rating, change: change.replace("-", "−") });
}

/** @param {string} tableId Of a rated game that has just ended. */
export async function fetchRatingChange(tableId) {
  const player = ownPlayer();
  if (!player) return null;
  /** @type {PastGames} */
  const { games } = await request("GET", `/api/players/${player.id}/games?rated=true&limit=50`);
  const game = games.find(({ id }) => id === tableId);
  return game ? ratingChange(game) : null;
}
