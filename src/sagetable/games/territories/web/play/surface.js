/**
 * @import { Prompt, Seat } from "../../../../web/shell/contract.js"
 * @import { SurfaceContext } from "../../../../web/shell/game-module.js"
 * @import { Pace } from "../../../../web/table/playback/pace.js"
 * @import { Guide, RuleDetails, TerritoriesEvent, View } from "../contract.js"
 * @import { Decision, PromptContext } from "../decisions/decision.js"
 */
import { html, offerFocus } from "../../../../web/shell/ui/dom.js";
import { LiveHint } from "../../../../web/table/accessibility/live-hint.js";
import { positionButton } from "../../../../web/table/accessibility/position-in-words.js";
import { decisionFor } from "../decisions/kinds.js";
import { Previews } from "../decisions/previews.js";
import { dismissSpotForm } from "../decisions/spot-form.js";
import { drawDeclarations } from "../field/declarations.js";
import { Field } from "../field/field.js";
import { listenToKeys } from "../field/keys.js";
import { listenToPointers } from "../field/pointer.js";
import { ClanPanel } from "../panels/clan-panel.js";
import { Hand } from "../panels/hand.js";
import { RoundStatus } from "../panels/round-status.js";
import { describePosition } from "../text/describe-position.js";
import { describeCard, pieceName } from "../text/names.js";
import { animateEvent } from "./animations.js";
import { AutoPass } from "./auto-pass.js";
import { arrange } from "./layout.js";
import { secrets } from "./secrets.js";

/** The whole Territories table: battlefield, panels, hand and decision. Start reading here. */
export class TerritoriesSurface extends HTMLElement {
  #host;
  #rules;
  #view;
  /** @type {Seat[]} */
  #seats = [];
  #field;
  #clans;
  #liveHint = new LiveHint();
  #roundStatus = new RoundStatus();
  #hand;
  #controls = html("div", { class: "choices", "data-testid": "choices" });
  /** @type {Prompt<Guide> | undefined} */
  #prompt;
  /** @type {Decision} */
  #decision = {};
  /** @type {Previews | undefined} */
  #previews;
  #autoPass = new AutoPass((seat) => this.#host.autoPass?.(seat, null));
  /** @type {number[]} */
  #autoPassing = [];
  #isAnswered = false;

  /**
   * @param {View} view
   * @param {SurfaceContext} host
   */
  constructor(view, host) {
    super();
    this.#host = host;
    this.#rules = /** @type {RuleDetails} */ (host.ruleDetails);
    this.#view = view;
    this.#hand = new Hand(this.#rules, (card) => this.#pickCard(card));
    this.#field = new Field(view);
    this.#clans = view.clans.map((_, seat) => new ClanPanel(seat, view, this.#rules));
    this.dataset.players = String(view.clans.length);
    arrange(this, {
      field: this.#field,
      roundStatus: this.#roundStatus,
      clans: this.#clans,
      caption: host.caption,
      handOver: host.handOver,
      hand: this.#hand,
      controls: this.#controls,
      autoPass: this.#autoPass,
    });
    this.append(this.#liveHint);
    this.#roundStatus.append(
      positionButton(() => {
        const { seen, hand } = this.#cardsInSight();
        return describePosition(this.#view, this.#seats, this.#rules, seen, hand);
      }),
    );
    listenToPointers(this.#field, () => this.#decision);
    listenToKeys(this.#field, this, () => this.#decision);
    this.addEventListener("last-call", () => this.#decision.lastCall?.());
  }

  disconnectedCallback() {
    this.#close();
  }

  /**
   * @param {View} view
   * @param {Seat[]} seats
   */
  show(view, seats) {
    [this.#view, this.#seats] = [view, seats];
    // While the player is setting up, the field shows spots that are not yet in the view.
    if (this.#prompt?.guide.kind !== "deploy") {
      for (const piece of view.pieces) this.#field.show(piece, pieceName(piece.id, seats));
    }
    drawDeclarations(view, this.#field, this.#rules);
    this.dataset.phase = view.phase;
    this.#roundStatus.show(view, this.#rules);
    this.#showCards();
  }

  /**
   * @param {TerritoriesEvent} event
   * @param {Pace} pace
   */
  play(event, pace) {
    return animateEvent(event, {
      field: this.#field,
      seats: this.#seats,
      rules: this.#rules,
      pace,
    });
  }

  /** @param {number[]} seats */
  showAutoPass(seats) {
    const prompt = this.#prompt;
    const hasStopped =
      prompt && this.#autoPassing.includes(prompt.seat) && !seats.includes(prompt.seat);
    this.#autoPassing = seats;
    this.#autoPass.show(seats, this.#seats);
    if (!hasStopped || this.#isAnswered) return;
    this.#close();
    this.#decision = this.#decisionFor(prompt);
  }

  /** @param {Prompt<Guide>[]} prompts */
  offer(prompts) {
    const prompt = prompts.at(0);
    if (prompt?.id === this.#prompt?.id) return;
    this.#close();
    this.#field.clear();
    this.#field.camera.reset();
    this.#prompt = prompt;
    this.dataset.decision = prompt?.guide.kind ?? "";
    this.#showCards();
    if (!prompt) return;
    this.#decision = this.#decisionFor(prompt);
  }

  #close() {
    this.#decision.withdraw?.();
    this.#decision = {};
    this.#previews?.cancel();
    this.#controls.replaceChildren();
    this.#hand.offer(null);
    this.#liveHint.say(null);
    dismissSpotForm();
  }

  /** @type {PromptContext["hint"]} */
  #hint = (text, spokenOnly) => {
    this.#host.hint(text);
    this.#liveHint.say([spokenOnly, text].filter(Boolean).join(" "));
  };

  /** @param {Prompt<Guide>} prompt */
  #decisionFor(prompt) {
    const host = this.#host;
    const previews = new Previews((pointing) => host.preview(prompt, pointing), this.#hint);
    this.#previews = previews;
    this.#isAnswered = false;
    /** @type {PromptContext} */
    const context = {
      prompt,
      view: this.#view,
      seats: this.#seats,
      rules: this.#rules,
      field: this.#field,
      hand: this.#hand,
      hint: this.#hint,
      controls: (...controls) => this.#setControls(controls),
      previews,
      answer: (action) => this.#answer(prompt, action),
    };
    return decisionFor(context, {
      already: this.#autoPassing.includes(prompt.seat),
      begin: () => host.autoPass?.(prompt.seat, secrets.passingStretch(this.#view)),
    });
  }

  /**
   * @param {Prompt<Guide>} prompt
   * @param {string} action
   */
  async #answer(prompt, action) {
    this.#close();
    this.#isAnswered = true;
    const refusal = await this.#host.act(prompt, action);
    if (!refusal || this.#prompt !== prompt) return;
    this.#field.clear();
    this.#decision = this.#decisionFor(prompt);
    this.#host.hint(refusal);
  }

  /** @param {HTMLElement[]} controls */
  #setControls(controls) {
    const focused = document.activeElement;
    const key = this.#controls.contains(focused) && focused?.getAttribute("data-key");
    this.#controls.replaceChildren(...controls);
    if (focused === this.#field.picture && this.#field.matches(".aiming")) return;
    const card = this.#hand.querySelector('[aria-pressed="true"]')
      ? null
      : this.#hand.querySelector(".playable");
    const next =
      controls.find((each) => each.dataset.key === key && key !== "back") ??
      card ??
      controls.find((each) => !each.matches(".unavailable"));
    if (next instanceof HTMLElement && !focused?.matches("territories-hand .unavailable"))
      offerFocus(next, this);
  }

  /** @param {string} card */
  #pickCard(card) {
    if (this.#decision.pickCard) this.#decision.pickCard(card);
    else this.#hint(describeCard(card, this.#rules));
  }

  /** The hand of whoever is at the screen, and by seat what they have seen of the others. */
  #cardsInSight() {
    const { seat, known, clans, shared } = this.#view;
    const isAlone = this.#seats.filter(({ mine }) => mine).length < 2;
    const holder = isAlone || this.#prompt ? seat : null;
    return {
      hand: holder === null ? [] : known[holder],
      seen: known.map((cards, other) => (other === holder ? [] : cards)),
      shared: holder !== null && clans[holder].used_shared ? null : shared,
      barred: holder === null ? [] : this.#rules.without[holder],
    };
  }

  #showCards() {
    const { hand, seen, shared, barred } = this.#cardsInSight();
    for (const [seat, panel] of this.#clans.entries())
      panel.show(this.#view, this.#seats, seen[seat]);
    this.#hand.show(hand, shared, barred);
  }
}

customElements.define("territories-surface", TerritoriesSurface);
