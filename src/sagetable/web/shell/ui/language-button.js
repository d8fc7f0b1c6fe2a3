import { msg } from "../messages.js";
import { asyncHandler } from "./async-actions.js";
import { button } from "./dom.js";
import { icon } from "./icons.js";

/** It has a globe, so that it can be found in a language that one cannot read. */
export function languageButton() {
  const open = asyncHandler(async () => (await import("../language-menu.js")).openLanguageMenu());
  const opener = button(icon("globe"), open, {
    class: "language-button",
    "data-testid": "language",
  });
  opener.append(msg("Language"));
  return opener;
}
