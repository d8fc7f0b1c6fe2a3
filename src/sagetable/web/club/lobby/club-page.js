/** @import { OwnPlayer, OwnTournament, Visitor, WaitingGame } from "../contract.js" */
import { goTo, replaceHash } from "../../shell/addresses.js";
import { request } from "../../shell/api.js";
import { dayAndTime } from "../../shell/dates.js";
import { msg } from "../../shell/messages.js";
import { asyncHandler } from "../../shell/ui/async-actions.js";
import { button, html } from "../../shell/ui/dom.js";
import { fetchVisitor, ownPlayer } from "../../shell/visitor.js";
import { notificationSwitch } from "../account/notifications.js";
import { openRecoveryCode } from "../account/recovery-code.js";
import {
  against,
  buttons,
  link,
  openPage,
  panel,
  row,
  rows,
  showPage,
  titleOf,
} from "../common.js";
import { joinForm } from "../join-form.js";
import { keepFresh, redraw } from "../live.js";
import { openTableForm } from "../table-form.js";
import { noteArrival } from "../tournament/follow.js";
import { FORMATS, openTournamentForm } from "../tournament/tournament-form.js";
import { leaderboard } from "./leaderboard.js";
import { tableList } from "./table-list.js";

const REFRESH_MS = 3000;

/** The club's front page: what waits for you, the lobby, tournaments and the leaderboard. */
export class ClubPage extends HTMLElement {
  #waiting = html("div");
  /** @type {WaitingGame["id"][]} */
  #shown = [];

  connectedCallback() {
    openPage(this, (visitor) => this.#draw(visitor));
  }

  /** @param {Visitor} visitor */
  async #draw(visitor) {
    const player = ownPlayer();
    if (location.hash === "#waiting") {
      replaceHash("");
      if (visitor.waiting.length === 1) return goTo(`/t/${visitor.waiting[0].id}`);
    }
    const [open, playing] = [tableList(true), tableList(false)];
    const [leaders, own] = await Promise.all([
      leaderboard(),
      player && request("GET", "/page/me/tournaments"),
      open.show("/api/lobby"),
      playing.show("/page/lobby/playing"),
    ]);
    const again = async () => this.#draw(await fetchVisitor());
    const newTable = button(msg("New table"), () => openTableForm(), {
      "data-testid": "new-table",
    });
    const lobby = panel("lobby", msg("Open tables"), open.element, player ? buttons(newTable) : "");
    const refresh = () => Promise.all([this.#refreshWaiting(), open.refresh(), playing.refresh()]);
    this.#showWaiting(visitor.waiting);
    showPage(
      this,
      msg("Club"),
      keepFresh(lobby, REFRESH_MS, refresh),
      player ? welcome(player, again) : invitation(visitor, again),
      player ? panel("waiting", msg("Waiting for you"), this.#waiting, notificationSwitch()) : "",
      lobby,
      own ? tournamentList(own.tournaments) : "",
      panel("watch", msg("Games to watch"), playing.element),
      leaders,
    );
  }

  async #refreshWaiting() {
    if (!ownPlayer()) return;
    const before = this.#shown;
    const { waiting } = await fetchVisitor();
    this.#showWaiting(waiting);
    // A round has begun while its player was here, and their clock is running.
    const begun = waiting.find(({ id, tournament }) => tournament && !before.includes(id));
    if (begun?.id && noteArrival(begun.id)) goTo(`/t/${begun.id}`);
  }

  /** @param {WaitingGame[]} waiting */
  #showWaiting(waiting) {
    this.#shown = waiting.map(({ id }) => id);
    const items = () => waiting.map((each) => this.#waitingRow(each));
    redraw(this.#waiting, waiting, () => [rows(items(), msg("No game is waiting for you."))]);
  }

  /** @param {WaitingGame} game */
  #waitingRow({ id, game, seats, seat, rated, tournament, is_challenge, since }) {
    const names = against(seats, seat);
    const decline = asyncHandler(async () => {
      await request("POST", `/page/tables/${id}/decline`);
      await this.#refreshWaiting();
    });
    return row(
      "waiting-game",
      is_challenge ? msg("A challenge from {names}", { names }) : names,
      [titleOf(game), tournament && msg("Tournament"), rated && msg("Rated"), dayAndTime(since)],
      link(`/t/${id}`, is_challenge ? msg("Open") : msg("Play"), {
        class: "button primary",
        "data-testid": "go-to-table",
      }),
      is_challenge ? button(msg("Decline"), decline, { "data-testid": "decline" }) : "",
    );
  }
}

/**
 * @param {Visitor} visitor
 * @param {() => Promise<void>} again
 */
function invitation(visitor, again) {
  const pitch = msg(
    "Give a name to keep your games, get a rating and play in tournaments. There is no e-mail and no password.",
  );
  return html(
    "section",
    { class: "panel" },
    html("h1", {}, msg("Join the club")),
    html("p", {}, pitch),
    joinForm(visitor, msg("Join"), again),
  );
}

/**
 * @param {OwnPlayer} player
 * @param {() => Promise<void>} again
 */
function welcome({ id, name, has_recovery_code }, again) {
  const getCode = asyncHandler(() => openRecoveryCode(again));
  const warning = msg("If you lose your devices, only a recovery code lets you back in.");
  return html(
    "section",
    { class: "panel" },
    html("h1", { "data-testid": "own-name" }, name),
    has_recovery_code ? "" : html("p", {}, warning),
    buttons(
      has_recovery_code
        ? ""
        : button(msg("Get a recovery code"), getCode, { "data-testid": "new-recovery-code" }),
      link(`/player/${id}`, msg("Profile"), { class: "button", "data-testid": "to-profile" }),
      link("/account", msg("Account"), { class: "button", "data-testid": "to-account" }),
    ),
  );
}

/** @param {OwnTournament[]} tournaments */
function tournamentList(tournaments) {
  const items = tournaments.map(({ id, name, game, format, over }) =>
    row("own-tournament", link(`/tournament/${id}`, name), [
      titleOf(game),
      FORMATS[format].label,
      over && msg("Finished"),
    ]),
  );
  return panel(
    "tournaments",
    msg("Your tournaments"),
    rows(items, msg("To join one, scan its organiser's QR code.")),
    buttons(button(msg("New tournament"), openTournamentForm, { "data-testid": "new-tournament" })),
  );
}

customElements.define("club-page", ClubPage);
