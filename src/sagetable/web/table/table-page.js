/** @import { Update } from "../shell/contract.js" */
import { fetchCatalogue, Missing, reasonFor } from "../shell/api.js";
import { html } from "../shell/dom.js";
import { loadAdvice, loadGame, loadStyled } from "../shell/game-module.js";
import { deadEnd, openDialog } from "../shell/parts.js";
import { TableClient } from "./client.js";
import { Connection } from "./connection.js";
import { Venue } from "./venue.js";

/** Finds this browser's seat at a table, connects, and passes what it hears to the venue. */
export class TablePage extends HTMLElement {
  #client;
  #connection;
  #sitDown;
  #carried;
  /** @type {Promise<Venue> | undefined} */
  #venue;
  #offline = html("p", { class: "offline", role: "status" });

  /**
   * @param {string} id
   * @param {(id: string) => void} sitDown
   * @param {{isNew: boolean, carried?: string}} arrival A new table is played from its first step.
   *   `carried` is the token of a private link.
   */
  constructor(id, sitDown, { isNew, carried }) {
    super();
    this.#sitDown = sitDown;
    this.#carried = carried;
    this.#client = new TableClient(id);
    this.#connection = new Connection(this.#client, isNew ? 0 : null, {
      update: (update) => {
        this.#venue ??= this.#openVenue(update);
        this.#tell((venue) => venue.receive(update));
      },
      presence: (presence) => this.#tell((venue) => venue.showPresence(presence)),
      trouble: (trouble) => {
        if (this.#offline.textContent !== trouble) this.#offline.textContent = trouble;
      },
      missing: () => this.#fail(new Missing()),
    });
  }

  connectedCallback() {
    this.append(this.#offline);
    this.#arrive().catch((failure) => this.#fail(failure));
  }

  disconnectedCallback() {
    this.#connection.close();
  }

  async #arrive() {
    if (this.#carried) {
      await this.#client.carry(this.#carried).catch((failure) => {
        openDialog("The private link did not work", html("p", {}, reasonFor(failure)));
      });
    }
    await this.#client.findToken();
    if (this.isConnected) this.#connection.open();
  }

  /** @param {(venue: Venue) => void} news */
  #tell(news) {
    this.#venue
      ?.then((venue) => this.isConnected && news(venue))
      .catch((failure) => this.#fail(failure));
  }

  /** @param {Update} first */
  async #openVenue(first) {
    const [game, { games, bots }, help] = await Promise.all([
      loadGame(first.game),
      fetchCatalogue(),
      this.#loadHelp(first),
    ]);
    return new Venue(this, first, {
      game,
      bots,
      help,
      title: games.find(({ name }) => name === first.game)?.title ?? first.game,
      client: this.#client,
      sitDown: this.#sitDown,
      join: (name) => this.#join(name),
      send: async (prompt, action) => {
        this.#connection.expect((await this.#client.act(prompt, action)).step);
      },
    });
  }

  /** @param {Update} first A table that is still filling may yet start with bots alone. */
  async #loadHelp({ game, aids, host, started }) {
    if (started ? aids.length === 0 : !host) return undefined;
    const [{ HelpBar }, advice] = await Promise.all([
      loadStyled("/static/help/help-bar"),
      loadAdvice(game),
    ]);
    return new HelpBar(this.#client, advice);
  }

  /** @param {string} name */
  async #join(name) {
    // This may start the game, whose first steps must arrive as the seat sees them.
    this.#connection.close();
    try {
      await this.#client.join(name);
    } catch (failure) {
      // Perhaps only the answer was lost.
      await this.#client.findToken().catch(() => {});
      throw failure;
    } finally {
      if (this.isConnected) this.#connection.open();
    }
  }

  /** @param {unknown} failure */
  #fail(failure) {
    this.#connection.close();
    this.replaceChildren(
      failure instanceof Missing
        ? deadEnd(
            "There is no such table",
            "The link may be incomplete, or the game is kept on another server.",
          )
        : deadEnd(
            "The table did not load",
            `${reasonFor(failure)} Your game is safe: reload to try again.`,
          ),
    );
  }
}

customElements.define("table-page", TablePage);
