/**
 * @import { Catalogue, GameEntry, Options } from "../../shell/contract.js"
 * @import { GameModule } from "../../shell/game-module.js"
 * @import { Variant } from "../contract.js"
 */
import { SetupForm } from "../../front/setup-form.js";
import { goTo, hrefOf } from "../../shell/addresses.js";
import { fetchCatalogue, OptionRefused, reasonFor, Unavailable } from "../../shell/api.js";
import { loadGame } from "../../shell/game-module.js";
import { msg, msgContext } from "../../shell/messages.js";
import { transport } from "../../shell/transport.js";
import { asyncHandler, confirmThen, problemLine } from "../../shell/ui/async-actions.js";
import {
  engineWait,
  errorPage,
  errorPageWithRetry,
  openDialog,
} from "../../shell/ui/components.js";
import { button, html, setText, withTestId } from "../../shell/ui/dom.js";
import { showInFrame } from "../frame.js";
import { openStudyForm } from "../studies/study-form.js";
import { openCompareDialog, openPrintDialog, openShareDialog } from "./dialogs.js";
import { readVariantFile, readVariantLink, variantFile } from "./format.js";
import { cardGrid, changedRules, fetchPreview, picture, referenceText } from "./preview.js";
import * as store from "./store.js";
import { VariantForm } from "./variant-form.js";

const PAUSE_MS = 200;
const RETRY_MS = 2000;

/** Edits one variant. Its id is a saved variant's, `new-GAME`, or `shared` for one in the link. */
export class VariantPage extends HTMLElement {
  #id;
  #goToTable;
  /** @type {{entry: GameEntry, game: GameModule, catalogue: Catalogue, form: VariantForm}} */
  #parts = /** @type {never} */ (undefined);
  /** @type {Variant} As it was when it was opened or last saved. */
  #original = /** @type {never} */ (undefined);
  #status = html("small", { role: "status", "data-testid": "variant-status" });
  #problem = problemLine();
  #board = html("div", { class: "preview-board", "data-testid": "preview-board" }, engineWait());
  #summary = html("div");
  #previewProblem = html("p", { class: "problem", role: "status" });
  #reference = html("div", { class: "reference" });
  #delete = button(msg("Delete"), () => this.#askToDelete(), { "data-testid": "delete-variant" });
  #previewed = "";
  #timer = 0;

  /**
   * @param {string} id
   * @param {(id: string) => void} goToTable
   */
  constructor(id, goToTable) {
    super();
    this.#id = id;
    this.#goToTable = goToTable;
  }

  connectedCallback() {
    this.replaceChildren(engineWait());
    this.#load().catch((failure) => {
      const page = failure instanceof Unavailable ? errorPageWithRetry : errorPage;
      this.replaceChildren(page(msg("This variant did not open"), reasonFor(failure)));
    });
  }

  disconnectedCallback() {
    clearTimeout(this.#timer);
  }

  get #saved() {
    return store.savedVariants().find(({ id }) => id === this.#id);
  }

  /** Two links have the same id, and must not share their unsaved edits. */
  get #draftId() {
    return this.#id + location.hash;
  }

  async #load() {
    const catalogue = await fetchCatalogue();
    const original = await this.#variantAtAddress(catalogue.games);
    const entry = catalogue.games.find(({ name }) => name === original?.game);
    if (!original || !entry)
      throw new Error(
        msg("This browser has no such variant. To send one to another device, use Share."),
      );
    const game = await loadGame(entry.name);
    const draft = store.draftOf(this.#draftId);
    const form = new VariantForm(entry, game, draft?.typed ?? original, () => this.#follow());
    this.#parts = { entry, game, catalogue, form };
    this.#original = draft?.original ?? original;
    this.#draw();
    this.#follow();
  }

  /**
   * @param {GameEntry[]} games
   * @returns {Promise<Variant | undefined>}
   */
  async #variantAtAddress(games) {
    if (this.#id === "shared") return readVariantLink(location.hash);
    const entry = games.find(({ name }) => this.#id === `new-${name}`);
    if (entry) return { name: "", game: entry.name, players: entry.players[0], options: {} };
    return this.#saved;
  }

  #draw() {
    const { entry, form } = this.#parts;
    const { isStandalone } = transport();
    /** @type {(id: string, label: string, action: () => Promise<unknown>, look?: string) => Element} */
    const tool = (id, label, action, look) =>
      button(label, asyncHandler(action, this.#problem), { class: look, "data-testid": id });
    const uses = [
      tool(
        "play-variant",
        msgContext("a variant", "Play it"),
        async () => this.#play(await this.#ready()),
        "primary",
      ),
      isStandalone ? "" : tool("study-variant", msg("Study it"), () => this.#study(), "primary"),
      tool("print-variant", msg("Print it"), async () =>
        openPrintDialog(await this.#ready(), form.rules),
      ),
    ];
    const tools = [
      tool("save-variant", msg("Save"), async () => this.#save(await this.#checked())),
      tool("share-variant", msg("Share"), async () => openShareDialog(await this.#checked())),
      tool("compare-variant", msg("Compare"), () => this.#compare()),
      tool("copy-variant", msg("Make a copy"), () => this.#copy()),
      this.#delete,
    ];
    const head = html(
      "div",
      { class: "panel variant-head" },
      html("h1", {}, msg("A variant of {game}", { game: entry.title })),
      form.about,
      html("div", { class: "buttons uses" }, ...uses),
      html("div", { class: "buttons" }, ...tools),
      this.#problem,
      this.#status,
    );
    const reference = html("summary", { "data-testid": "reference" }, msg("The rules on one page"));
    const rest = html(
      "div",
      { class: "panel preview-rest" },
      html("h2", {}, msg("What is changed")),
      this.#previewProblem,
      this.#summary,
      html("details", {}, reference, this.#reference),
    );
    const preview = html("div", { class: "variant-preview" }, this.#board, rest);
    showInFrame(this, head, form.editor, preview);
  }

  #follow() {
    const typed = this.#parts.form.typed();
    const original = this.#original;
    const isEdited = !store.isSame(typed, original);
    store.keepDraft(this.#draftId, isEdited ? { typed, original } : null);
    document.title = `${this.#parts.form.named().name} · Sagetable`;
    this.#delete.hidden = !this.#saved;
    const unsaved = this.#saved ? msg("Your changes are not saved yet.") : msg("Not saved yet.");
    setText(this.#status, this.#saved && !isEdited ? msg("Saved in this browser.") : unsaved);
    this.#previewIn(this.#previewed ? PAUSE_MS : 0);
  }

  /** @param {number} ms */
  #previewIn(ms) {
    clearTimeout(this.#timer);
    if (this.isConnected) this.#timer = setTimeout(() => this.#preview(), ms);
  }

  async #preview() {
    const variant = this.#parts.form.typed();
    const rules = JSON.stringify([variant.players, variant.options]);
    if (rules === this.#previewed) return;
    this.#previewed = rules;
    try {
      const preview = await fetchPreview(variant);
      if (rules !== this.#previewed) return;
      this.#board.replaceChildren(picture(preview.board));
      this.#summary.replaceChildren(changedRules(preview), cardGrid(preview.cards));
      this.#reference.replaceChildren(...referenceText(preview.reference));
      this.#showPreviewProblem("");
    } catch (failure) {
      if (rules !== this.#previewed) return;
      if (failure instanceof OptionRefused)
        return this.#showPreviewProblem(msg("The preview waits until these rules can be played."));
      this.#showPreviewProblem(reasonFor(failure));
      this.#previewed = "failed";
      this.#previewIn(RETRY_MS);
    }
  }

  /** @param {string} reason */
  #showPreviewProblem(reason) {
    setText(this.#previewProblem, reason);
    this.classList.toggle("stale-preview", Boolean(reason));
  }

  /** The variant in its tidy form. Rejects if it cannot be played, and shows the rule at fault. */
  async #checked() {
    const { form } = this.#parts;
    return readVariantFile(variantFile(form.named())).catch((failure) => {
      if (failure instanceof OptionRefused) form.rules.showRefusal();
      throw failure;
    });
  }

  /** Saves any edits before the variant is used, since using it leads away from this page. */
  async #ready() {
    const variant = await this.#checked();
    const typed = this.#parts.form.typed();
    if (store.isSame(typed, this.#original)) return variant;
    try {
      this.#save(variant);
    } catch (failure) {
      this.#problem.textContent = reasonFor(failure); // it can still be used
    }
    return variant;
  }

  /** @param {Variant} variant */
  #save(variant) {
    if (!this.isConnected) return;
    const twin = store.savedVariants().find((each) => store.isSame(each, variant));
    const saved = this.#saved;
    const isOutdated =
      saved && !store.isSame(saved, this.#original) && !store.isSame(saved, variant);
    const id = store.saveVariant(variant, ((isOutdated ? null : saved) ?? twin)?.id);
    if (isOutdated)
      this.#problem.textContent = msg(
        "Another tab has changed this variant, so yours was saved beside it.",
      );
    store.keepDraft(this.#draftId, null);
    this.#id = id;
    this.#original = variant;
    history.replaceState(null, "", hrefOf(`/variant/${id}`));
    this.#parts.form.rename(variant);
    this.#follow();
  }

  async #copy() {
    const variant = await this.#checked();
    const name = store.shortened(msg("Copy of {name}", { name: variant.name }));
    const id = store.saveVariant({ ...variant, name });
    store.keepDraft(this.#draftId, null); // any edits have gone into the copy
    goTo(`/variant/${id}`);
  }

  #askToDelete() {
    const words = {
      question: msg("Delete this variant?"),
      consequence: msg(
        "Its games and studies stay, and so do any links and files that you shared.",
      ),
      yes: msg("Delete"),
    };
    confirmThen(words, async () => {
      store.deleteVariant(this.#id);
      store.keepDraft(this.#draftId, null);
      goTo("/workshop", true);
    });
  }

  /** @param {Variant} variant */
  #play({ name, players, options }) {
    const { entry, game, catalogue } = this.#parts;
    const rules = { players, options: /** @type {Options} */ (options) };
    const form = new SetupForm(entry, game, catalogue.bots, this.#goToTable, rules);
    withTestId("play-dialog", openDialog(name, form));
  }

  /** @param {Variant} [baseline] */
  async #study(baseline) {
    const variant = await this.#ready();
    const others = this.#others().filter(({ players }) => players === variant.players);
    const first = others.filter((each) => baseline && store.isSame(each, baseline));
    await openStudyForm(variant, [...new Set([...first, ...others])]);
  }

  async #compare() {
    /** @param {Variant} baseline */
    const study = (baseline) => asyncHandler(() => this.#study(baseline), this.#problem)();
    openCompareDialog(
      await this.#checked(),
      this.#others(),
      transport().isStandalone ? null : study,
    );
  }

  /** @returns {Variant[]} The standard rules, and the game's other saved variants. */
  #others() {
    const { game, players } = this.#parts.form.typed();
    const saved = store
      .savedVariants()
      .filter((each) => each.game === game && each.id !== this.#id);
    return [
      { name: msg("Standard rules"), game, players, options: {} },
      ...saved.map(store.plainVariant),
    ];
  }
}

customElements.define("variant-page", VariantPage);
