/** @import { StandingEntry, TournamentState, TournamentTable } from "../contract.js" */
import { LinkCard } from "../../multiplayer/share-links.js";
import { request } from "../../shell/api.js";
import { msg, msgContext } from "../../shell/messages.js";
import { transport } from "../../shell/transport.js";
import { button, html, setText } from "../../shell/ui/dom.js";
import { ownPlayer } from "../../shell/visitor.js";
import { buttons, link, openPage, panel, row, rows, showPage } from "../common.js";
import { redraw } from "../live.js";
import { goToNewTable, TournamentFeed } from "./follow.js";
import { Organiser } from "./organiser.js";
import { placeControls, placeIn } from "./own-place.js";
import {
  correctionList,
  factsLine,
  pairingList,
  roundTitle,
  standingsTable,
  statusLine,
  TIE_BREAKS,
} from "./views.js";

/** A tournament, for its players, its organiser and anyone else with its link. */
export class TournamentPage extends HTMLElement {
  #id;
  /** @type {TournamentState | undefined} */
  #tournament;
  /** @type {Organiser | undefined} */
  #organiser;
  #status = html("p", { role: "status", "data-testid": "tournament-status" });
  #place = html("div", { class: "stack" });
  #round = html("select", {
    "aria-label": msgContext("tournament", "Round"),
    "data-testid": "round",
  });
  #roundHeading = html("h2");
  #pairings = html("div", { class: "stack" });
  #standings = html("div", { class: "stack" });
  #entrants = html("div");
  #corrections = html("div");
  #roundPanel = html("section", { class: "panel printed", "data-testid": "pairings" });
  #correctionPanel = panel("corrections", msg("Corrections"), this.#corrections);
  #invitation = html("details", { class: "panel folded" });

  /** @param {string} id */
  constructor(id) {
    super();
    this.#id = id;
  }

  connectedCallback() {
    openPage(this, (visitor) => {
      const feed = new TournamentFeed(this.#id, (tournament) => {
        if (!this.#tournament) this.#layOut(tournament, feed);
        this.#draw(tournament);
        const place = placeIn(tournament);
        redraw(this.#place, place, () => placeControls(this.#id, place, visitor, feed.refresh));
        goToNewTable(tournament);
      });
      return feed.refresh();
    });
  }

  /**
   * @param {TournamentState} tournament
   * @param {TournamentFeed} feed
   */
  #layOut(tournament, feed) {
    const { id, name, organiser, rounds } = tournament;
    if (organiser === ownPlayer()?.id) this.#organiser = new Organiser(id, feed.refresh);
    this.#invitation.open = Boolean(this.#organiser) && !rounds.length;
    this.#invitation.append(
      html("summary", { "data-testid": "show-invitation" }, msg("Invite players")),
      new LinkCard("invite", () => request("GET", `/page/tournaments/${id}/link`)),
    );
    this.#round.addEventListener("change", () => this.#tournament && this.#draw(this.#tournament));
    const printer = button(msg("Print"), () => print(), { "data-testid": "print-pairings" });
    this.#roundPanel.append(
      this.#roundHeading,
      html("small", {}, msg("The players are listed in the order of their seats.")),
      this.#pairings,
      buttons(this.#round, printer),
    );
    const entrants = html(
      "summary",
      { "data-testid": "show-entrants" },
      msg("Remove or bring back a player"),
    );
    this.#organiser?.element.append(html("details", {}, entrants, this.#entrants));
    const facts = html("small", {}, factsLine(tournament));
    showPage(
      this,
      name,
      feed.keepFresh(this),
      html(
        "section",
        { class: "panel printed" },
        html("h1", {}, name),
        facts,
        this.#status,
        this.#place,
      ),
      this.#organiser?.element ?? "",
      this.#invitation,
      this.#roundPanel,
      panel(
        "standings",
        msg("Standings"),
        this.#standings,
        html("small", {}, TIE_BREAKS),
        tools(tournament),
      ),
      this.#correctionPanel,
    );
  }

  /** @param {TournamentState} tournament */
  #draw(tournament) {
    const { rounds, standings, corrections, over } = tournament;
    const organiser = this.#organiser;
    if (rounds.length && !this.#tournament?.rounds.length) this.#invitation.open = false;
    this.#tournament = tournament;
    setText(this.#status, statusLine(tournament));
    organiser?.show(tournament);
    this.#invitation.hidden = over;
    this.#drawRound(tournament);
    redraw(this.#standings, [standings, rounds.length], () => [
      standings.length
        ? standingsTable(tournament, standings, profileLink)
        : html("p", {}, msg("Nobody has joined yet.")),
    ]);
    this.#correctionPanel.hidden = !corrections.length;
    redraw(this.#corrections, [corrections, standings], () => [correctionList(tournament)]);
    if (!organiser) return;
    const byName = [...standings].sort((one, other) => one.name.localeCompare(other.name));
    redraw(
      this.#entrants,
      byName.map(({ name, status }) => [name, status]),
      () => [
        rows(
          byName.map((each) => row("entrant", each.name, [], organiser.entrantButton(each))),
          msg("Nobody has joined yet."),
        ),
      ],
    );
  }

  /** @param {TournamentState} tournament */
  #drawRound(tournament) {
    const { rounds } = tournament;
    this.#roundPanel.hidden = !rounds.length;
    if (!rounds.length) return;
    redraw(this.#round, rounds.length, () =>
      rounds.map((_, index) => {
        const isLast = index === rounds.length - 1;
        return new Option(
          msgContext("tournament", "Round {round}", { round: index + 1 }),
          "",
          isLast,
          isLast,
        );
      }),
    );
    const number = this.#round.selectedIndex + 1;
    /** @param {TournamentTable} table */
    const controls = (table) => [
      table.id
        ? link(`/t/${table.id}`, table.source ? msg("View") : msg("Watch"), {
            class: "button",
            "data-testid": "watch",
          })
        : "",
      this.#organiser?.resultButton(tournament, number, table) ?? "",
    ];
    setText(this.#roundHeading, roundTitle(tournament, number));
    redraw(this.#pairings, [number, tournament], () =>
      pairingList(tournament, number, rounds[number - 1], controls),
    );
  }
}

/** @param {StandingEntry} entry */
function profileLink({ player, name, has_profile }) {
  return has_profile ? link(`/player/${player}`, name) : name;
}

/** @param {TournamentState} tournament */
function tools({ id, real_boards }) {
  /** @type {(testId: string, label: string, path: string) => Element} */
  const file = (testId, label, path) =>
    html(
      "a",
      { class: "button", href: transport().fileUrl(path), download: true, "data-testid": testId },
      label,
    );
  return buttons(
    link(`/projector/${id}`, msg("Projector"), { class: "button", "data-testid": "to-projector" }),
    file("standings-csv", msg("Spreadsheet"), `/api/tournaments/${id}/standings.csv`),
    real_boards ? "" : file("all-records", msg("All records"), `/page/tournaments/${id}/records`),
  );
}

customElements.define("tournament-page", TournamentPage);
