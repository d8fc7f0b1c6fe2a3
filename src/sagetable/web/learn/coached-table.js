/**
 * What lessons and puzzles share: a page's frame, and a set position with a coach in its caption.
 *
 * @import { LessonTable, Update } from "../shell/contract.js"
 * @import { GameModule } from "../shell/game-module.js"
 * @import { TableClient } from "../table/network/client.js"
 */
import { rulebookLink } from "../rulebook/links.js";
import { msg } from "../shell/messages.js";
import { footer, homeLink } from "../shell/ui/components.js";
import { html } from "../shell/ui/dom.js";
import { loadStyles } from "../shell/ui/styles.js";
import { GameView } from "../table/game-view.js";
import { settingsButtons } from "../table/panels/settings.js";
import { initialState } from "../table/state/reducer.js";
import { Store } from "../table/state/store.js";

/**
 * @typedef {object} GameContext
 * @property {string} name The game's name.
 * @property {string} title The game's title.
 * @property {GameModule} game
 * @property {(id: string) => void} goToTable
 */

const NOTICES = { asked: null, missed: msg("Not quite."), learnt: msg("Well played.") };

export function loadFrameStyles() {
  return loadStyles(new URL("learn.css", import.meta.url));
}

/**
 * The top bar, content and footer, in the element that the style sheets lay out.
 *
 * @param {GameContext} context
 * @param {{heading: Element, menu: Element, main: Element}} parts `menu` is the first tool.
 */
export function coachedFrame({ name, game }, { heading, menu, main }) {
  const rules = { class: "button help", "data-testid": "rulebook" };
  const tools = [menu, ...settingsButtons(game), rulebookLink(name, "", rules, msg("Rulebook"))];
  const bar = html("header", {}, homeLink(), heading, html("div", { class: "tools" }, ...tools));
  const frame = document.createElement("lesson-page");
  frame.append(bar, main, footer([game.credit]));
  return frame;
}

/**
 * Fills `parent`, which must be on the page, with an ordinary game view.
 *
 * @param {Element} parent
 * @param {GameContext & {client: TableClient, coach: Element}} context
 * @param {Update} first
 * @param {(action: string) => Promise<void>} send
 */
export function showCoachedTable(parent, { game, title, goToTable, client, coach }, first, send) {
  const store = new Store(initialState(first, Date.now()));
  const gameView = new GameView(store, {
    game,
    title,
    client,
    goToTable,
    bots: [],
    join: (name) => client.join(name),
    send: (_, action) => send(action),
  });
  parent.replaceChildren(gameView);
  gameView.querySelector("table-caption")?.prepend(coach);
  return { store, gameView };
}

/**
 * A set position as a table's update. It is never `over`, so the result dialog does not open.
 *
 * @param {string} game
 * @param {LessonTable & {seat?: number}} position `seat` is the player's, if not the first.
 * @param {number} from The first step to play out.
 * @returns {Update}
 */
export function asUpdate(game, position, from) {
  const { names, options, rule_details, frames, events, prompts, standing } = position;
  const seats = names.map((name, seat) => {
    const mine = seat === (position.seat ?? 0);
    return {
      name,
      mine,
      person: mine,
      bot: mine ? null : "script",
      remote: false,
      open: false,
      person_id: null,
      resigned: false,
      removed: false,
      player: null,
    };
  });
  return {
    ...frames[frames.length - 1],
    id: "",
    game,
    options,
    rule_details,
    seats,
    prompts,
    frames: frames.slice(from),
    events: events.filter(({ step }) => step >= from),
    to_act: prompts.map(({ seat }) => seat),
    notice: NOTICES[standing],
    rated: false,
    listed: false,
    tournament: null,
    cancelled: false,
    started: true,
    over: false,
    winner: null,
    winner_name: null,
    house_rules: [],
    house_rules_in_words: [],
    real_board: false,
    host: false,
    host_seats: [],
    seed_hash: "",
    rematch: null,
    time_limit: null,
    seq: frames.length,
    inherited: 0,
    undos: 0,
    aids: [],
    undo_request: null,
    clocks: [],
    chat: [],
  };
}
