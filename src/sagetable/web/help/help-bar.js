/**
 * @import { Prompt, Table } from "../shell/contract.js"
 * @import { TableClient } from "../table/client.js"
 * @import { Advice } from "./contract.js"
 */
import { reasonFor } from "../shell/api.js";
import { button, html, setAttributes, svg } from "../shell/dom.js";
import { letterKey } from "../shell/letter-keys.js";

const OUTLINES = {
  Hint: "M9.5 18h5M10.5 21h3M9 15c0-2.5-3-3-3-6.5a6 5.5 0 0 1 12 0c0 3.5-3 4-3 6.5Z",
  Risks: "M12 4 2.5 20h19ZM12 10v4.5M12 17.2v.1",
  Undo: "M8 5 3.5 9.5 8 14M3.5 9.5H15a5 5 0 0 1 0 10h-4",
};
const RISKS_EXPLAINED =
  "Each figure is the chance that a rival rolls a way to capture that stone before its colour plays again.";

/**
 * @typedef {object} Helped The room that it serves.
 * @property {Element} surface
 * @property {(prompt: Prompt, action: string) => void} act
 */

/** Hint, the overlay of risks, and undo. It outlives the room, which an undo replaces. */
export class HelpBar extends HTMLElement {
  #client;
  #advice;
  /** @type {Helped | undefined} */
  #room;
  /** @type {Table | undefined} */
  #table;
  /** @type {Prompt | undefined} */
  #prompt;
  /** @type {string | null} */
  #hinted = null;
  #hint = tool("Hint", "h", "What the sage would do, and why", () => this.#pressHint());
  #risks = tool("Risks", "r", RISKS_EXPLAINED, () => this.#toggleRisks());
  #undo = tool("Undo", "u", "Take back your last choice", () => this.#takeBack());
  #words = html("p", { role: "status" });
  #spoken = html("p", { class: "unseen", role: "status" });

  /**
   * @param {TableClient} client
   * @param {Advice} advice
   */
  constructor(client, advice) {
    super();
    this.#client = client;
    this.#advice = advice;
    this.#risks.ariaPressed = "false";
    this.hidden = true;
    setAttributes(this, { role: "group", "aria-label": "Help. The record notes its use." });
    const tools = [this.#hint, advice.showRisks ? this.#risks : "", this.#undo];
    this.append(html("div", {}, ...tools), this.#words, this.#spoken);
  }

  /** @param {Helped} room */
  serve(room) {
    this.offer(undefined);
    this.#room = room;
  }

  /** @param {Table} table */
  receive(table) {
    if (this.#table && table.undos > this.#table.undos) {
      const wasFocused = this.#undo.dataset.pressed !== undefined;
      // Once the new room has settled: it moves this bar, and offers the focus to the board.
      setTimeout(() => {
        this.#spoken.textContent = "Taken back.";
        if (wasFocused) this.#undo.focus({ preventScroll: true });
      });
      delete this.#undo.dataset.pressed;
    }
    this.#table = table;
    this.hidden = table.aids.length === 0;
    this.#undo.ariaDisabled = String(!table.aids.includes("undo"));
  }

  /** @param {Prompt | undefined} prompt The decision that is in front of a player, if any. */
  offer(prompt) {
    if (prompt && prompt.id === this.#prompt?.id) return;
    this.#prompt = prompt;
    this.#hint.ariaDisabled = String(!prompt);
    this.#setHinted(null);
    this.#say();
    this.#spoken.replaceChildren();
    if (this.#room) this.#advice.mark(this.#room.surface, this.#table?.view, []);
    this.#showRisks();
  }

  async #pressHint() {
    const prompt = this.#prompt;
    if (!prompt || this.#hint.ariaBusy === "true") return;
    if (this.#hinted) return this.#room?.act(prompt, this.#hinted);
    this.#hint.ariaBusy = "true";
    this.#say("The sage is thinking…");
    const hint = await this.#ask(prompt, "hint");
    this.#hint.ariaBusy = "false";
    if (!hint || !this.#room) return;
    const { action, sketch } = hint;
    this.#setHinted(action);
    this.#say(html("b", {}, `${sketch.label}. `), sketch.why);
    this.scrollIntoView({ block: "nearest" });
    this.#advice.mark(this.#room.surface, this.#table?.view, [
      { tone: "hint", word: "Hint", sketch },
    ]);
  }

  /** @param {string | null} action */
  #setHinted(action) {
    this.#hinted = action;
    this.#hint.classList.toggle("primary", action !== null);
    this.#hint.lastChild?.replaceWith(action ? "Play it" : "Hint");
  }

  #toggleRisks() {
    const isOn = this.#risks.ariaPressed !== "true";
    this.#risks.ariaPressed = String(isOn);
    if (!this.#hinted) this.#say(isOn ? RISKS_EXPLAINED : "");
    this.#showRisks();
  }

  async #showRisks() {
    const [prompt, surface] = [this.#prompt, this.#room?.surface];
    if (!surface) return;
    const isWanted = () => this.#risks.ariaPressed === "true";
    this.#advice.showRisks?.(surface, this.#table?.view, {});
    const overlay = prompt && isWanted() && (await this.#ask(prompt, "overlay"));
    if (!overlay || !isWanted()) return;
    const words = this.#advice.showRisks?.(surface, this.#table?.view, overlay.risks);
    this.#spoken.textContent = words ?? "";
  }

  /**
   * Nothing, if it was refused or the decision has been made meanwhile.
   *
   * @param {Prompt} prompt
   * @param {"hint" | "overlay"} kind
   */
  async #ask(prompt, kind) {
    const isStillOpen = () => prompt.id === this.#prompt?.id;
    try {
      const advice = await this.#client.advice(prompt, kind);
      return isStillOpen() ? advice : null;
    } catch (failure) {
      if (isStillOpen()) this.#say(html("span", { class: "problem" }, reasonFor(failure)));
      return null;
    }
  }

  async #takeBack() {
    if (!this.#table?.aids.includes("undo")) return;
    if (this.#undo.matches(":focus-visible")) this.#undo.dataset.pressed = "";
    await this.#client.undo(this.#table.undos).catch((failure) => {
      this.#say(html("span", { class: "problem" }, reasonFor(failure)));
    });
  }

  /** @param {(Node | string)[]} words */
  #say(...words) {
    this.#words.replaceChildren(...words.filter(Boolean));
  }
}

/**
 * @param {keyof typeof OUTLINES} label
 * @param {string} letter
 * @param {string} use
 * @param {() => void} onPress
 */
function tool(label, letter, use, onPress) {
  const picture = { class: "outline", viewBox: "0 0 24 24", "aria-hidden": "true" };
  const icon = svg("svg", picture, svg("path", { d: OUTLINES[label] }));
  // A double click would play the hint unread, or take back two moves.
  const made = button(icon, (event) => event.detail > 1 || onPress(), {
    title: `${use} (${letter.toUpperCase()})`,
    ...letterKey(letter),
  });
  made.append(label);
  return made;
}

customElements.define("help-bar", HelpBar);
