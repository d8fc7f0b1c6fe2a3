/** @import { NewTable, Update } from "../shell/contract.js" */
import {
  fetchCatalogue,
  fetchMyTables,
  fetchPreview,
  reasonFor,
  sendAction,
} from "../shell/api.js";
import { html } from "../shell/dom.js";
import { loadGame } from "../shell/game-module.js";
import { deadEnd, footer, homeLink, howToPlayButton } from "../shell/parts.js";
import { Connection } from "./connection.js";
import { Room } from "./room.js";

/** Finds this browser's seat at a table, connects, and sets up the room for its game. */
export class TablePage extends HTMLElement {
  #id;
  #sitDown;
  #justMade;
  /** @type {Connection | undefined} */
  #connection;
  /** @type {Promise<Room> | undefined} */
  #room;
  #offline = html("p", { class: "offline", role: "status" });

  /**
   * @param {string} id
   * @param {(table: NewTable) => void} sitDown
   * @param {NewTable} [justMade] Given for a new table, which is played from its first step.
   */
  constructor(id, sitDown, justMade) {
    super();
    this.#id = id;
    this.#sitDown = sitDown;
    this.#justMade = justMade;
  }

  connectedCallback() {
    this.append(this.#offline);
    this.#connect().catch((failure) => this.#fail(failure));
  }

  disconnectedCallback() {
    this.#connection?.close();
  }

  async #connect() {
    const mine = this.#justMade ?? (await fetchMyTables()).find(({ id }) => id === this.#id);
    if (!this.isConnected) return;
    const token = mine?.token ?? null;
    this.#connection = new Connection(this.#id, token, this.#justMade ? 0 : null, {
      update: (update) => {
        this.#room ??= this.#openRoom(update, token);
        this.#room.then(
          (room) => room.receive(update),
          (failure) => this.#fail(failure),
        );
      },
      online: (online) => {
        this.#offline.textContent = online ? "" : "Offline. Reconnecting…";
      },
      missing: () => {
        const reason = "The link may be incomplete, or the game is kept on another server.";
        this.replaceChildren(deadEnd("There is no such table", reason));
      },
    });
  }

  /**
   * @param {Update} first
   * @param {string | null} token
   */
  async #openRoom(first, token) {
    const [game, { games }] = await Promise.all([loadGame(first.game), fetchCatalogue()]);
    const title = games.find(({ name }) => name === first.game)?.title ?? first.game;
    const room = new Room(game, title, first, {
      sitDown: this.#sitDown,
      preview: (prompt, pointing) => fetchPreview(this.#id, token, prompt, pointing),
      send: async (prompt, action) => {
        const { step } = await sendAction(this.#id, token, prompt, action);
        this.#connection?.expect(step);
      },
    });
    const help = howToPlayButton(first.game, first.house_rules);
    const bar = html("header", {}, homeLink(), html("h1", {}, title), help);
    this.append(bar, html("main", {}, room), footer([game.credit]));
    return room;
  }

  /** @param {unknown} failure */
  #fail(failure) {
    this.#connection?.close();
    const reason = `${reasonFor(failure)} Your game is safe: reload to try again.`;
    this.replaceChildren(deadEnd("The table did not load", reason));
  }
}

customElements.define("table-page", TablePage);
