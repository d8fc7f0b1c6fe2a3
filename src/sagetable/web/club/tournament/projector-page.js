/** @import { TournamentState } from "../contract.js" */
import { LinkCard } from "../../multiplayer/share-links.js";
import { request } from "../../shell/api.js";
import { msg } from "../../shell/messages.js";
import { html, setText } from "../../shell/ui/dom.js";
import { link, openPage, panel, showPage } from "../common.js";
import { keepFresh, redraw } from "../live.js";
import { TournamentFeed } from "./follow.js";
import { factsLine, pairingList, roundTitle, standingsTable, statusLine } from "./views.js";

const TURN_MS = 8000;
const OVERLAP = 0.85; // of a screenful, so that no line is only ever seen cut in half

/** A tournament for the whole room. Nobody is at the keyboard, so long lists scroll by themselves. */
export class ProjectorPage extends HTMLElement {
  #id;
  #status = html("p", { role: "status", "data-testid": "tournament-status" });
  #round = html("div", { class: "scrolling", tabindex: 0 });
  #standings = html("div", { class: "scrolling", tabindex: 0 });
  #roundPanel = panel("pairings", "", this.#round);
  #invitation = panel("invitation", msg("Scan to join"));

  /** @param {string} id */
  constructor(id) {
    super();
    this.#id = id;
  }

  connectedCallback() {
    const feed = new TournamentFeed(this.#id, (tournament) => {
      if (!this.#status.isConnected) this.#layOut(tournament, feed);
      this.#draw(tournament);
    });
    openPage(this, feed.refresh);
    keepFresh(this, TURN_MS, async () => [this.#round, this.#standings].forEach(scrollOn));
  }

  /**
   * @param {TournamentState} tournament
   * @param {TournamentFeed} feed
   */
  #layOut(tournament, feed) {
    const { id, name } = tournament;
    this.#invitation.append(
      new LinkCard("invite", () => request("GET", `/page/tournaments/${id}/link`)),
    );
    const title = html("h1", {}, link(`/tournament/${id}`, name));
    const facts = html("small", {}, factsLine(tournament));
    const standings = panel("standings", msg("Standings"), this.#standings);
    showPage(
      this,
      name,
      html("div", { class: "title" }, title, this.#status, facts, feed.keepFresh(this)),
      html("div", { class: "columns" }, this.#invitation, this.#roundPanel, standings),
    );
  }

  /** @param {TournamentState} tournament */
  #draw(tournament) {
    const { rounds, standings, over, format } = tournament;
    const round = rounds.at(-1);
    setText(this.#status, statusLine(tournament));
    this.dataset.started = String(Boolean(round));
    this.#invitation.hidden = over || (format === "knockout" && Boolean(round));
    this.#roundPanel.hidden = !round;
    this.#roundPanel.firstElementChild?.replaceChildren(roundTitle(tournament));
    redraw(this.#round, tournament, () =>
      round ? pairingList(tournament, rounds.length, round) : [],
    );
    redraw(this.#standings, tournament, () => [standingsTable(tournament, standings)]);
  }
}

/** @param {HTMLElement} list */
function scrollOn(list) {
  const isAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 1;
  list.scrollTo({ top: isAtEnd ? 0 : list.scrollTop + OVERLAP * list.clientHeight });
}

customElements.define("projector-page", ProjectorPage);
