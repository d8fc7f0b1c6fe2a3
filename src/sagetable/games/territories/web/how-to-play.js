/** @import { RuleDetails } from "./contract.js" */
import { joined, msg, msgPlural } from "../../../web/shell/messages.js";
import { html } from "../../../web/shell/ui/dom.js";
import { cover } from "./art/cover.js";
import { pieceIcon } from "./art/piece.js";
import { cardFace } from "./panels/cards.js";
import { ELEMENT_NAMES, EVENTS } from "./text/glossary.js";
import { anyoneCanDeclare, pieceId } from "./text/names.js";

/** @param {RuleDetails} rules */
export function howToPlay(rules) {
  const isEvent = (/** @type {string} */ card) => EVENTS.includes(card);
  /** @param {string[]} cards */
  const gallery = (cards) =>
    html("ul", { class: "gallery" }, ...cards.map((card) => html("li", {}, cardFace(card, rules))));
  const skills = rules.skills_in_play.map((element) => {
    const { name, text } = rules.skills[element];
    const heading = msg("{element}: {skill}.", { element: ELEMENT_NAMES[element], skill: name });
    const words = html("span", {}, html("b", {}, `${heading} `), text);
    return html("li", {}, pieceIcon(pieceId(0, element)), words);
  });
  return html(
    "div",
    { class: "territories-how-to-play", "data-testid": "territories-how-to-play" },
    cover(),
    html(
      "p",
      {},
      msg(
        "Knock out every enemy piece, or have the most pieces left when the deck runs out or the last round ends. A piece's outline shows its clan, and its sign shows its element.",
      ),
    ),
    html("h3", {}, msg("A round")),
    ...stepsOfRound(rules).map(([step, text]) => html("p", {}, html("b", {}, `${step} `), text)),
    html(
      "p",
      {},
      anyoneCanDeclare("attack", rules) && anyoneCanDeclare("block", rules)
        ? msg(
            "You cannot move and strike in one round. So step into range only when you hold a Block, or an Attack to strike first with.",
          )
        : msg("You cannot move and strike in one round."),
    ),
    html(
      "p",
      {},
      msg(
        "After a pass you can still answer a later card. Pass for the rest keeps passing until the turns begin, unless you stop it.",
      ),
    ),
    html("h3", {}, msg("Cards")),
    gallery(rules.cards_in_play.filter((card) => !isEvent(card))),
    html("h3", { hidden: !skills.length }, msg("Skills: one a round")),
    html("ul", { class: "skills" }, ...skills),
    html("h3", {}, msg("Events and underdogs")),
    html("p", {}, joined([eventRounds(rules), forcing(rules), underdogs(rules)])),
    gallery(rules.cards_in_play.filter(isEvent)),
    html("h3", {}, msg("Moving")),
    html(
      "p",
      {},
      msg(
        "Pick a piece and point: it takes the shortest way round whatever is in its path. To bend the path yourself, use Add corner or Shift-click.",
      ),
    ),
    html(
      "p",
      {},
      msg(
        "Tab to a card or piece and press Enter. Arrow keys aim by 10 mm, or 1 mm with Shift. C adds a corner, Backspace removes it, Enter moves, and Esc goes back.",
      ),
    ),
  );
}

/** @param {RuleDetails} rules */
function stepsOfRound({ hand_size, cards_a_round, move }) {
  const order = msgPlural(
    "A throw-off picks who goes first, and hands refill to {count} card.",
    "A throw-off picks who goes first, and hands refill to {count} cards.",
    hand_size,
  );
  const declaring = msgPlural(
    "Going round, lay up to {count} card face up. Everyone sees what is coming, and can answer it.",
    "Going round, lay up to {count} cards face up. Everyone sees what is coming, and can answer it.",
    cards_a_round,
  );
  const turns = msg(
    "A declared strike is your turn. Otherwise move one piece up to {move} mm, redraw, or wait.",
    { move },
  );
  return [
    [msg("Order."), order],
    [msg("Declare."), declaring],
    [msg("Turns."), turns],
  ];
}

/**
 * The first few rounds of a period, such as "4, 8, 12…".
 *
 * @param {number} period
 */
function everyFew(period) {
  return { rounds: `${period}, ${2 * period}, ${3 * period}…` };
}

/** @param {RuleDetails} rules */
function eventRounds({ event_every, has_event_pile }) {
  if (!event_every) return msg("There are no event rounds.");
  const rounds = everyFew(event_every);
  return has_event_pile
    ? msg("Rounds {rounds} each fire an event from a pile of their own.", rounds)
    : msg(
        "Rounds {rounds} turn up a card: an event fires, and any other card is shared by all.",
        rounds,
      );
}

/** @param {RuleDetails} rules */
function forcing({ forcing, has_event_pile, event_every, cards_in_play }) {
  const isInDeck = !has_event_pile && cards_in_play.some((card) => EVENTS.includes(card));
  if (!isInDeck || event_every === 1) return "";
  return forcing
    ? msg("If you draw an event outside an event round, you may give up your turn to force it.")
    : msg("An event that is drawn outside an event round is ignored.");
}

/** @param {RuleDetails} rules */
function underdogs({ underdogs_every }) {
  return underdogs_every
    ? msg("In rounds {rounds} the last in order revive a piece.", everyFew(underdogs_every))
    : msg("There are no underdog rounds.");
}
