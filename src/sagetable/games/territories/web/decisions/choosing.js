/**
 * @import { Decision, PromptContext } from "./decision.js"
 * @import { Route, Step } from "./steps.js"
 */
import { msg } from "../../../../web/shell/messages.js";
import { throwIcon } from "../art/illustrations.js";
import { DANGER, zone } from "../art/marks.js";
import { clanIcon, pieceIcon } from "../art/piece.js";
import { strikeArrows } from "../field/declarations.js";
import { cardFace } from "../panels/cards.js";
import { ELEMENT_NAMES } from "../text/glossary.js";
import { anyoneCanDeclare, describeCard, ELEMENTS, partsOf, pieceId } from "../text/names.js";
import { actionButton, choiceButton, commandButton } from "./decision.js";
import { drawSkillUse } from "./skill-use.js";
import { routesTo } from "./steps.js";

const DOING_NOTHING = ["pass", "decline", "ignore"];
const ZOOM_MARGIN = 160;
const MOST_PIECES_LISTED = 6;

/**
 * Any decision among listed choices: each pick narrows them down, until one is left.
 *
 * @param {PromptContext} context
 * @param {HTMLElement[]} [extras] More controls, beside the one for doing nothing.
 * @returns {Decision}
 */
export function choosing(context, extras = []) {
  const { prompt, field, hand, rules } = context;
  const { guide } = prompt;
  const idle = guide.choices.filter(({ verb }) => DOING_NOTHING.includes(verb));
  const all = guide.choices
    .filter((choice) => !idle.includes(choice))
    .flatMap((choice) => routesTo(choice, context));
  const cards = all.flatMap(({ steps }) => steps[0].card ?? []);
  const whyNot = guide.kind === "declare" ? guide.why_not : undefined;
  const fromHand = guide.kind === "declare" || cards.length > 0;
  /** @type {{routes: Route[], depth: number}[]} The state after each pick, for Back. */
  let picks = [{ routes: all, depth: 0 }];
  const here = () => picks[picks.length - 1];

  function nextSteps({ routes, depth } = here()) {
    const steps = routes.flatMap((route) => route.steps[depth] ?? []);
    return [...new Map(steps.map((step) => [step.key, step])).values()];
  }

  /**
   * @param {Step} step
   * @param {boolean} certain Whether a last pick may be sent without being confirmed.
   */
  function pick(step, certain) {
    const routes = here().routes.filter(({ steps }) => steps[here().depth].key === step.key);
    const point = { routes, depth: here().depth + 1 };
    if (certain && !nextSteps(point).length) return context.answer(routes[0].choice.action);
    while (nextSteps(point).length === 1) point.depth += 1;
    picks.push(point);
    show();
  }

  function back() {
    if (picks.length > 1) picks.pop();
    show();
  }

  function show() {
    const { routes, depth } = here();
    const taken = routes[0]?.steps.slice(0, depth) ?? [];
    const next = nextSteps();
    const card = taken[0]?.card;
    const buttons = stepButtons(
      next.filter((step) => !step.card),
      (step) => pick(step, true),
    );
    if (depth && !next.length) {
      const { label, action } = routes[0].choice;
      const attributes = { class: "primary", "data-action": action };
      buttons.push(commandButton("confirm", label, () => context.answer(action), attributes));
    }
    const idling = idle.map((choice) => actionButton(choice, context));
    if (fromHand) hand.offer(cards, whyNot, card);
    context.controls(
      ...buttons,
      ...(depth ? [commandButton("back", msg("Back"), back)] : [...idling, ...extras]),
    );
    const opening =
      fromHand &&
      !depth &&
      (whyNot
        ? msg("Pick a bright card. A dim one tells you why not.")
        : msg("Pick it from your hand."));
    context.hint(
      next.find((step) => step.question)?.question ||
        (card && rules.effects[card]) ||
        opening ||
        null,
    );
    draw(piecesOf(taken), piecesOf(next));
  }

  /**
   * @param {string[]} chosen
   * @param {string[]} offered
   */
  function draw(chosen, offered) {
    const { routes } = here();
    field.clear();
    const involved = drawSkillUse(
      routes.map(({ choice }) => choice),
      context,
    );
    field.highlight(offered, [...chosen, ...involved]);
    if (guide.kind === "force") field.banner.append(cardFace(guide.card, rules));
    field.zoomTo(
      [...chosen, ...involved, ...offered].map((id) => field.spot(id)).filter((at) => at !== null),
      ZOOM_MARGIN,
    );
    const choice = routes[0]?.choice;
    const striker =
      choice?.striker &&
      chosen[0] === pieceId(prompt.seat, choice.striker) &&
      field.spot(chosen[0]);
    if (!striker) return;
    field.zones.append(
      zone(striker, choice.verb === "double-attack" ? guide.close_range : guide.range, DANGER),
    );
    const targets = choice.targets?.filter((id) => chosen.includes(id));
    field.marks.append(...strikeArrows({ ...choice, targets }, prompt.seat, field));
  }

  /** @param {string} card */
  function pickCard(card) {
    picks = picks.slice(0, 1);
    const step = nextSteps().find((each) => each.card === card);
    if (step) return pick(step, false);
    show();
    // The text of a card that nobody may declare already says so.
    const reason = anyoneCanDeclare(card, rules) ? whyNot?.[card]?.text : undefined;
    context.hint(`${describeCard(card, rules)} ${reason ?? ""}`);
  }

  show();
  return {
    keys: { escape: back },
    pickCard: fromHand ? pickCard : undefined,
    release(at, { byTouch }) {
      const id = field.nearest(piecesOf(nextSteps()), at);
      const step = id && nextSteps().find(({ piece }) => piece === id);
      if (step) pick(step, !byTouch);
    },
  };
}

/**
 * Many pieces are laid out as a row for each clan, so that they fit and are easy to find.
 *
 * @param {Step[]} steps
 * @param {(step: Step) => void} pick
 */
function stepButtons(steps, pick) {
  const many = piecesOf(steps).length > MOST_PIECES_LISTED;
  /** @param {Step} step */
  const column = ({ key }) => ELEMENTS.indexOf(partsOf(key).element) + 1;
  const ordered = many
    ? steps.toSorted((a, b) => partsOf(a.key).seat - partsOf(b.key).seat || column(a) - column(b))
    : steps;
  return ordered.map((step) => {
    const label = many ? ELEMENT_NAMES[partsOf(step.key).element] : step.label;
    const made = choiceButton({ ...step, label, picture: pictureOf(step) }, () => pick(step), {
      "data-step": step.key,
    });
    if (!many) return made;
    made.classList.add("piece-button", "in-grid");
    made.ariaLabel = made.title = step.label;
    made.style.gridColumn = String(column(step));
    return made;
  });
}

/** @param {Step[]} steps */
function piecesOf(steps) {
  return steps.flatMap(({ piece }) => piece ?? []);
}

/** @param {Step} step */
function pictureOf({ piece, seat, shape }) {
  if (piece) return pieceIcon(piece);
  if (shape) return throwIcon(shape);
  return seat === undefined ? "" : clanIcon(seat);
}
