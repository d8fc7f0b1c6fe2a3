import { hrefOf } from "../shell/addresses.js";
import { msg } from "../shell/messages.js";
import { gameDialogButton } from "../shell/ui/components.js";
import { html } from "../shell/ui/dom.js";
import { rulebookLink } from "./links.js";

/**
 * Opens a game's short guide, with the house rules that change it.
 *
 * @param {import("../table/state/store.js").Store} store
 */
export function howToPlayButton(store) {
  const name = store.state.table.game;
  const links = html(
    "div",
    { class: "buttons more-links" },
    rulebookLink(
      name,
      "",
      { class: "button", "data-testid": "full-rulebook" },
      msg("Full rulebook"),
    ),
    html(
      "a",
      {
        class: "button",
        href: hrefOf(`/learn/${name}`),
        target: "_blank",
        "data-testid": "lessons-link",
      },
      msg("Lessons (new tab)"),
    ),
  );
  const label = msg("How to play");
  return gameDialogButton({ id: "how-to-play", label, title: label }, name, (game) => {
    // Read now, because a house rule can name a player who has only just sat down.
    const { table, ruleDetails } = store.state;
    return html("div", {}, links, changes(table.house_rules_in_words), game.howToPlay(ruleDetails));
  });
}

/** @param {string[]} houseRules */
function changes(houseRules) {
  return html(
    "section",
    {
      class: "active-house-rules",
      hidden: !houseRules.length,
      "data-testid": "active-house-rules",
    },
    html("h3", {}, msg("House rules here, which change what follows")),
    html("ul", {}, ...houseRules.map((line) => html("li", {}, line))),
  );
}
