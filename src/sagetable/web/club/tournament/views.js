/**
 * A tournament's pairings and standings, as the page, the projector and the printer show them.
 *
 * @import { Child } from "../../shell/ui/dom.js"
 * @import { Round, StandingEntry, TournamentState, TournamentTable } from "../contract.js"
 */
import { dayAndTime } from "../../shell/dates.js";
import { msg, msgContext, msgPlural, withCommas } from "../../shell/messages.js";
import { timeLimitLabel } from "../../shell/table-text.js";
import { html } from "../../shell/ui/dom.js";
import { ownPlayer } from "../../shell/visitor.js";
import { dataTable, tableLine, titleOf } from "../common.js";
import { FORMATS } from "./tournament-form.js";

const STATUSES = { playing: "", left: msg("left"), absent: msg("absent"), removed: msg("removed") };
const SOURCES = {
  played: "",
  bye: "",
  forfeit: msg("By forfeit"),
  entered: msg("Entered by the organiser"),
};

export const TIE_BREAKS = msg(
  "A win or a bye is a point. Ties are broken by the points of everyone that a player has met (Tie 1), and then of everyone that they have beaten (Tie 2).",
);

/** @param {TournamentState} tournament */
export function namesIn({ standings }) {
  const names = new Map(standings.map(({ player, name }) => [player, name]));
  return (/** @type {string | null} */ id) => names.get(id ?? "") ?? msg("Nobody");
}

/** @param {TournamentState} tournament */
export function factsLine({ game, format, table_size, rated, real_boards, time_limit }) {
  const facts = [
    titleOf(game),
    FORMATS[format].label,
    msgPlural("Tables of {count}", "Tables of {count}", table_size),
    real_boards ? msg("Real boards") : timeLimitLabel(time_limit),
    rated && msg("Rated"),
  ];
  return facts.filter(Boolean).join(" · ");
}

/**
 * @param {TournamentState} tournament
 * @param {number} [round]
 */
export function roundTitle({ rounds, planned_rounds }, round = rounds.length) {
  return planned_rounds
    ? msg("Round {round} of {rounds}", { round, rounds: planned_rounds })
    : msgContext("tournament", "Round {round}", { round });
}

/** @param {TournamentState} tournament */
export function unfinishedTables({ rounds }) {
  return rounds.at(-1)?.tables.filter(({ source }) => !source).length ?? 0;
}

/** @param {TournamentState} tournament */
export function statusLine(tournament) {
  const { over, rounds, standings } = tournament;
  if (over) {
    const best = standings.filter(({ rank, points }) => rank === 1 && points);
    const names = withCommas(best.map(({ name }) => name));
    return names ? msg("Finished. First place: {names}.", { names }) : msg("Finished");
  }
  if (!rounds.length)
    return msgPlural(
      "{count} player has joined.",
      "{count} players have joined.",
      standings.length,
    );
  const [round, left] = [roundTitle(tournament), unfinishedTables(tournament)];
  if (!left) return msg("{round} is finished.", { round });
  return msgPlural(
    "{round}: {count} table is playing.",
    "{round}: {count} tables are playing.",
    left,
    { round },
  );
}

/**
 * @param {TournamentState} tournament
 * @param {StandingEntry[]} entries
 * @param {(entry: StandingEntry) => Child} [nameCell]
 */
export function standingsTable({ rounds }, entries, nameCell = ({ name }) => name) {
  const lines = entries.map((each) =>
    tableLine(
      { class: each.player === ownPlayer()?.id && "own", "data-testid": "standing" },
      rounds.length ? each.rank : "",
      html("span", {}, nameCell(each), " ", html("small", {}, STATUSES[each.status])),
      html("b", { "data-testid": "points" }, String(each.points)),
      each.opponents_points,
      each.beaten_points,
    ),
  );
  const headings = ["#", msg("Player"), msg("Points"), msg("Tie 1"), msg("Tie 2")];
  return html("div", { class: "ranked" }, dataTable(headings, lines));
}

/**
 * @param {TournamentState} tournament
 * @param {number} number Of the round.
 * @param {Round} round
 * @param {(table: TournamentTable) => Child[]} [controls]
 */
export function pairingList(tournament, number, { tables, byes }, controls = () => []) {
  const nameOf = namesIn(tournament);
  const corrected = tournament.corrections.filter(({ round }) => round === number);
  const items = tables.map((table) => {
    const players = table.players.map((id) =>
      html(
        "li",
        { class: id === table.winner && "winner" },
        nameOf(id),
        id === table.winner ? winnerMark() : "",
      ),
    );
    const notes = [
      corrected.some((each) => each.number === table.number)
        ? msg("Corrected")
        : table.source && SOURCES[table.source],
      table.source && !table.winner && msg("No winner"),
    ];
    return html(
      "li",
      { "data-testid": "pairing", "data-finished": Boolean(table.source) },
      html("b", { class: "number" }, String(table.number)),
      html(
        "div",
        {},
        html("ol", {}, ...players),
        html("small", {}, notes.filter(Boolean).join(" · ")),
      ),
      html("div", { class: "buttons" }, ...controls(table)),
    );
  });
  const resting = msg("Bye: {names}", { names: withCommas(byes.map(nameOf)) });
  return [
    html("ol", { class: "pairings" }, ...items),
    byes.length ? html("p", { "data-testid": "byes" }, resting) : "",
  ];
}

function winnerMark() {
  return html("span", { role: "img", "aria-label": msg("Won") }, " ✓");
}

/** @param {TournamentState} tournament */
export function correctionList(tournament) {
  const nameOf = namesIn(tournament);
  const items = tournament.corrections.map(({ round, number, before, after, at }) => {
    const values = { round, number, before: nameOf(before), after: nameOf(after) };
    const change = msg(
      "Round {round}, table {number}: the winner was changed from {before} to {after}.",
      values,
    );
    return html(
      "li",
      { "data-testid": "correction" },
      change,
      " ",
      html("small", {}, dayAndTime(at)),
    );
  });
  return html("ul", { class: "bullets" }, ...items);
}
