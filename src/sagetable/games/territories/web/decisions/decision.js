/**
 * @import { Prompt, Seat } from "../../../../web/shell/contract.js"
 * @import { Attributes, Child } from "../../../../web/shell/ui/dom.js"
 * @import { Guide, Point, RuleDetails, View } from "../contract.js"
 */
import { button, html } from "../../../../web/shell/ui/dom.js";

/**
 * What a decision needs in order to offer a prompt and answer it.
 *
 * @typedef {object} PromptContext
 * @property {Prompt<Guide>} prompt
 * @property {View} view
 * @property {Seat[]} seats
 * @property {RuleDetails} rules
 * @property {import("../field/field.js").Field} field
 * @property {import("../panels/hand.js").Hand} hand
 * @property {(...controls: HTMLElement[]) => void} controls
 * @property {(text: string | null, spokenOnly?: string) => void} hint `spokenOnly` describes the
 *   field, and only a screen reader says it.
 * @property {import("./previews.js").Previews} previews
 * @property {(action: string) => void} answer
 */

/**
 * The input handlers of the prompt that is open.
 *
 * @typedef {object} Decision
 * @property {(at: Point) => boolean} [press] True if it takes hold of something to drag.
 * @property {(at: Point, dragging: boolean) => void} [point]
 * @property {(at: Point, how: {byTouch: boolean, withShift: boolean}) => void} [release]
 * @property {(by: Point) => void} [nudge] An arrow key was pressed.
 * @property {Record<string, () => void>} [keys] By the key's name, in lower case.
 * @property {(card: string) => void} [pickCard]
 * @property {() => void} [lastCall] Time is almost up.
 * @property {() => void} [withdraw] Cleans up when the prompt closes.
 */

/**
 * A button of the open decision. `key` is its name in every language: it keeps the focus when the
 * buttons are redrawn, and lessons point at it.
 *
 * @param {{key: string, label: string, picture?: Child, note?: string}} face
 * @param {() => void} onClick
 * @param {Attributes} [attributes]
 */
export function choiceButton({ key, label, picture = "", note }, onClick, attributes) {
  const made = button(picture, onClick, { "data-key": key, ...attributes });
  made.append(html("span", {}, label, note ? html("small", {}, note) : ""));
  made.classList.toggle("with-note", Boolean(note));
  return made;
}

/**
 * A button that is one of a kind, such as Back.
 *
 * @param {string} key
 * @param {string} label
 * @param {() => void} onClick
 * @param {Attributes} [attributes]
 */
export function commandButton(key, label, onClick, attributes) {
  return choiceButton({ key, label }, onClick, { "data-testid": key, ...attributes });
}

/**
 * A button that sends an action at once, such as Pass.
 *
 * @param {{action: string, label: string}} choice
 * @param {PromptContext} context
 * @param {Attributes} [attributes]
 */
export function actionButton({ action, label }, { answer }, attributes) {
  return choiceButton({ key: action, label }, () => answer(action), {
    "data-action": action,
    ...attributes,
  });
}
