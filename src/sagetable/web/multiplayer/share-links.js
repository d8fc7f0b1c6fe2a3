/**
 * @import { Link, NetworkLink } from "../shell/contract.js"
 * @import { TableClient } from "../table/network/client.js"
 */

import { hrefOf } from "../shell/addresses.js";
import { reasonFor } from "../shell/api.js";
import { msg } from "../shell/messages.js";
import { readStored, writeStored } from "../shell/storage.js";
import { problemLine } from "../shell/ui/async-actions.js";
import { copyField } from "../shell/ui/copy-field.js";
import { html } from "../shell/ui/dom.js";
import { ownPlayer } from "../shell/visitor.js";
import { checkSwitch, SWITCH_CHANGED, switchState } from "./network-access.js";
import { connectionHelp, NetworkSwitch } from "./network-switch.js";

/** @typedef {{link: (Link & {choices?: NetworkLink[]}) | null, local_only: boolean}} FetchedLink */

const NOT_FOR_FRIENDS = msg("Friends cannot reach this address.");
const KINDS = {
  invite: { label: msg("Invitation link"), warning: NOT_FOR_FRIENDS },
  private: { label: msg("Private link"), warning: msg("Other devices cannot reach this address.") },
  review: { label: msg("Link to this game"), warning: NOT_FOR_FRIENDS },
};

/** A link with a Copy button and a QR code, which follow the switch for the local network. */
export class LinkCard extends HTMLElement {
  #kind;
  #fetchLink;
  #problem = problemLine();
  #switch = new NetworkSwitch();
  /** @type {Element[]} */
  #parts = [];
  #latestRequest = 0;

  /**
   * @param {keyof typeof KINDS} kind
   * @param {() => Promise<FetchedLink>} fetchLink
   */
  constructor(kind, fetchLink) {
    super();
    this.#kind = kind;
    this.#fetchLink = fetchLink;
    this.className = "link-card";
    this.dataset.testid = `${kind}-link-card`;
    this.append(this.#problem, this.#switch);
  }

  async connectedCallback() {
    await checkSwitch();
    if (!this.isConnected) return;
    addEventListener(SWITCH_CHANGED, this.#refresh);
    this.#refresh();
  }

  disconnectedCallback() {
    removeEventListener(SWITCH_CHANGED, this.#refresh);
  }

  #refresh = async () => {
    const number = ++this.#latestRequest;
    /** @type {Element[]} */
    let parts = [];
    let problem = "";
    try {
      parts = this.#partsFor(await this.#fetchLink());
    } catch (failure) {
      problem = reasonFor(failure);
    }
    if (number !== this.#latestRequest) return;
    // The switch itself stays in place, so that it keeps the focus.
    for (const part of this.#parts) part.remove();
    this.#parts = parts;
    this.append(...parts);
    this.#problem.textContent = problem;
    this.#switch.show(switchState());
  };

  /** @param {FetchedLink} fetched */
  #partsFor({ link, local_only }) {
    const { label, warning } = KINDS[this.#kind];
    return [
      ...(local_only ? [localOnlyWarning(warning)] : []),
      ...(link ? shareControls(link, label, `${this.#kind}-link`) : []),
      ...(switchState()?.is_open ? [connectionHelp()] : []),
    ];
  }
}

customElements.define("link-card", LinkCard);

/**
 * One of a table's links.
 *
 * @param {TableClient} client
 * @param {"invite" | "private"} kind
 */
export function linkCard(client, kind) {
  return new LinkCard(kind, async () => {
    const links = await client.links();
    return { link: links[kind], local_only: links.local_only };
  });
}

/**
 * A collapsed section whose link is in the DOM only while the section is open.
 *
 * @param {TableClient} client
 * @param {"invite" | "private"} kind
 * @param {string} summary
 * @param {string} help
 */
export function foldedLink(client, kind, summary, help) {
  const contents = html("div");
  const details = html(
    "details",
    {},
    html("summary", { "data-testid": `show-${kind}-link` }, summary),
    html("p", {}, help),
    contents,
  );
  details.addEventListener("toggle", () => {
    contents.replaceChildren(details.open ? linkCard(client, kind) : "");
  });
  return details;
}

/** @param {TableClient} client */
export function privateLink(client) {
  if (ownPlayer())
    return html("p", {}, html("a", { href: hrefOf("/account") }, msg("Play on another device")));
  const help = msg("Open this link there. Keep it to yourself: whoever has it can play as you.");
  return foldedLink(client, "private", msg("Play on another device"), help);
}

/** @param {string} warning */
function localOnlyWarning(warning) {
  const advice = switchState()
    ? msg("Turn on the switch above.")
    : msg("It works only on the computer that runs Sagetable.");
  const attributes = { class: "warning", "data-testid": "local-only-warning" };
  return html("p", attributes, html("b", {}, warning, " "), advice);
}

/**
 * @param {Link & {choices?: NetworkLink[]}} link
 * @param {string} label
 * @param {string} testId For the field that holds the link.
 */
function shareControls({ choices = [], ...link }, label, testId) {
  const { field, row, outcome } = copyField(label, testId);
  const code = html("img", {
    alt: msg("{link} as a QR code", { link: label }),
    "data-testid": "qr-code",
  });

  /** @param {Link} shown */
  function show({ url, qr }) {
    field.setAttribute("value", url);
    code.src = qr;
    outcome.textContent = "";
  }
  const first = choices.find((each) => addressOf(each) === readStored("invite-address")) ?? link;
  show(first);
  const chooser = choices.length ? networkChooser(choices, first, show) : [];
  return [row, outcome, code, ...chooser];
}

/**
 * @param {NetworkLink[]} choices
 * @param {Link} first
 * @param {(link: Link) => void} show
 */
function networkChooser(choices, first, show) {
  const options = choices.map((each) =>
    html("option", { selected: each.url === first.url }, `${addressOf(each)} (${each.network})`),
  );
  const label = msg("If it does not open, try another network");
  const select = html("select", { "data-testid": "network" }, ...options);
  select.addEventListener("change", () => {
    const chosen = choices[select.selectedIndex];
    writeStored("invite-address", addressOf(chosen));
    show(chosen);
  });
  return [html("label", {}, html("small", {}, label), select)];
}

/** @param {Link} link */
function addressOf({ url }) {
  return new URL(url).hostname;
}
