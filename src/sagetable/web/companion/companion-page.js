/**
 * One phone beside a real table. The page keeps the answers so far, and the service says what to
 * ask next; see core/companion.py. A game's `web/companion/pictures.js` exports its `pictures`.
 *
 * @import { GameEntry, Guidance } from "../shell/contract.js"
 * @import { GameModule } from "../shell/game-module.js"
 * @import { TrackedGame } from "./store.js"
 * @typedef {{named: (name: string) => Element}} Pictures
 */
import { rulebookLink } from "../rulebook/links.js";
import { fetchCatalogue, reasonFor, request, retryWhileUnavailable } from "../shell/api.js";
import { gameFile, loadGame } from "../shell/game-module.js";
import { shieldLastTap } from "../shell/input/tap-shield.js";
import { msg } from "../shell/messages.js";
import { problemLine } from "../shell/ui/async-actions.js";
import { engineWait, errorPage } from "../shell/ui/components.js";
import { button, html } from "../shell/ui/dom.js";
import { showFramed } from "../shell/ui/framed-page.js";
import { loadStyles } from "../shell/ui/styles.js";
import { allowSleep, stayAwake } from "../table/wake-lock.js";
import { SetupForm } from "./setup.js";
import { namesOrNumbers, storedGame, storeGame } from "./store.js";
import { TrackerView } from "./tracker-view.js";

/** @param {string} name The game's. */
export async function companionPage(name) {
  const entry = (await fetchCatalogue()).games.find((game) => game.name === name);
  if (!entry?.has_companion) {
    const reason = entry
      ? msg("{game} has no companion.", { game: entry.title })
      : msg("There is no game of that name.");
    return errorPage(msg("Companion"), reason);
  }
  const [game, { pictures }] = await Promise.all([
    loadGame(name),
    import(gameFile(name, "companion/pictures.js").href),
    loadStyles(new URL("companion.css", import.meta.url)),
  ]);
  return new CompanionPage(entry, game, pictures);
}

class CompanionPage extends HTMLElement {
  #entry;
  #game;
  #view;
  /** @type {TrackedGame | null} */
  #tracked = null;
  /** What was stored when this page last looked, as JSON. */
  #seen = "";
  /** @type {Guidance | null} */
  #guidance = null;
  #isBusy = false;
  #listening = new AbortController();

  /**
   * @param {GameEntry} entry
   * @param {GameModule} game
   * @param {Pictures} pictures
   */
  constructor(entry, game, pictures) {
    super();
    this.#entry = entry;
    this.#game = game;
    this.#view = new TrackerView(entry.name, pictures, {
      choose: (choice) => this.#change((it) => ({ ...it, entries: [...it.entries, choice] })),
      keep: (count) => this.#change((it) => ({ ...it, entries: it.entries.slice(0, count) })),
      undo: () => this.#change(undone),
      restartTimer: () => this.#restartTimer(),
      newGame: () => this.#showSetup(),
    });
  }

  connectedCallback() {
    document.title = `${msg("Companion")} · Sagetable`;
    const { signal } = this.#listening;
    // A browser lets go of the screen whenever the page is hidden.
    const wake = () => !document.hidden && this.#guidance?.question && stayAwake();
    document.addEventListener("visibilitychange", wake, { signal });
    // A page that the Back button brings back has missed the storage events meanwhile.
    for (const type of ["storage", "pageshow"])
      addEventListener(type, () => this.#followOtherTab(), { signal });
    this.#catchUp();
    this.#resume();
  }

  disconnectedCallback() {
    this.#listening.abort();
    this.#view.stop();
    allowSleep();
  }

  /** Takes up the stored game if it has changed, and returns whether it had. */
  #catchUp() {
    const stored = storedGame(this.#entry.name);
    if (!stored || JSON.stringify(stored) === this.#seen) return false;
    this.#seen = JSON.stringify(stored);
    this.#tracked = stored;
    this.#guidance = null;
    return true;
  }

  #followOtherTab() {
    if (this.#catchUp() && !this.querySelector("form")) this.#resume();
  }

  async #resume() {
    const tracked = this.#tracked;
    if (!tracked) return this.#showSetup();
    const problem = this.#view.element.isConnected ? this.#view.problem : problemLine();
    if (!problem.isConnected) this.#show(engineWait(), problem);
    const isWanted = () => this.isConnected && tracked === this.#tracked;
    const report = (/** @type {string} */ reason) => problem.replaceChildren(reason);
    try {
      const guidance = await retryWhileUnavailable(() => this.#ask(tracked), isWanted, report);
      if (isWanted()) this.#draw(guidance, tracked);
    } catch (failure) {
      if (isWanted()) this.#showSetup(reasonFor(failure));
    }
  }

  /** @param {string} [refusal] Why the stored game cannot be followed. */
  #showSetup(refusal) {
    this.#view.stop();
    const form = new SetupForm(this.#entry, this.#game, this.#tracked, (setup) => {
      const last = this.#tracked; // only now, since another tab may have played on
      const replaced = last?.entries.length ? { ...last, replaced: undefined } : last?.replaced;
      return this.#adopt({ ...setup, entries: [], since: Date.now(), replaced });
    });
    const about = msg(
      "Lay this phone beside your real table. It leads each round, remembers what is easy to forget, and works out any strike.",
    );
    const panel = html("section", { class: "panel" }, html("h1", {}, msg("Companion")));
    panel.append(html("p", {}, about));
    if (refusal) {
      const text = msg("The stored game cannot be opened: {reason}", { reason: refusal });
      panel.append(html("p", { class: "problem", "data-testid": "unreadable" }, text));
    }
    if (this.#tracked) {
      const back = { "data-testid": "back-to-game" };
      panel.append(button(msg("Back to the present game"), () => this.#resume(), back));
    }
    panel.append(form.element);
    this.#show(panel);
    scrollTo(0, 0);
  }

  /** @param {(tracked: TrackedGame) => TrackedGame} changed */
  async #change(changed) {
    // With no guidance, the question on screen is one that another tab has already answered.
    if (this.#isBusy || !this.#tracked || !this.#guidance) return;
    const [before, tracked] = [this.#guidance, changed(this.#tracked)];
    const isOnward = tracked.entries.length > this.#tracked.entries.length;
    this.#isBusy = true;
    shieldLastTap();
    // Nothing is stored unless it is answered, so after a failure the same tap can be made again.
    try {
      const after = await this.#ask(tracked);
      // Going into something half entered, or back out of it, leaves the same decision open.
      const isSameDecision = (isOnward ? after : before).cancel_to !== null;
      this.#keep(after, isSameDecision ? tracked : { ...tracked, since: Date.now() });
    } catch (failure) {
      this.#view.problem.textContent = reasonFor(failure);
      this.#view.problem.scrollIntoView({ block: "nearest" });
    }
    this.#isBusy = false;
  }

  #restartTimer() {
    if (this.#tracked && this.#guidance && !this.#isBusy)
      this.#keep(this.#guidance, { ...this.#tracked, since: Date.now() });
  }

  /** @param {TrackedGame} tracked */
  async #adopt(tracked) {
    this.#keep(await this.#ask(tracked), tracked);
  }

  /**
   * @param {Guidance} guidance
   * @param {TrackedGame} tracked
   */
  #keep(guidance, tracked) {
    if (!this.isConnected) return;
    this.#tracked = tracked;
    this.#draw(guidance, tracked);
    if (storeGame(this.#entry.name, tracked)) this.#seen = JSON.stringify(tracked);
    else
      this.#view.problem.textContent = msg("This browser will not store the game. Do not reload.");
  }

  /**
   * @param {TrackedGame} tracked
   * @returns {Promise<Guidance>}
   */
  #ask({ names, options, entries }) {
    const [luck] = crypto.getRandomValues(new Uint32Array(1));
    const body = { names: namesOrNumbers(names), options, entries, luck };
    return request("POST", `/page/companion/${this.#entry.name}`, { body });
  }

  /**
   * @param {Guidance} guidance
   * @param {TrackedGame} tracked
   */
  #draw(guidance, tracked) {
    this.#guidance = guidance;
    if (!this.#view.element.isConnected) this.#show(this.#view.element);
    this.#view.problem.replaceChildren();
    this.#view.draw(guidance, tracked);
    if (guidance.question) stayAwake();
    else allowSleep();
  }

  /** @param {(Element | string)[]} content */
  #show(...content) {
    const link = rulebookLink(this.#entry.name, "", { "data-testid": "rulebook" }, msg("Rulebook"));
    showFramed(this, link, ...content);
  }
}

/** @param {TrackedGame} tracked */
function undone(tracked) {
  const { entries, replaced } = tracked;
  return !entries.length && replaced ? replaced : { ...tracked, entries: entries.slice(0, -1) };
}

customElements.define("companion-page", CompanionPage);
