/**
 * @import { Bot, Presence, Prompt, Update } from "../shell/contract.js"
 * @import { GameModule } from "../shell/game-module.js"
 * @import { TableClient } from "./client.js"
 */
import { Chat } from "../company/chat.js";
import { Notice } from "../company/notice.js";
import { People } from "../company/people.js";
import { SeatList } from "../company/seat-list.js";
import { WaitingRoom } from "../company/waiting-room.js";
import { howToPlayButton } from "../rulebook/how-to-play.js";
import { html } from "../shell/dom.js";
import { footer, homeLink } from "../shell/parts.js";
import { standing } from "../shell/words.js";
import { Room } from "./room.js";
import { settingsButtons } from "./settings.js";

/**
 * What the parts of a table's page share.
 *
 * @typedef {object} Setting
 * @property {GameModule} game
 * @property {string} title The game's.
 * @property {Bot[]} bots
 * @property {TableClient} client
 * @property {import("../help/help-bar.js").HelpBar} [help] Only at one screen.
 * @property {(name: string) => Promise<void>} join
 * @property {(prompt: Prompt, action: string) => Promise<void>} send
 * @property {(id: string) => void} sitDown
 */

/** Furnishes a table's page: the top bar, and under it the waiting room and then the game. */
export class Venue {
  #setting;
  #main = html("main");
  #seats;
  #people;
  #chat;
  #notice;
  /** @type {WaitingRoom | undefined} */
  #waitingRoom;
  /** @type {Room | undefined} */
  #room;
  #undos = 0;

  /**
   * @param {HTMLElement} page
   * @param {Update} first
   * @param {Setting} setting
   */
  constructor(page, first, setting) {
    this.#setting = setting;
    this.#seats = new SeatList(first, setting);
    this.#people = new People(first, this.#seats, setting.client);
    this.#chat = new Chat(setting.client);
    this.#notice = new Notice(setting);
    const help = howToPlayButton(first.game, first.house_rules);
    const tools = html("div", { class: "tools" }, this.#people.opener, this.#chat.opener, help);
    help.classList.add("help");
    help.before(...settingsButtons(setting.game));
    const bar = html("header", {}, homeLink(), html("h1", {}, setting.title), tools);
    const credit = footer([setting.game.credit]);
    page.append(bar, this.#notice, this.#main, credit, this.#chat.announcer);
  }

  /** @param {Update} update */
  receive(update) {
    // Not left to playback, which a background tab may hold up.
    document.title = `${standing(update)} · ${this.#setting.title} · Sagetable`;
    if (update.started) this.#play(update);
    else this.#wait(update);
    this.#seats.show(update);
    this.#people.show(update);
    this.#chat.receive(update);
    this.#notice.show(update);
  }

  /** @param {Presence} presence */
  showPresence(presence) {
    this.#seats.showPresence(presence);
    this.#people.showPresence(presence);
  }

  /** @param {Update} update */
  #wait(update) {
    if (!this.#waitingRoom) {
      this.#waitingRoom = new WaitingRoom(update, this.#setting, this.#seats, this.#chat);
      this.#main.append(this.#waitingRoom);
    }
    this.#waitingRoom.show(update);
  }

  /** @param {Update} update */
  #play(update) {
    if (this.#room && update.undos !== this.#undos) {
      // Its log, playback and half-made decisions are all of a game that did not happen.
      this.#room = new Room(update, this.#setting, this.#chat);
      this.#main.replaceChildren(this.#room);
    }
    this.#undos = update.undos;
    if (!this.#room) {
      // News of the last seat being taken is not worth an unread mark.
      if (this.#waitingRoom) this.#chat.receive(update);
      this.#chat.tuckAway();
      this.#room = new Room(update, this.#setting, this.#chat);
      this.#main.replaceChildren(this.#room);
      scrollTo(0, 0);
    }
    this.#room.receive(update);
  }
}
