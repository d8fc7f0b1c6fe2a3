/**
 * @import { PlanState } from "../../club/contract.js"
 * @import { Secrets, Surface } from "../../shell/game-module.js"
 * @import { TableClient } from "../network/client.js"
 * @import { TableState } from "../state/reducer.js"
 * @import { Screen } from "../state/screen.js"
 * @import { Store } from "../state/store.js"
 */
import { reasonFor, retryWhileUnavailable } from "../../shell/api.js";
import { msg } from "../../shell/messages.js";
import { button, html, setText } from "../../shell/ui/dom.js";

/** @type {PlanState} */
const NO_PLAN = { passing: null, move: null, prompt: null };

/** Lets a player who is waiting for other people decide ahead. The server keeps the plan. */
export class PlanBar extends HTMLElement {
  #store;
  #client;
  #secrets;
  #plan = NO_PLAN;
  /** @type {{state: TableState, screen: Screen, surface: Surface} | undefined} */
  #drawn;
  #isChoosing = false;
  #fetchedAt = -1;
  /** Requests go in turn, and only the answer to the last is believed. */
  #requests = Promise.resolve();
  #note = html("p", { role: "status", "data-testid": "planned-move" });
  #trouble = html("p", { class: "problem", role: "alert", "data-testid": "plan-trouble" });
  #pass = button(msg("Pass for the rest"), () => this.#passForTheRest(), {
    "data-testid": "plan-passing",
  });
  #choose = button(msg("Plan your move"), () => this.#setChoosing(true), {
    "data-testid": "plan-move",
  });
  #cancel = button(
    msg("Cancel"),
    () => (this.#isChoosing ? this.#setChoosing(false) : this.setMove(null)),
    {
      "data-testid": "cancel-plan",
    },
  );

  /**
   * @param {Store} store
   * @param {TableClient} client
   * @param {Secrets | undefined} secrets
   */
  constructor(store, client, secrets) {
    super();
    this.#store = store;
    this.#client = client;
    this.#secrets = secrets;
    this.hidden = true;
    this.append(this.#trouble, this.#note, this.#pass, this.#choose, this.#cancel);
  }

  /**
   * Call it before a real prompt is offered, since it may withdraw its own.
   *
   * @param {TableState} state
   * @param {Screen} screen
   * @param {Surface} surface
   */
  draw(state, screen, surface) {
    const isOvertaken = screen.phase !== "waiting" || surface !== this.#drawn?.surface;
    if (this.#isChoosing && isOvertaken) {
      this.#isChoosing = false;
      surface.offer([]);
    }
    this.#drawn = { state, screen, surface };
    const { step } = state.table;
    const isWanted = screen.phase === "waiting" || this.#fetchedAt < 0 || this.#plan.move;
    if (this.#seat() !== null && isWanted && this.#fetchedAt !== step) {
      this.#fetchedAt = step;
      this.#send("GET", "");
    }
    this.#show();
  }

  /** @param {string | null} through */
  setPassing(through) {
    if (this.#seat() !== null) this.#send("PUT", "/passing", { through });
  }

  /**
   * @param {string | null} action
   * @returns {Promise<string | null>} The refusal, if there is one.
   */
  async setMove(action) {
    const refusal = await this.#send("PUT", "/move", { action });
    if (!refusal) this.#setChoosing(false);
    return refusal;
  }

  /** The seat to plan for. Against bots, or at a shared screen, nobody is kept waiting. */
  #seat() {
    const { seats, to_act } = this.#store.state.table;
    const mine = seats.filter((seat) => seat.mine);
    const hasRival = seats.some((seat) => seat.person && !seat.mine);
    const canPlan = to_act.length && hasRival && mine.length === 1 && !mine[0].bot;
    return canPlan ? seats.indexOf(mine[0]) : null;
  }

  #stretch() {
    return this.#secrets?.passingStretch(this.#store.state.view) ?? null;
  }

  #passForTheRest() {
    this.setPassing(this.#stretch());
  }

  /** @param {boolean} isChoosing */
  #setChoosing(isChoosing) {
    const { prompt } = this.#plan;
    if (isChoosing === this.#isChoosing) return;
    this.#isChoosing = isChoosing;
    this.#drawn?.surface.offer(isChoosing && prompt ? [prompt] : []);
    if (!isChoosing) this.#store.dispatch({ type: "guidance", text: null });
    this.#show();
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {object} [body]
   */
  #send(method, route, body) {
    const ask = () => this.#client.plan(method, route, body);
    /** @param {string} reason */
    const report = (reason) => {
      if (body)
        setText(
          this.#trouble,
          reason && msg("{reason} The change to your plan is not saved yet.", { reason }),
        );
      this.#show();
    };
    const answered = this.#requests.then(async () => {
      try {
        this.#plan = await retryWhileUnavailable(ask, () => this.isConnected, report);
      } catch (failure) {
        return reasonFor(failure);
      } finally {
        report("");
      }
      const seat = this.#seat();
      if (this.#requests === mine && seat !== null)
        this.#store.dispatch({ type: "auto-pass", seat, through: this.#plan.passing });
      this.#show();
      return null;
    });
    const mine = answered.then(() => {});
    this.#requests = mine;
    return answered;
  }

  #show() {
    const { move, prompt } = this.#plan;
    const screen = this.#drawn?.screen;
    const isWaiting = screen?.phase === "waiting";
    const note = this.#isChoosing
      ? msg(
          "Choose your move for this round. It is dropped if one of your pieces is moved or lost first.",
        )
      : move && msg("Planned: {move}", { move });
    setText(this.#note, note || "");
    this.#pass.hidden =
      !isWaiting || this.#isChoosing || !this.#stretch() || screen.autoPassing.length > 0;
    this.#choose.hidden = !isWaiting || !prompt || Boolean(note);
    this.#cancel.hidden = !note;
    this.hidden =
      this.#seat() === null ||
      Boolean(this.#pass.hidden && this.#choose.hidden && !note && !this.#trouble.hasChildNodes());
  }
}

customElements.define("plan-bar", PlanBar);
