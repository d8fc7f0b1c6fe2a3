/**
 * @import { GameEntry, Options } from "../shell/contract.js"
 * @import { GameModule } from "../shell/game-module.js"
 * @typedef {{names: string[], options: Options, variant?: {name: string, note?: string}}} Kit An
 *   empty name is left to be written in.
 */
import { checkSetup, LONG_TIMEOUT, reasonFor, requestRaw } from "../shell/api.js";
import { language, msg, msgContext } from "../shell/messages.js";
import { transport } from "../shell/transport.js";
import { asyncHandler, problemLine } from "../shell/ui/async-actions.js";
import { button, html, times } from "../shell/ui/dom.js";
import { download } from "../shell/ui/download.js";
import { segmented } from "../shell/ui/segmented.js";
import { HouseRules } from "./house-rules.js";

const ANY = "any";

/**
 * The part of the set-up form that prints a kit for that game.
 *
 * @param {string} game
 * @param {() => Kit} kit
 * @param {HouseRules} rules
 */
export function printAndPlay(game, kit, rules) {
  const parts = transport().isStandalone
    ? readyKit(game)
    : [
        html(
          "small",
          {},
          msg("A kit to cut out, at true scale, with these names and house rules."),
        ),
        kitLink(game, kit, rules),
      ];
  return html(
    "details",
    {},
    html("summary", { "data-testid": "print-and-play" }, msg("Print and play")),
    ...parts,
  );
}

/**
 * A form that prints a kit with no names on it.
 *
 * @param {GameEntry} entry
 * @param {GameModule} game
 */
export function blankKitForm(entry, game) {
  const intro = html("p", {}, msg("Everything for a real table, to print at 100% and cut out."));
  if (transport().isStandalone)
    return html(
      "div",
      { class: "setup", "data-testid": "kit-form" },
      intro,
      ...readyKit(entry.name, "primary"),
    );
  const most = Math.max(...entry.players);
  const rules = new HouseRules(entry, game, {});
  const anyHelp = html(
    "small",
    {},
    msg(
      "Enough parts for up to {most}. Choose a number for a kit made for that many, or to change the rules.",
      { most },
    ),
  );
  /** @type {Kit["names"]} */
  let names = [];
  /** @param {number | typeof ANY} players */
  function choose(players) {
    names = times(players === ANY ? most : players, () => "");
    anyHelp.hidden = players !== ANY;
    if (players === ANY) return rules.remove(); // out of the form, so its fields are not checked
    rules.showFor(names.map((_, seat) => msg("Player {number}", { number: seat + 1 })));
    anyHelp.after(rules);
  }
  /** @type {(number | typeof ANY)[]} */
  const counts = [ANY, ...entry.players];
  const kit = () => ({ names, options: rules.isConnected ? rules.changed() : {} });
  const link = kitLink(entry.name, kit, rules);
  link.querySelector("a")?.classList.add("primary");
  const form = html(
    "form",
    { class: "setup", "data-testid": "kit-form" },
    intro,
    html(
      "div",
      { class: "explained" },
      html("b", {}, msgContext("how many", "Players")),
      segmented(
        { id: "players", label: msgContext("how many", "Players") },
        counts,
        ANY,
        choose,
        (count) => (count === ANY ? msgContext("number of players", "Any") : String(count)),
      ),
    ),
    anyHelp,
    link,
  );
  form.addEventListener("submit", (event) => event.preventDefault());
  choose(ANY);
  return form;
}

function paperSelect() {
  const papers = [new Option(msg("A4 paper"), "a4"), new Option(msg("Letter paper"), "letter")];
  return html("select", { "aria-label": msg("Paper"), "data-testid": "paper" }, ...papers);
}

/**
 * The standalone edition cannot draw a kit, and has the usual ones as files.
 *
 * @param {string} game
 * @param {string} [look] The button's class.
 */
function readyKit(game, look) {
  const [paper, problem] = [paperSelect(), problemLine()];
  // Fetched first, because a browser's own download does not find the copy that is kept offline.
  const save = asyncHandler(async () => {
    const path = `/page/print/${game}.pdf?paper=${paper.value}&language=${language()}`;
    const response = await requestRaw("GET", path, LONG_TIMEOUT);
    download(await response.blob(), `${game}-${paper.value}.pdf`);
  }, problem);
  const note = msg(
    "This is the standard kit, for any number of players. One with names or house rules needs a Sagetable server.",
  );
  const open = button(msg("Open the PDF"), save, { class: look, "data-testid": "open-pdf" });
  return [
    html("small", {}, note),
    html("div", {}, problem, html("div", { class: "buttons kit" }, paper, open)),
  ];
}

/**
 * A link to the kit's PDF. Its address is made from the form at the moment that it is used.
 *
 * @param {string} game
 * @param {() => Kit} kit
 * @param {HouseRules} rules
 */
export function kitLink(game, kit, rules) {
  const paper = paperSelect();
  const path = `/page/print/${game}.pdf`;
  const link = html(
    "a",
    { class: "button", href: transport().fileUrl(path), "data-testid": "open-pdf" },
    msg("Open the PDF"),
  );
  const problem = problemLine();
  function address() {
    const { names, options, variant } = kit();
    const query = new URLSearchParams([
      ["paper", paper.value],
      ...names.map((name) => ["names", name]),
      ...Object.entries(options).map(([name, value]) => ["option", `${name}=${value}`]),
    ]);
    if (variant) query.set("variant", variant.name);
    if (variant?.note) query.set("note", variant.note);
    if (language() !== "en") query.set("language", language());
    link.href = transport().fileUrl(`${path}?${query}`) ?? "";
  }
  for (const type of ["pointerdown", "focus", "click"]) link.addEventListener(type, address);
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    if (!link.closest("form")?.reportValidity()) return;
    const { names, options } = kit();
    const saving = html("a", { href: link.href, download: true });
    problem.textContent = await checkSetup(game, names.length, options).then(() => "", reasonFor);
    if (!problem.textContent) saving.click();
    else if (rules.isConnected) rules.showRefusal();
  });
  return html("div", {}, problem, html("div", { class: "buttons kit" }, paper, link));
}
