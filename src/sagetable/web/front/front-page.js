/**
 * @import { Course } from "../learn/course.js"
 * @import { Bot, GameEntry } from "../shell/contract.js"
 * @import { RecentTable } from "../shell/recent-tables.js"
 * @import { GameSummary } from "../shell/game-module.js"
 */
import { fetchCourses } from "../learn/course.js";
import { hrefOf } from "../shell/addresses.js";
import { fetchCatalogue, fetchMyTables, reasonFor, retryWhileUnavailable } from "../shell/api.js";
import { loadGameSummary } from "../shell/game-module.js";
import { msg, msgPlural } from "../shell/messages.js";
import { keepRecentTables, recentTables } from "../shell/recent-tables.js";
import { transport } from "../shell/transport.js";
import { asyncHandler } from "../shell/ui/async-actions.js";
import { errorPageWithRetry, footer, gameDialogButton, homeLink } from "../shell/ui/components.js";
import { button, html } from "../shell/ui/dom.js";
import { languageButton } from "../shell/ui/language-button.js";
import { retentionNote } from "../shell/ui/retention-note.js";
import { fetchVisitor } from "../shell/visitor.js";
import { InstallButton } from "./install-button.js";
import { lessonsLink } from "./lessons-link.js";
import { blankKitForm } from "./print-and-play.js";
import { puzzleLink } from "./puzzle-link.js";
import { resumeList } from "./resume-list.js";
import { SetupForm } from "./setup-form.js";

/** A card for each game, and the list of this browser's tables. */
export class FrontPage extends HTMLElement {
  #goToTable;
  #main = html("main");
  /** @type {HTMLElement | undefined} */
  #list;
  #drawn = "";
  #listening = new AbortController();

  /** @param {(id: string) => void} goToTable */
  constructor(goToTable) {
    super();
    this.#goToTable = goToTable;
  }

  connectedCallback() {
    document.title = "Sagetable";
    this.#load().catch((failure) => {
      this.replaceChildren(
        errorPageWithRetry(msg("Sagetable could not start"), reasonFor(failure)),
      );
    });
  }

  disconnectedCallback() {
    this.#listening.abort();
  }

  async #load() {
    const { isStandalone } = transport();
    // The engine may take a while to load, so the standalone edition starts from a copy of the list.
    const [{ games, bots, keep_abandoned_days }, { tables }, courses, { waiting }] =
      await Promise.all([
        fetchCatalogue(),
        isStandalone ? { tables: recentTables() } : fetchMyTables(),
        fetchCourses(),
        fetchVisitor(),
      ]);
    const modules = await Promise.all(games.map((entry) => loadGameSummary(entry.name)));
    const cards = games.map((entry, index) =>
      this.#gameCard(entry, modules[index], bots, courses[entry.name], tables),
    );
    this.#main.append(...cards, this.#tools(games));
    this.#showList(tables, games);
    this.#list?.append(retentionNote(keep_abandoned_days));
    if (waiting.some((game) => game.is_challenge)) this.#main.prepend(challengeLink());
    const credits = footer(modules.map((game) => game.credit));
    if (isStandalone) credits.append(" ", licencesLink());
    this.replaceChildren(
      html("header", {}, html("h1", {}, homeLink()), html("p", {}, msg("Pull up a chair."))),
      this.#main,
      credits,
    );
    if (isStandalone) this.#refreshList(games);
  }

  /**
   * @param {RecentTable[]} tables
   * @param {GameEntry[]} games
   * @param {string[]} [problems]
   */
  #showList(tables, games, problems = []) {
    const isAwaited = tables.some(({ to_act, seats }) => to_act.some((seat) => seats[seat].mine));
    // Drawing it again for nothing would lose the focus, or a tap that is under way.
    const drawn = JSON.stringify([tables.map(({ id, step, over }) => [id, step, over]), problems]);
    if (drawn === this.#drawn) return;
    this.#list?.remove();
    this.#list = resumeList(tables, games, problems);
    this.#drawn = drawn;
    this.#main.insertBefore(this.#list, isAwaited ? this.#main.firstChild : this.#main.lastChild);
  }

  /** @param {GameEntry[]} games */
  async #refreshList(games) {
    try {
      const { tables, unreadable = [] } = await retryWhileUnavailable(
        fetchMyTables,
        () => this.isConnected,
        () => {},
      );
      keepRecentTables(tables);
      this.#showList(
        tables,
        games,
        unreadable.map(({ error }) => error),
      );
    } catch (failure) {
      this.#showList(recentTables(), games, [reasonFor(failure)]);
    }
  }

  /** @param {GameEntry[]} games */
  #tools(games) {
    const open = html(
      "a",
      { class: "button", href: hrefOf("/open"), "data-testid": "open-record" },
      msg("Open a record"),
    );
    const workshop = html(
      "a",
      { class: "button", href: hrefOf("/workshop"), "data-testid": "workshop" },
      msg("Workshop"),
    );
    const redraw = () => {
      this.#drawn = ""; // an import may bring back a game that was removed from this very list
      this.#refreshList(games);
    };
    const offerExport = asyncHandler(async () => {
      const { openExportDialog } = await import("../../standalone/web/ui/export-dialog.js");
      openExportDialog(redraw);
    });
    const transfer = transport().isStandalone
      ? button(msg("Export or import"), offerExport, { "data-testid": "export-or-import" })
      : "";
    const club = transport().isStandalone
      ? ""
      : html("a", { class: "button", href: hrefOf("/club"), "data-testid": "club" }, msg("Club"));
    const tools = [club, workshop, open, transfer, languageButton(), new InstallButton()];
    return html("div", { class: "buttons front-tools" }, ...tools);
  }

  /**
   * @param {GameEntry} entry
   * @param {GameSummary} game
   * @param {Bot[]} bots
   * @param {Course} course
   * @param {RecentTable[]} tables
   */
  #gameCard(entry, game, bots, course, tables) {
    const play = gameDialogButton(
      { id: "play", label: msg("Play {game}", { game: entry.title }), title: entry.title },
      entry.name,
      (module) => new SetupForm(entry, module, bots, this.#goToTable),
    );
    const hasPlayed = tables.some((table) => table.game === entry.name);
    const { link: learn, isPrimary } = lessonsLink(entry.name, course, hasPlayed);
    /** @type {HTMLElement[]} */
    const buttons = [play];
    if (course.lessons.length) buttons.splice(isPrimary ? 0 : 1, 0, learn);
    buttons[0].classList.add("primary");
    play.ariaLabel = play.textContent;
    if (isPrimary) play.textContent = msg("Play");
    const values = { game: entry.title };
    const rulebook = html(
      "a",
      {
        href: hrefOf(`/rules/${entry.name}`),
        "aria-label": msg("Rulebook: {game}", values),
        "data-testid": "rulebook",
      },
      msg("Rulebook"),
    );
    const print = gameDialogButton(
      { id: "print-kit", label: msg("Print a kit"), title: msg("Print {game}", values) },
      entry.name,
      (module) => blankKitForm(entry, module),
    );
    print.ariaLabel = msg("Print a kit: {game}", values);
    const companion = html(
      "a",
      { href: hrefOf(`/companion/${entry.name}`), "data-testid": "companion" },
      msg("Companion"),
    );
    if (entry.has_puzzles) buttons.push(puzzleLink(entry, this.#listening.signal));
    const extras = [rulebook, entry.has_kit ? print : "", entry.has_companion ? companion : ""];
    const players = msgPlural(
      "{fewest} to {count} player · friends or bots",
      "{fewest} to {count} players · friends or bots",
      Math.max(...entry.players),
      { fewest: entry.players[0] },
    );
    return html(
      "article",
      { class: "game-card panel", "data-testid": `game-card-${entry.name}` },
      html("div", { class: "cover" }, game.cover()),
      html(
        "div",
        { class: "game-intro" },
        html("p", { class: "eyebrow" }, players),
        html("h2", {}, entry.title),
        html("p", {}, entry.blurb),
        html("div", { class: "buttons" }, ...buttons),
        html("div", { class: "game-extras" }, ...extras),
      ),
    );
  }
}

function challengeLink() {
  const attributes = {
    class: "button primary",
    href: hrefOf("/club"),
    "data-testid": "challenged",
  };
  return html("a", attributes, msg("You are challenged"));
}

/** The standalone edition carries Python and some libraries. */
function licencesLink() {
  const { href } = new URL("../../licences.txt", import.meta.url);
  return html("a", { href, target: "_blank", "data-testid": "licences" }, msg("Licences"));
}

customElements.define("front-page", FrontPage);
