/**
 * @import { Bot, GameEntry, NewTable } from "../shell/contract.js"
 * @import { GameModule } from "../shell/game-module.js"
 */
import { fetchCatalogue, fetchMyTables, reasonFor } from "../shell/api.js";
import { button, html } from "../shell/dom.js";
import { loadGame } from "../shell/game-module.js";
import { deadEnd, footer, homeLink, howToPlayButton, openDialog } from "../shell/parts.js";
import { resumeList } from "./resume-list.js";
import { SetupForm } from "./setup-form.js";

export class FrontPage extends HTMLElement {
  #sitDown;

  /** @param {(table: NewTable) => void} sitDown */
  constructor(sitDown) {
    super();
    this.#sitDown = sitDown;
  }

  connectedCallback() {
    document.title = "Sagetable";
    this.#load().catch((failure) => {
      this.replaceChildren(deadEnd("Sagetable could not start", reasonFor(failure)));
    });
  }

  async #load() {
    const [{ games, bots }, tables] = await Promise.all([fetchCatalogue(), fetchMyTables()]);
    const modules = await Promise.all(games.map((entry) => loadGame(entry.name)));
    const boxes = games.map((entry, index) => this.#gameBox(entry, modules[index], bots));
    this.replaceChildren(
      html("header", {}, html("h1", {}, homeLink()), html("p", {}, "Pull up a chair.")),
      html("main", {}, ...boxes, resumeList(tables, games)),
      footer(modules.map((game) => game.credit)),
    );
  }

  /**
   * @param {GameEntry} entry
   * @param {GameModule} game
   * @param {Bot[]} bots
   */
  #gameBox(entry, game, bots) {
    const setUp = () => openDialog(entry.title, new SetupForm(entry, bots, this.#sitDown));
    const play = button(`Play ${entry.title}`, setUp, { class: "primary" });
    const players = `${entry.players[0]} to ${entry.players.at(-1)} players · people or bots`;
    return html(
      "article",
      { class: "game-box panel" },
      html("div", { class: "cover" }, game.cover()),
      html(
        "div",
        { class: "pitch" },
        html("p", { class: "eyebrow" }, players),
        html("h2", {}, entry.title),
        html("p", {}, entry.blurb),
        html("div", { class: "buttons" }, play, howToPlayButton(game)),
      ),
    );
  }
}

customElements.define("front-page", FrontPage);
