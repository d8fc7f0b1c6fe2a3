/** @import { GameModule } from "../../shell/game-module.js" */

import { letterKey } from "../../shell/input/letter-keys.js";
import { msg, msgContext } from "../../shell/messages.js";
import { prefer, preferences, SPEEDS } from "../../shell/preferences.js";
import { openDialog } from "../../shell/ui/components.js";
import { button, html, withTestId } from "../../shell/ui/dom.js";
import { icon } from "../../shell/ui/icons.js";
import { languageButton } from "../../shell/ui/language-button.js";
import { segmented } from "../../shell/ui/segmented.js";
import { sound } from "../playback/sounds.js";

/** @type {Record<keyof typeof SPEEDS, string>} */
const SPEED_NAMES = {
  slow: msgContext("speed", "Slow"),
  normal: msgContext("speed", "Normal"),
  fast: msgContext("speed", "Fast"),
  instant: msgContext("speed", "Instant"),
};

const KEYS = [
  [msg("Tab, Enter"), msg("Reach and press any control")],
  [msg("Esc"), msg("Skip ahead while others play")],
  ["P", msg("Read the position in words")],
  ["H, R, U", msg("At one screen: a hint, the risks, undo")],
  ["M", msg("Mute, or bring the sound back")],
];

/**
 * For the top bar: the Mute button, and the one that opens the settings and the list of keys.
 *
 * @param {Pick<GameModule, "keys">} game
 */
export function settingsButtons(game) {
  const mute = button("", () => setSound(!preferences.sound), {
    class: "mute",
    "aria-label": msg("Mute"),
    title: msg("{action} ({key})", { action: msg("Mute"), key: "M" }),
    "data-testid": "mute",
    ...letterKey("m"),
  });

  function showSound() {
    mute.replaceChildren(icon(preferences.sound ? "sound" : "silence"));
    mute.ariaPressed = String(!preferences.sound);
  }

  /** @param {boolean} on */
  function setSound(on) {
    prefer({ sound: on });
    showSound();
    sound("tap");
  }

  function open() {
    const speeds = /** @type {(keyof typeof SPEEDS)[]} */ (Object.keys(SPEEDS));
    const keys = [...(game.keys ?? []), ...KEYS].map(([key, use]) =>
      html("div", {}, html("dt", {}, key), html("dd", {}, use)),
    );
    const dialog = openDialog(
      msg("Settings"),
      html("h3", {}, msg("Speed")),
      segmented(
        { id: "speed", label: msg("Speed") },
        speeds,
        preferences.speed,
        (speed) => prefer({ speed }),
        (speed) => SPEED_NAMES[speed],
      ),
      toggle("sound", msg("Sound"), preferences.sound, setSound),
      toggle(
        "letter-keys",
        msg("Letter keys, such as P and M"),
        preferences.letterKeys,
        (letterKeys) => prefer({ letterKeys }),
      ),
      languageButton(),
      html(
        "details",
        {},
        html("summary", { "data-testid": "keys" }, msg("Keys")),
        html("dl", {}, ...keys),
      ),
    );
    withTestId("settings-dialog", dialog).classList.add("settings");
  }

  showSound();
  return [
    mute,
    button(icon("sliders"), open, {
      "aria-label": msg("Settings"),
      title: msg("Settings"),
      "data-testid": "settings",
    }),
  ];
}

/**
 * @param {string} id
 * @param {string} label
 * @param {boolean} checked
 * @param {(on: boolean) => void} onChange
 */
function toggle(id, label, checked, onChange) {
  const box = html("input", { type: "checkbox", role: "switch", checked, "data-testid": id });
  box.addEventListener("change", () => onChange(box.checked));
  return html("label", { class: "toggle" }, label, box);
}
