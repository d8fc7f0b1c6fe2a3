/** @import { Prompt, Table, Update } from "../shell/contract.js" */
import {
  fetchCatalogue,
  NotFound,
  reasonFor,
  request,
  retryWhileUnavailable,
  TimedOut,
} from "../shell/api.js";
import { loadAdvice, loadGame, loadStyled } from "../shell/game-module.js";
import { msg } from "../shell/messages.js";
import { transport } from "../shell/transport.js";
import { errorPage, errorPageWithRetry, openErrorDialog } from "../shell/ui/components.js";
import { html, setText } from "../shell/ui/dom.js";
import { withRetentionNote } from "../shell/ui/retention-note.js";
import { loadStyles } from "../shell/ui/styles.js";
import { fetchVisitor } from "../shell/visitor.js";
import { TableClient } from "./network/client.js";
import { Connection } from "./network/connection.js";
import { LAST_CALL_SECONDS } from "./panels/clock.js";
import { initialState } from "./state/reducer.js";
import { Store } from "./state/store.js";
import { TableLayout } from "./table-layout.js";
import { allowSleep } from "./wake-lock.js";

const HIDING = ["pagehide", "visibilitychange"];

/** Finds this browser's seat at a table, connects, and puts each update in the store. */
export class TablePage extends HTMLElement {
  #client;
  #connection;
  #goToTable;
  #privateToken;
  /** @type {Store | undefined} From the first update on. */
  #store;
  /** @type {HTMLElement | SVGElement | undefined} */
  #focusBeforeLink;
  #offline = html("p", { class: "offline", role: "status", "data-testid": "offline" });

  /**
   * @param {string} id
   * @param {(id: string) => void} goToTable
   * @param {{isNew: boolean, privateToken?: string}} arrival A new table is played from its first step.
   *   `privateToken` is the token of a private link.
   */
  constructor(id, goToTable, { isNew, privateToken }) {
    super();
    this.#goToTable = goToTable;
    this.#privateToken = privateToken;
    this.#client = new TableClient(id);
    this.#connection = new Connection(this.#client, isNew ? 0 : null, {
      update: (update, isWhole) => this.#receive(update, isWhole),
      presence: (presence) => this.#store?.dispatch({ type: "presence", presence }),
      trouble: (trouble) => this.#report(trouble),
      missing: (reason) => this.#fail(new NotFound(reason)),
    });
  }

  connectedCallback() {
    this.append(this.#offline);
    loadStyles(new URL("offline.css", import.meta.url)).catch(() => {});
    for (const type of HIDING) addEventListener(type, this.#noteHiding);
    addEventListener("pageshow", this.#restoreFocus);
    this.addEventListener("focusin", ({ target }) => {
      const isControl = target instanceof HTMLElement || target instanceof SVGElement;
      if (isControl && !target.matches("a")) this.#focusBeforeLink = target;
    });
    this.#arrive().catch((failure) => this.#fail(failure));
  }

  disconnectedCallback() {
    for (const type of HIDING) removeEventListener(type, this.#noteHiding);
    removeEventListener("pageshow", this.#restoreFocus);
    this.#connection.close();
    allowSleep();
  }

  /** After Back the focus is still on the link that led away, where the game's keys do nothing. */
  #restoreFocus = () => {
    if (!(document.activeElement instanceof HTMLAnchorElement)) return;
    document.activeElement.blur();
    this.#focusBeforeLink?.focus({ preventScroll: true });
  };

  /**
   * Puts the cover back on: the back-forward cache may show this page again just as it was.
   *
   * @param {Event} event
   */
  #noteHiding = ({ type }) => {
    if (type === "pagehide" || document.hidden) this.#store?.dispatch({ type: "page-hidden" });
    else this.#lookForSeat();
  };

  /** @param {string} trouble */
  #report(trouble) {
    if (this.#store) this.#store.dispatch({ type: "connection", trouble });
    else setText(this.#offline, trouble);
  }

  /**
   * @template Answer
   * @param {() => Promise<Answer>} ask Something that the page cannot start without.
   */
  async #retryWhileUnavailable(ask) {
    const report = (/** @type {string} */ reason) =>
      this.#report(msg("{reason} Trying again…", { reason }));
    const answer = await retryWhileUnavailable(ask, () => this.isConnected, report);
    this.#report("");
    return answer;
  }

  async #arrive() {
    const privateToken = this.#privateToken;
    if (privateToken) {
      await this.#retryWhileUnavailable(() => this.#client.usePrivateLink(privateToken)).catch(
        (failure) => {
          if (this.isConnected) openErrorDialog(msg("The private link did not work"), failure);
        },
      );
    }
    await this.#retryWhileUnavailable(() =>
      Promise.all([this.#client.findToken(), fetchVisitor()]),
    );
    if (this.isConnected) this.#connection.open();
  }

  /**
   * @param {Update} update
   * @param {boolean} isWhole
   */
  #receive(update, isWhole) {
    const before = this.#store?.state.table.seats;
    if (this.#store) this.#store.dispatch({ type: "update", update, at: Date.now(), isWhole });
    else {
      this.#store = new Store(initialState(update, Date.now()));
      this.#store.subscribe(({ trouble }) => setText(this.#offline, trouble));
      this.#openLayout(this.#store).catch((failure) => this.#fail(failure));
    }
    if (before && before !== this.#store.state.table.seats) this.#lookForSeat();
  }

  /** Another tab of this browser may have taken a seat, or opened a private link. */
  async #lookForSeat() {
    if (!this.#store || this.#client.token) return;
    await this.#client.findToken().catch(() => {});
    if (this.#client.token && this.isConnected) this.#connection.startAgain();
  }

  /** @param {Store} store */
  async #openLayout(store) {
    const name = store.state.table.game;
    const [game, { games, bots }, { HelpBar }, advice, { PlanBar }] = await Promise.all([
      loadGame(name),
      this.#retryWhileUnavailable(fetchCatalogue),
      loadStyled(new URL("../help/help-bar", import.meta.url)),
      loadAdvice(name),
      loadStyled(new URL("panels/plan-bar", import.meta.url)),
    ]);
    if (!this.isConnected) return;
    new TableLayout(this, store, {
      game,
      bots,
      help: new HelpBar(this.#client, advice),
      plans:
        game.hasPlans && !transport().isStandalone
          ? new PlanBar(store, this.#client, game.secrets)
          : undefined,
      title: games.find((each) => each.name === name)?.title ?? name,
      client: this.#client,
      goToTable: this.#goToTable,
      join: (player) => this.#join(player),
      send: (prompt, action) => this.#send(prompt, action),
      isOutOfTime: (prompt) => this.#isOutOfTime(prompt),
    });
    if (store.state.table.tournament)
      (await import("../club/tournament/follow.js")).followFromTable(this, store);
  }

  /**
   * @param {Prompt} prompt
   * @param {string} action
   */
  async #send(prompt, action) {
    try {
      this.#connection.expect((await this.#client.act(prompt, action)).step);
    } catch (failure) {
      if (failure instanceof TimedOut) this.#connection.reconnectIfOpen();
      throw failure;
    }
  }

  /**
   * The clocks stop while a server is down, and the page may not have noticed that one is.
   *
   * @param {Prompt} prompt
   */
  async #isOutOfTime({ seat }) {
    try {
      const path = `/api/tables/${this.#client.id}`;
      /** @type {Table} */
      const { clocks, step } = await request("GET", path, { seconds: LAST_CALL_SECONDS });
      this.#connection.expect(step + 1);
      return clocks.some(
        (each) => each.seat === seat && each.seconds_left <= LAST_CALL_SECONDS + 1,
      );
    } catch {
      this.#connection.reconnectIfOpen();
      return false;
    }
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
      failure instanceof NotFound
        ? errorPage(
            msg("There is no such table"),
            transport().isStandalone
              ? msg(
                  "A game is kept on the device where it was started. To move one, use Export or import on the front page.",
                )
              : reasonFor(failure),
          )
        : errorPageWithRetry(
            msg("The table did not load"),
            msg("{reason} Your game is safe.", { reason: reasonFor(failure) }),
          ),
    );
    if (failure instanceof NotFound) {
      const reason = this.querySelector("p");
      withRetentionNote((note) => reason?.after(note));
    }
  }
}

customElements.define("table-page", TablePage);
