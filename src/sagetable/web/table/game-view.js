/**
 * @import { Prompt, TableEvent } from "../shell/contract.js"
 * @import { SurfaceContext, Surface } from "../shell/game-module.js"
 * @import { Screen } from "./state/screen.js"
 * @import { TableState } from "./state/reducer.js"
 * @import { Store } from "./state/store.js"
 * @import { TableContext } from "./table-layout.js"
 */

import { shieldLastTap } from "../shell/input/tap-shield.js";
import { html } from "../shell/ui/dom.js";
import { announcements } from "./accessibility/announcements.js";
import { Announcer } from "./accessibility/announcer.js";
import { deliverAnswer } from "./network/answers.js";
import { PLAN_PROMPT } from "./network/client.js";
import { Clock } from "./panels/clock.js";
import { Ending } from "./panels/ending.js";
import { HandOver } from "./panels/hand-over.js";
import { Log } from "./panels/log.js";
import { closePrivateDialogs } from "./panels/private-dialogs.js";
import { Caption } from "./playback/caption.js";
import { Playback } from "./playback/playback.js";
import { WaitAlerts } from "./playback/wait-alerts.js";
import { isCaughtUp } from "./state/reducer.js";
import { clockOf, screenOf } from "./state/screen.js";

/** A game in progress, drawn from the store: its surface, caption, log and result dialog. */
export class GameView extends HTMLElement {
  #store;
  #context;
  #playback;
  #caption;
  #log;
  #handOver;
  #ending;
  #announcer = new Announcer();
  #clock = new Clock({
    warn: (text) => this.#announcer.say(text),
    lastCall: () => this.#lastCall(),
  });
  #waitAlerts = new WaitAlerts((text) => {
    this.#store.dispatch({ type: "guidance", text });
    this.#announcer.say(text);
  });
  /** @type {{state: TableState, screen: Screen, surface: Surface} | undefined} */
  #drawn;
  /** @type {(() => void) | undefined} */
  #unsubscribe;

  /**
   * @param {Store} store
   * @param {TableContext} context
   * @param {Element} [chat]
   */
  constructor(store, context, chat) {
    super();
    const { table } = store.state;
    this.#store = store;
    this.#context = context;
    this.#playback = new Playback(store, async (event, pace) =>
      this.#drawn?.surface.play(event, pace),
    );
    this.#ending = new Ending(context);
    this.#log = new Log(table, (event) => this.#badge(event));
    this.#log.append(chat ?? "");
    const skip = () => this.#playback.skip();
    const showResult = () => this.#ending.open(store.state.table);
    this.#caption = new Caption({ skip, showResult }, this.#clock, table.game);
    this.#handOver = new HandOver((seat) => store.dispatch({ type: "cover-lifted", seat }));
    context.help?.attach(store, (prompt, action) => this.#act(prompt, action));
    this.dataset.testid = "game-view";
    this.append(this.#log, this.#announcer);
  }

  connectedCallback() {
    addEventListener("keydown", this.#skipOnEscape);
    this.#unsubscribe = this.#store.subscribe((state) => {
      try {
        this.#draw(state);
      } finally {
        this.#playback.follow(state);
      }
    });
  }

  disconnectedCallback() {
    removeEventListener("keydown", this.#skipOnEscape);
    this.#unsubscribe?.();
    this.#playback.skip();
  }

  /** @param {KeyboardEvent} event */
  #skipOnEscape = (event) => {
    if (event.key !== "Escape" || document.querySelector("dialog")) return;
    // Skipping can open the result dialog, which the same key press would then close.
    if (!isCaughtUp(this.#store.state)) event.preventDefault();
    this.#playback.skip();
  };

  /** @param {TableState} state */
  #draw(state) {
    const { table, reached } = state;
    const screen = screenOf(state, this.#context.game.secrets);
    const before = this.#drawn;
    const kept = before?.state.generation === state.generation ? before : undefined;
    const focused = this.#context.help?.querySelector(":focus-visible");
    const surface = kept?.surface ?? this.#replaceSurface(state, screen);
    this.#drawn = { state, screen, surface };

    if (before?.screen.showsSecrets && !screen.showsSecrets) {
      closePrivateDialogs();
      this.#announcer.clear();
    }
    this.dataset.state = screen.phase;
    this.dataset.step = String(reached.step);
    this.#caption.draw(screen);
    this.#clock.draw(clockOf(state));
    this.#log.draw(state.log, !kept);
    for (const line of announcements(state, screen, before)) this.#announcer.say(line);
    if (screen.phase !== kept?.screen.phase || table.notice !== kept.state.table.notice)
      this.#waitAlerts.enter(screen.phase, table);

    // The old decision goes before the position changes under it, and the new one comes after.
    const isNewPrompt = screen.prompt?.id !== kept?.screen.prompt?.id;
    if (isNewPrompt) surface.offer([]);
    this.#context.plans?.draw(state, screen, surface);
    if (screen.view !== kept?.screen.view || table.seats !== kept?.state.table.seats)
      surface.show(screen.view, table.seats);
    this.#handOver.draw(screen, table.seats);
    if (String(screen.autoPassing) !== String(kept?.screen.autoPassing ?? []))
      surface.showAutoPass?.(screen.autoPassing);
    if (isNewPrompt && screen.prompt) surface.offer([screen.prompt]);

    this.#context.help?.draw(state, screen, surface);
    this.#ending.draw(table, screen.phase === "over");
    // A new surface moves the help bar, and would take the focus from its Undo button.
    if (!kept && focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }

  /**
   * @param {TableState} state
   * @param {Screen} screen
   */
  #replaceSurface({ table, ruleDetails }, { view }) {
    const { game, client, help, plans } = this.#context;
    const store = this.#store;
    /** @type {SurfaceContext} */
    const host = {
      caption: this.#caption,
      handOver: this.#handOver,
      options: table.options,
      ruleDetails,
      tableId: table.id,
      hint: (text) => store.dispatch({ type: "guidance", text }),
      autoPass(seat, through) {
        store.dispatch({ type: "auto-pass", seat, through });
        plans?.setPassing(through);
      },
      preview: (prompt, pointing) => client.preview(prompt, pointing),
      act: (prompt, action) =>
        plans && prompt.id === PLAN_PROMPT ? plans.setMove(action) : this.#act(prompt, action),
    };
    this.#drawn?.surface.remove();
    closePrivateDialogs();
    const surface = game.createSurface(view, host);
    surface.classList.add("surface");
    this.#caption.after(help ?? "", plans ?? "");
    this.prepend(surface);
    return surface;
  }

  /** @param {TableEvent} event */
  #badge(event) {
    return event.kind === "time-out" ? html("span") : this.#context.game.badge(event);
  }

  /**
   * @param {Prompt} prompt
   * @param {string} action
   */
  #act(prompt, action) {
    shieldLastTap();
    const send = () => this.#context.send(prompt, action);
    return deliverAnswer(this.#store, prompt, send, () => this.isConnected);
  }

  /** Lets the surface send a half-made decision, but only if the server too says that time is up. */
  async #lastCall() {
    const prompt = this.#drawn?.screen.prompt;
    // At a real board the clock only counts down, and nothing is played for anyone.
    if (!prompt || this.#store.state.table.real_board) return;
    if (!(await this.#context.isOutOfTime?.(prompt))) return;
    if (prompt.id === this.#drawn?.screen.prompt?.id)
      this.#caption.dispatchEvent(new Event("last-call", { bubbles: true }));
  }
}

customElements.define("game-view", GameView);
