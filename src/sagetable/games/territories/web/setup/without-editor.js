/**
 * @import { OptionEditing } from "../../../../web/shell/game-module.js"
 * @import { Removable, WithoutField } from "../contract.js"
 */
import { listed, msg } from "../../../../web/shell/messages.js";
import { field } from "../../../../web/shell/ui/components.js";
import { html } from "../../../../web/shell/ui/dom.js";
import { pieceIcon } from "../art/piece.js";
import { CARD_NAMES, ELEMENT_NAMES } from "../text/glossary.js";
import { pieceId } from "../text/names.js";
import { readWithout, writeWithout } from "./without.js";

const KINDS = { piece: msg("Pieces"), skill: msg("Skills"), card: msg("Cards") };
const ADVICE = msg(
  "To help a child or a newcomer, take a piece or two from their rivals. Each player keeps at least one.",
);

/**
 * Pick a player, and tick what they must do without.
 *
 * @param {OptionEditing<WithoutField>} editing
 */
export function withoutEditor({ option: { things }, players, value, onChange, watch }) {
  let handicaps = readWithout(value);
  /** @type {string[]} */
  let names = [];
  const seats = [...Array(players).keys()];
  const who = html(
    "select",
    { "data-testid": "without-who" },
    new Option(msg("Everyone"), ""),
    ...seats.map((seat) => new Option("", String(seat))),
  );
  who.value = String(handicaps.find(({ seat }) => seats.includes(seat ?? -1))?.seat ?? "");
  const boxes = things.map(({ name }) =>
    html("input", { type: "checkbox", "data-testid": `without-${name}` }),
  );
  const summary = html("ul", { "aria-live": "polite", "data-testid": "without-summary" });
  const chosenSeat = () => (who.value ? Number(who.value) : null);

  /** @type {(seat: number | null, name: string) => boolean} */
  const isTaken = (seat, name) => handicaps.some((it) => it.seat === seat && it.thing === name);
  /** @type {(seat: number | null, name: string) => boolean} */
  const lacks = (seat, name) => isTaken(null, name) || isTaken(seat, name);

  /** @type {(seat: number, name: string) => boolean} */
  function isLastPiece(seat, name) {
    const left = things.filter((thing) => thing.kind === "piece" && !lacks(seat, thing.name));
    return left.length === 1 && left[0].name === name;
  }

  /** @param {number | null} seat */
  function sentence(seat) {
    const lost = things.filter(({ name }) => isTaken(seat, name)).map(({ label }) => label);
    if (!lost.length) return [];
    return seat === null
      ? msg("Everyone plays without {things}.", { things: listed(lost) })
      : msg("{player} plays without {things}.", { player: names[seat], things: listed(lost) });
  }

  function show() {
    const seat = chosenSeat();
    const concerned = seat === null ? seats : [seat];
    for (const each of seats) who.options[each + 1].text = names[each];
    for (const [index, { name }] of things.entries()) {
      const isEveryones = seat !== null && isTaken(null, name);
      boxes[index].checked = lacks(seat, name);
      boxes[index].disabled = isEveryones || concerned.some((each) => isLastPiece(each, name));
    }
    const lines = [null, ...seats].flatMap(sentence);
    summary.replaceChildren(...lines.map((line) => html("li", {}, line)));
  }

  /** @type {(thing: string, isRemoved: boolean) => void} */
  function set(thing, isRemoved) {
    const seat = chosenSeat();
    handicaps = handicaps.filter((it) => it.thing !== thing || (seat !== null && it.seat !== seat));
    if (isRemoved) handicaps.push({ seat, thing });
    onChange(writeWithout(handicaps));
  }

  who.addEventListener("change", show);
  for (const [index, box] of boxes.entries())
    box.addEventListener("change", () => set(things[index].name, box.checked));
  watch((form) => {
    names = form.names;
    show();
  });
  const rows = Object.entries(KINDS).map(([kind, heading]) => {
    const labels = things.flatMap((thing, index) =>
      thing.kind === kind ? html("label", { class: "thing" }, boxes[index], ...faceOf(thing)) : [],
    );
    return html(
      "fieldset",
      {},
      html("legend", {}, heading),
      html("div", { class: "things" }, ...labels),
    );
  });
  return html(
    "div",
    { class: "territories-without", "data-testid": "without-editor" },
    html("small", {}, ADVICE),
    field(msg("Who goes without"), who),
    ...rows,
    summary,
  );
}

/** @param {Removable} thing */
function faceOf({ name, kind, label }) {
  if (kind === "piece") return [pieceIcon(pieceId(0, name)), ELEMENT_NAMES[name]];
  return [kind === "card" ? CARD_NAMES[name] : label];
}
