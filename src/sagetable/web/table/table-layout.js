/**
 * @import { Bot, Prompt, Table } from "../shell/contract.js"
 * @import { GameModule } from "../shell/game-module.js"
 * @import { TableClient } from "./network/client.js"
 * @import { TableState } from "./state/reducer.js"
 * @import { Store } from "./state/store.js"
 */
import { Chat } from "../multiplayer/chat.js";
import { checkSwitch } from "../multiplayer/network-access.js";
import { Notice } from "../multiplayer/notice.js";
import { PlayersDialog } from "../multiplayer/players-dialog.js";
import { SeatList } from "../multiplayer/seat-list.js";
import { WaitingRoom } from "../multiplayer/waiting-room.js";
import { howToPlayButton } from "../rulebook/how-to-play.js";
import { noteRecentTable } from "../shell/recent-tables.js";
import { tableStatus } from "../shell/table-text.js";
import { transport } from "../shell/transport.js";
import { footer, homeLink } from "../shell/ui/components.js";
import { html } from "../shell/ui/dom.js";
import { GameView } from "./game-view.js";
import { settingsButtons } from "./panels/settings.js";

/**
 * What the parts of a table's page share.
 *
 * @typedef {object} TableContext
 * @property {GameModule} game
 * @property {string} title The game's title.
 * @property {Bot[]} bots
 * @property {TableClient} client
 * @property {import("../help/help-bar.js").HelpBar} [help] A lesson has none.
 * @property {import("./panels/plan-bar.js").PlanBar} [plans]
 * @property {(name: string) => Promise<void>} join
 * @property {(prompt: Prompt, action: string) => Promise<void>} send
 * @property {(prompt: Prompt) => Promise<boolean>} [isOutOfTime] By the server's own clock.
 * @property {(id: string) => void} goToTable
 */

/** Lays out a table's page: the top bar, and under it the waiting room and then the game. */
export class TableLayout {
  #store;
  #context;
  #main = html("main");
  #seats;
  #players;
  #chat;
  #notice;
  /** @type {WaitingRoom | undefined} */
  #waitingRoom;
  /** @type {GameView | undefined} */
  #gameView;
  /** @type {TableState | undefined} */
  #drawn;

  /**
   * @param {HTMLElement} page
   * @param {Store} store
   * @param {TableContext} context
   */
  constructor(page, store, context) {
    const { table } = store.state;
    this.#store = store;
    this.#context = context;
    this.#seats = new SeatList(table, context);
    this.#players = new PlayersDialog(table, this.#seats, context.client);
    this.#chat = new Chat(context.client);
    this.#notice = new Notice(context);
    const help = howToPlayButton(store);
    const tools = html("div", { class: "tools" }, this.#players.opener, this.#chat.opener, help);
    help.classList.add("help");
    help.before(...settingsButtons(context.game));
    page.prepend(
      html(
        "header",
        {},
        homeLink(),
        html("h1", { "data-testid": "table-title" }, context.title),
        tools,
      ),
    );
    page.append(this.#notice, this.#main, footer([context.game.credit]), this.#chat.announcer);
    store.subscribe((state) => page.isConnected && this.#draw(state));
  }

  /** @param {TableState} state */
  #draw(state) {
    const { table, chat, presence } = state;
    const before = this.#drawn;
    this.#drawn = state;
    if (table !== before?.table) {
      // Not left to playback, which a background tab may hold up.
      document.title = `${tableStatus(table)} · ${this.#context.title} · Sagetable`;
      if (transport().isStandalone) noteRecentTable(table);
      const talk = { ...table, chat, events: [], frames: [] };
      if (!table.started) this.#wait(table);
      else if (!this.#gameView) {
        // News of the last seat being taken is not worth an unread mark.
        if (this.#waitingRoom) this.#chat.receive(talk);
        this.#play();
      }
      this.#seats.show(table);
      this.#players.show(table);
      this.#chat.receive(talk);
      this.#notice.show(table);
    }
    if (presence && presence !== before?.presence) {
      this.#seats.showPresence(presence);
      this.#players.showPresence(presence);
      // Someone may be missing because the server is no longer open to the network.
      const isMissing = table.seats.some(
        (seat, index) => seat.open || (seat.person && !presence.seats.includes(index)),
      );
      if (isMissing && !table.over) checkSwitch();
    }
  }

  /** @param {Table} table */
  #wait(table) {
    if (!this.#waitingRoom) {
      this.#waitingRoom = new WaitingRoom(table, this.#context, this.#seats, this.#chat);
      this.#main.append(this.#waitingRoom);
    }
    this.#waitingRoom.show(table);
  }

  #play() {
    this.#chat.collapse();
    this.#gameView = new GameView(this.#store, this.#context, this.#chat);
    this.#main.replaceChildren(this.#gameView);
    scrollTo(0, 0);
  }
}
