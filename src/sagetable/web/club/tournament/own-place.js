/** @import { TournamentState, Visitor } from "../contract.js" */
import { request } from "../../shell/api.js";
import { msg, withCommas } from "../../shell/messages.js";
import { asyncHandler, confirmThen } from "../../shell/ui/async-actions.js";
import { button, html } from "../../shell/ui/dom.js";
import { ownPlayer } from "../../shell/visitor.js";
import { buttons, link } from "../common.js";
import { joinForm } from "../join-form.js";
import { ownTable } from "./follow.js";
import { namesIn } from "./views.js";

/**
 * Where the visitor stands in a tournament. It is plain data, so that it is drawn only when it
 * changes, and never under someone who is typing their name.
 *
 * @param {TournamentState} tournament
 */
export function placeIn(tournament) {
  const { over, format, rounds, standings, real_boards, organiser } = tournament;
  const id = ownPlayer()?.id;
  const status = standings.find(({ player }) => player === id)?.status;
  const table = ownTable(tournament);
  const hasBye = rounds.at(-1)?.byes.some((each) => each === id) ?? false;
  const isClosed = format === "knockout" && rounds.length > 0;
  if (over) return { kind: "none" };
  if (!status) return { kind: isClosed ? "none" : id === organiser ? "organiser" : "outside", id };
  if (status !== "playing") return { kind: status };
  if (table && !table.source) {
    const names = table.players.map(namesIn(tournament));
    return { kind: "seated", table: table.id, number: table.number, names };
  }
  if (isClosed && !hasBye && table?.winner !== id) return { kind: "beaten" };
  return { kind: hasBye ? "bye" : "waiting", real_boards };
}

/**
 * @param {string} id The tournament's.
 * @param {ReturnType<typeof placeIn>} place
 * @param {Visitor} visitor
 * @param {() => Promise<void>} refresh
 */
export function placeControls(id, place, visitor, refresh) {
  const join = () => request("POST", `/api/tournaments/${id}/join`).then(refresh);
  /** @type {(label: string, kind?: string) => Element} */
  const joiner = (label, kind) =>
    buttons(button(label, asyncHandler(join), { class: kind, "data-testid": "join-tournament" }));
  const say = (/** @type {string} */ text) =>
    html("p", { class: "own-news", "data-testid": "own-news" }, text);
  const words = {
    question: msg("Drop out?"),
    consequence: msg(
      "You lose any game that you are playing, and are not paired again unless you come back.",
    ),
    yes: msg("Drop out"),
  };
  const path = `/page/tournaments/${id}/entrants/${ownPlayer()?.id}`;
  const leave = () => request("PUT", path, { body: { playing: false } }).then(refresh);
  const leaver = button(words.yes, () => confirmThen(words, leave), { "data-testid": "drop-out" });
  switch (place.kind) {
    case "outside":
      return [ownPlayer() ? joiner(msg("Join"), "primary") : joinForm(visitor, msg("Join"), join)];
    case "organiser":
      return [joiner(msg("Play in it myself"))];
    case "left":
      return [say(msg("You have dropped out.")), joiner(msg("Come back"))];
    case "absent":
      return [
        say(msg("You missed a game, so you are not being paired.")),
        joiner(msg("I am here"), "primary"),
      ];
    case "removed":
      return [say(msg("The organiser has removed you from this tournament."))];
    case "beaten":
      return [say(msg("You are out. Thank you for playing."))];
    case "seated": {
      const { table, number = 0, names = [] } = place;
      const news = msg("You are at table {number}. The seats, in order: {names}.", {
        number,
        names: withCommas(names),
      });
      const attributes = { class: "button primary", "data-testid": "go-to-table" };
      return [
        say(news),
        buttons(table ? link(`/t/${table}`, msg("Go to your table"), attributes) : "", leaver),
      ];
    }
    case "bye":
    case "waiting": {
      const first =
        place.kind === "bye" ? msg("You have a bye, which is a point.") : msg("You are in.");
      const next = place.real_boards
        ? msg("Your next table will be shown here.")
        : msg("Keep this page open, and it takes you to your next table.");
      return [say(`${first} ${next}`), buttons(leaver)];
    }
    default:
      return [];
  }
}
