/**
 * @import { Course, Lesson } from "./course.js"
 * @import { LessonContext } from "./lesson-session.js"
 */
import { hrefOf, replaceHash } from "../shell/addresses.js";
import { makeTable, reasonFor } from "../shell/api.js";
import { gameFile, loadGame } from "../shell/game-module.js";
import { joined, msg, msgPlural } from "../shell/messages.js";
import { asyncHandler } from "../shell/ui/async-actions.js";
import { errorPage, openDialog } from "../shell/ui/components.js";
import { button, html, withTestId } from "../shell/ui/dom.js";
import { Announcer } from "../table/accessibility/announcer.js";
import { coachedFrame, loadFrameStyles } from "./coached-table.js";
import { fetchCourses, recallLearnt, rememberLearnt } from "./course.js";
import { lessonList, pips } from "./lesson-list.js";
import { LessonSession } from "./lesson-session.js";
import { Pointer } from "./pointer.js";

const FIRST_RIVAL = "novice";

/** A game's lessons. It opens the one that the address names, or else the first not yet learnt. */
export class LessonPage extends HTMLElement {
  #name;
  #goToTable;
  #learnt;
  /** @type {Course} */
  #course = { title: "", minutes: 0, lessons: [] };
  /** @type {Omit<LessonContext, "finish"> | undefined} */
  #context;
  /** @type {Lesson | undefined} */
  #lesson;
  #heading = html("h1", { "data-testid": "lesson-progress" });
  #main = html("main");

  /**
   * @param {string} name The game's name.
   * @param {(id: string) => void} goToTable
   */
  constructor(name, goToTable) {
    super();
    this.#name = name;
    this.#goToTable = goToTable;
    this.#learnt = recallLearnt(name);
  }

  connectedCallback() {
    this.#load().catch((failure) => {
      this.replaceChildren(errorPage(msg("The lessons did not load"), reasonFor(failure)));
    });
  }

  async #load() {
    const name = this.#name;
    const courses = await fetchCourses();
    if (!Object.hasOwn(courses, name)) throw new Error(msg("There is no game of that name."));
    this.#course = courses[name];
    if (!this.#course.lessons.length) throw new Error(msg("This game has no lessons."));
    const [game, { locate }] = await Promise.all([
      loadGame(name),
      import(gameFile(name, "lesson-targets.js").href),
      loadFrameStyles(),
    ]);
    const { title, lessons } = this.#course;
    const pointer = new Pointer(locate);
    const announcer = new Announcer();
    this.#context = { name, title, game, pointer, announcer, goToTable: this.#goToTable };
    const menu = button(msg("Lessons"), () => this.#list(), { "data-testid": "lessons" });
    const frame = coachedFrame(this.#context, { heading: this.#heading, menu, main: this.#main });
    frame.append(pointer, announcer);
    this.append(frame);
    const named = lessons.find((lesson) => `#${lesson.name}` === location.hash);
    await this.#begin(named ?? this.#unlearnt()[0] ?? lessons[0]);
  }

  #unlearnt() {
    return this.#course.lessons.filter(({ name }) => !this.#learnt.has(name));
  }

  /** @param {Lesson} lesson */
  async #begin(lesson) {
    if (!this.#context) return;
    this.#lesson = lesson;
    const finish = () => this.#finish(lesson);
    await new LessonSession({ ...this.#context, finish }, lesson).open((session) => {
      if (!this.isConnected || this.#lesson !== lesson) return false;
      replaceHash(`#${lesson.name}`);
      document.title = `${lesson.title} · ${this.#course.title} · Sagetable`;
      this.#showProgress(lesson);
      this.#context?.announcer.say(
        msg("{progress}: {lesson}.", {
          progress: this.#heading.textContent ?? "",
          lesson: lesson.title,
        }),
      );
      this.#main.replaceChildren(session);
      scrollTo(0, 0);
      return true;
    });
  }

  /** @param {Lesson} lesson */
  #showProgress(lesson) {
    const { lessons } = this.#course;
    const place = msg("Lesson {number} of {total}", {
      number: lessons.indexOf(lesson) + 1,
      total: lessons.length,
    });
    this.#heading.replaceChildren(place, pips(this.#course, this.#learnt, lesson));
  }

  /** @param {Lesson} lesson */
  #finish(lesson) {
    rememberLearnt(this.#name, this.#learnt.add(lesson.name));
    this.#showProgress(lesson);
    const next = this.#course.lessons[this.#course.lessons.indexOf(lesson) + 1];
    /** @type {(id: string, label: string, to: Lesson) => HTMLElement} */
    const lessonButton = (id, label, to) =>
      button(
        label,
        asyncHandler(() => this.#begin(to)),
        { "data-testid": id },
      );
    const onward = next
      ? lessonButton("next-lesson", msg("Next lesson"), next)
      : button(msg("Finish"), () => this.#showCourseFinished(), {
          "data-testid": "finish-lessons",
        });
    onward.classList.add("primary");
    return [onward, lessonButton("replay-lesson", msg("Replay"), lesson)];
  }

  #list() {
    const pick = (/** @type {Lesson} */ lesson) => {
      dialog.close();
      asyncHandler(() => this.#begin(lesson))();
    };
    const list = lessonList(this.#course, this.#learnt, this.#lesson, pick);
    const dialog = openDialog(
      msg("Lessons"),
      list,
      html("div", { class: "buttons more-links" }, this.#firstGame()),
    );
    withTestId("lessons-dialog", dialog);
  }

  #showCourseFinished() {
    const left = this.#unlearnt().length;
    const advice = [
      msg("The Novice bot makes a gentle first rival. Each line of the log links to its rule."),
      left
        ? msgPlural(
            "The lesson that you skipped can wait.",
            "The lessons that you skipped can wait.",
            left,
          )
        : "",
    ];
    const play = this.#firstGame();
    play.classList.add("primary");
    play.autofocus = true;
    const dialog = openDialog(
      msg("You are ready to play"),
      html("div", { class: "cover" }, this.#context?.game.cover() ?? ""),
      html("p", {}, joined(advice)),
      html(
        "div",
        { class: "buttons more-links" },
        play,
        html(
          "a",
          { class: "button", href: hrefOf("/"), "data-testid": "to-front-page" },
          msg("Front page"),
        ),
      ),
    );
    withTestId("course-finished", dialog).classList.add("course-finished");
  }

  #firstGame() {
    const seats = ["me", FIRST_RIVAL];
    const table = { game: this.#name, seats, names: [null, null], options: {}, time_limit: null };
    return button(
      msg("Play the Novice bot"),
      asyncHandler(async () => this.#goToTable(await makeTable(table, 0))),
      { "data-testid": "play-first-game" },
    );
  }
}

customElements.define("lesson-course", LessonPage);
