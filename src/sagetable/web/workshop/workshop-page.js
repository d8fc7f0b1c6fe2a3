/**
 * The workshop's front page. `variants/` edits, keeps and shares variants, and `studies/` has the
 * bots try them.
 *
 * @import { GameEntry } from "../shell/contract.js"
 * @import { StudyAccess } from "./contract.js"
 */
import { goTo, hrefOf } from "../shell/addresses.js";
import { fetchCatalogue, reasonFor, request } from "../shell/api.js";
import { dayAndTime } from "../shell/dates.js";
import { msg, msgPlural } from "../shell/messages.js";
import { transport } from "../shell/transport.js";
import { asyncForm, asyncHandler, problemLine } from "../shell/ui/async-actions.js";
import { engineWait, errorPageWithRetry } from "../shell/ui/components.js";
import { button, html } from "../shell/ui/dom.js";
import { showInFrame } from "./frame.js";
import { STATES } from "./studies/progress.js";
import { readVariantFile, readVariantLink, variantPath } from "./variants/format.js";
import { savedVariants } from "./variants/store.js";

export class WorkshopPage extends HTMLElement {
  connectedCallback() {
    document.title = `${msg("Workshop")} · Sagetable`;
    this.#load().catch((failure) => {
      this.replaceChildren(errorPageWithRetry(msg("This page did not load"), reasonFor(failure)));
    });
  }

  async #load() {
    const { isStandalone } = transport();
    const [{ games }, access] = await Promise.all([
      fetchCatalogue(),
      isStandalone ? null : request("GET", "/page/studies"),
    ]);
    const starters = games.map(({ name, title }) =>
      html(
        "a",
        {
          class: "button primary",
          href: hrefOf(`/variant/new-${name}`),
          "data-testid": `new-${name}`,
        },
        msg("New variant of {game}", { game: title }),
      ),
    );
    const pitch = isStandalone
      ? msg(
          "Change a rule, see it on the board, and play it. Studies and printing need a Sagetable server.",
        )
      : msg("Change a rule, have the bots find out what it does, play it and print it.");
    showInFrame(
      this,
      html(
        "section",
        { class: "panel" },
        html("h1", {}, msg("Workshop")),
        html("p", {}, pitch),
        html("div", { class: "buttons starters" }, ...starters),
      ),
      variantList(games),
      access ? studyList(access, games) : "",
      opener(),
    );
  }
}

/** @param {GameEntry[]} games */
function variantList(games) {
  const items = savedVariants().map(({ id, name, note, game, players, options }) => {
    const changes = Object.keys(options).length;
    const facts = [
      titleOf(game, games),
      msgPlural("{count} player", "{count} players", players),
      msgPlural("{count} rule changed", "{count} rules changed", changes),
    ];
    return item(`/variant/${id}`, "saved-variant", name, facts, note);
  });
  if (!items.length) return "";
  const kept = msg("They are kept in this browser. To keep one elsewhere, share it as a file.");
  return listing(msg("Your variants"), items, kept);
}

/**
 * @param {StudyAccess} access
 * @param {GameEntry[]} games
 */
function studyList({ studies, refusal }, games) {
  const items = studies.map(({ id, title, game, state, created }) => {
    const when = dayAndTime(created);
    return item(`/study/${id}`, "listed-study", title, [titleOf(game, games), STATES[state], when]);
  });
  const help = msg(
    "To start one, open a variant and press Study it. A new one has the standard rules.",
  );
  return listing(msg("Your studies"), items, refusal ?? help);
}

/**
 * @param {string} game
 * @param {GameEntry[]} games
 */
function titleOf(game, games) {
  return games.find(({ name }) => name === game)?.title ?? game;
}

/**
 * @param {string} heading
 * @param {Element[]} items
 * @param {string} note
 */
function listing(heading, items, note) {
  const list = items.length ? html("ul", { class: "listing" }, ...items) : "";
  return html(
    "section",
    { class: "panel" },
    html("h2", {}, heading),
    list,
    html("small", {}, note),
  );
}

/**
 * @param {string} path
 * @param {string} testId
 * @param {string} name
 * @param {string[]} facts
 * @param {string} [note]
 */
function item(path, testId, name, facts, note) {
  const link = html(
    "a",
    { href: hrefOf(path), "data-testid": testId },
    html("b", {}, name),
    html("small", {}, facts.join(" · ")),
    note ? html("span", { class: "note", dir: "auto" }, note) : "",
  );
  return html("li", {}, link);
}

/** Opens a variant that someone sent. A link to another Sagetable works too. */
function opener() {
  const problem = problemLine();
  const chooser = html("input", { type: "file", hidden: true, "data-testid": "variant-file" });
  const openChosen = asyncHandler(async () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    const wait = html("div", {}, engineWait());
    problem.after(wait);
    try {
      goTo(await variantPath(await readVariantFile(file)));
    } catch (failure) {
      throw new Error(`${file.name}: ${reasonFor(failure)}`);
    } finally {
      wait.remove();
      chooser.value = ""; // so that the same file, once mended, can be chosen again
    }
  }, problem);
  chooser.addEventListener("change", openChosen);
  const link = html("input", {
    required: true,
    placeholder: msg("Or paste its link"),
    "aria-label": msg("Link to a variant"),
    "data-testid": "pasted-link",
  });
  async function openLink() {
    if (!link.value.includes("#variant=")) throw new Error(msg("This is not a link to a variant."));
    goTo(await variantPath(await readVariantLink(link.value)));
  }
  return html(
    "section",
    { class: "panel" },
    html("h2", {}, msg("Open a variant that you were sent")),
    html(
      "div",
      {},
      button(msg("Choose a file"), () => chooser.click()),
      chooser,
    ),
    problem,
    asyncForm(
      { class: "paste" },
      openLink,
      link,
      html("button", { "data-testid": "open-link" }, msg("Open")),
    ),
  );
}

customElements.define("workshop-page", WorkshopPage);
