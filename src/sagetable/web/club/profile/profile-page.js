/** @import { Profile, Statistics } from "../contract.js" */
import { LONG_TIMEOUT, request } from "../../shell/api.js";
import { msg, msgPlural } from "../../shell/messages.js";
import { button, html, setText } from "../../shell/ui/dom.js";
import { ownPlayer } from "../../shell/visitor.js";
import {
  buttons,
  gameSelect,
  games,
  link,
  openPage,
  PROVISIONAL_NOTE,
  panel,
  ratingText,
  showPage,
} from "../common.js";
import { keepFresh, redraw } from "../live.js";
import { openTableForm } from "../table-form.js";
import { gameList } from "./game-list.js";
import { statisticsOf } from "./statistics.js";

const REVIEW_POLL_MS = 1500;

/** A player's ratings, charts, rivals and games. */
export class ProfilePage extends HTMLElement {
  #id;

  /** @param {string} id */
  constructor(id) {
    super();
    this.#id = id;
  }

  connectedCallback() {
    openPage(this, () => this.#load());
  }

  async #load() {
    /** @type {Profile} */
    const profile = await request("GET", `/api/players/${this.#id}`);
    const isOwn = ownPlayer()?.id === profile.id;
    const head = heading(profile, isOwn);
    if (!(isOwn || profile.public)) return showPage(this, profile.name, head);
    const statistics = await this.#fetchStatistics();
    const history = await gameList(profile.id, statistics.rivals);
    showPage(this, profile.name, head, this.#statisticsPanel(statistics, isOwn), history);
  }

  /** @returns {Promise<Statistics>} */
  #fetchStatistics() {
    return request("GET", `/page/players/${this.#id}/statistics`);
  }

  /**
   * @param {Statistics} statistics
   * @param {boolean} isOwn Then the games that have no review yet are reviewed, one by one.
   */
  #statisticsPanel(statistics, isOwn) {
    const game = gameSelect();
    game.value = statistics.points.at(-1)?.game ?? game.value;
    const charts = html("div", { class: "stack" });
    const draw = () =>
      redraw(charts, [statistics, game.value], () => statisticsOf(statistics, game.value));
    game.addEventListener("change", draw);
    draw();
    const progress = html("small", { role: "status", "data-testid": "reviewing" });
    let left = isOwn ? Infinity : 0;
    const review = async () => {
      if (!left) return;
      const before = left;
      ({ left } = await request("POST", "/page/me/scores", LONG_TIMEOUT));
      const note = msgPlural(
        "Working out your luck and skill: {count} game to go.",
        "Working out your luck and skill: {count} games to go.",
        left,
      );
      if (left !== before) statistics = await this.#fetchStatistics();
      setText(progress, left ? note : "");
      draw();
    };
    const trouble = keepFresh(charts, REVIEW_POLL_MS, review);
    return panel("statistics", msg("Over time"), game, charts, progress, trouble);
  }
}

/**
 * @param {Profile} profile
 * @param {boolean} isOwn
 */
function heading(profile, isOwn) {
  const ratings = games.map(({ name, title }) => {
    const rating = profile.ratings[name];
    return html(
      "li",
      { "data-testid": `rating-${name}` },
      html("span", {}, title),
      html("b", {}, rating ? ratingText(rating) : "–"),
      html("small", {}, msgPlural("{count} rated game", "{count} rated games", rating?.games ?? 0)),
    );
  });
  const privacy = isOwn
    ? msg("Only you can see this profile.")
    : msg("This player keeps their profile private.");
  const action = isOwn
    ? link("/account", msg("Account"), { class: "button", "data-testid": "to-account" })
    : ownPlayer()
      ? button(msg("Challenge"), () => openTableForm(profile), {
          class: "primary",
          "data-testid": "challenge",
        })
      : link("/club", msg("Join the club to challenge them"));
  const isProvisional = Object.values(profile.ratings).some((each) => each.provisional);
  return html(
    "section",
    { class: "panel" },
    html("h1", { "data-testid": "player-name" }, profile.name),
    profile.public ? "" : html("p", { "data-testid": "private" }, privacy),
    isOwn || profile.public ? html("ul", { class: "ratings" }, ...ratings) : "",
    isProvisional ? html("small", {}, PROVISIONAL_NOTE) : "",
    buttons(action),
  );
}

customElements.define("profile-page", ProfilePage);
