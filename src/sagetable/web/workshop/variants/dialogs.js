/**
 * The dialogs that share, print and compare a variant.
 *
 * @import { HouseRules } from "../../front/house-rules.js"
 * @import { Options } from "../../shell/contract.js"
 * @import { Variant } from "../contract.js"
 */
import { kitLink } from "../../front/print-and-play.js";
import { hrefOf } from "../../shell/addresses.js";
import { reasonFor, request } from "../../shell/api.js";
import { msg, msgPlural } from "../../shell/messages.js";
import { transport } from "../../shell/transport.js";
import { problemLine } from "../../shell/ui/async-actions.js";
import { field, openDialog } from "../../shell/ui/components.js";
import { copyField } from "../../shell/ui/copy-field.js";
import { button, html, times, withTestId } from "../../shell/ui/dom.js";
import { download } from "../../shell/ui/download.js";
import { variantFile, variantPath } from "./format.js";
import { fetchPreview, picture } from "./preview.js";

/** @param {Variant} variant */
export async function openShareDialog(variant) {
  /** @type {{origin: string, local_only: boolean}} */
  const site = transport().isStandalone
    ? { origin: location.href, local_only: false }
    : await request("GET", "/page/origin");
  const link = copyField(msg("Link to this variant"), "variant-link");
  link.field.value = new URL(hrefOf(await variantPath(variant)), site.origin).href;
  const name = variant.name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "variant";
  const save = () => download(variantFile(variant), `${name}.variant.json`);
  const reach = msg(
    "Only this computer can reach this address. A friend can paste the link into their own workshop, or open the file there.",
  );
  const dialog = openDialog(
    msg("Share this variant"),
    html("p", {}, msg("The link and the file each hold a copy. Later changes do not reach them.")),
    link.row,
    link.outcome,
    site.local_only ? html("p", {}, html("small", {}, reach)) : "",
    html("div", {}, button(msg("Save as a file"), save, { "data-testid": "download-variant" })),
  );
  withTestId("share-dialog", dialog).classList.add("workshop-dialog");
}

/**
 * @param {Variant} variant
 * @param {HouseRules} rules
 */
export function openPrintDialog(variant, rules) {
  const kit = () => ({
    names: times(variant.players, () => ""),
    options: /** @type {Options} */ (variant.options),
    variant,
  });
  const content = transport().isStandalone
    ? [
        html(
          "p",
          {},
          msg("Printing a variant needs a Sagetable server. Save it as a file, and open it there."),
        ),
      ]
    : [
        html(
          "p",
          {},
          msg("A kit to cut out, made for these rules, with their name and your note."),
        ),
        kitLink(variant.game, kit, rules),
      ];
  const form = html("form", { class: "setup" }, ...content);
  withTestId("print-dialog", openDialog(msg("Print this variant"), form));
}

/**
 * @param {Variant} variant
 * @param {Variant[]} others The standard rules first.
 * @param {((baseline: Variant) => void) | null} study Opens the form for a study of the two.
 */
export function openCompareDialog(variant, others, study) {
  const names = others.map(({ name }, index) => new Option(name, String(index)));
  const choice = html("select", { "data-testid": "compare-with" }, ...names);
  const [result, problem] = [html("div"), problemLine()];
  const run = button(
    msg("Study the difference"),
    () => {
      dialog.close();
      study?.(others[choice.selectedIndex]);
    },
    { class: "primary", "data-testid": "study-difference" },
  );
  async function show() {
    const other = others[choice.selectedIndex];
    run.hidden = !study || other.players !== variant.players;
    problem.replaceChildren();
    const table = await differences(other, variant).catch((failure) => {
      problem.textContent = reasonFor(failure);
      return "";
    });
    if (other === others[choice.selectedIndex]) result.replaceChildren(table);
  }
  choice.addEventListener("change", show);
  const form = html("div", { class: "setup" }, field(msg("Compare with"), choice));
  const dialog = openDialog(msg("Compare two variants"), form, result, problem, run);
  withTestId("compare-dialog", dialog).classList.add("workshop-dialog");
  show();
}

/** @param {Variant[]} pair */
async function differences(...pair) {
  const previews = await Promise.all(pair.map(fetchPreview));
  const names = new Set(previews.flatMap(({ rules }) => rules.map((rule) => rule.name)));
  const rows = [
    pair.map(({ players }) => msgPlural("{count} player", "{count} players", players)),
    ...[...names].map((name) =>
      previews.map(({ rules }) => rules.find((rule) => rule.name === name)?.words ?? ""),
    ),
  ].filter(([one, other]) => one !== other);
  /** @param {(string | Element)[]} cells */
  const row = (cells) => html("tr", {}, ...cells.map((cell) => html("td", {}, cell)));
  const same = html("tr", {}, html("td", { colspan: 2 }, msg("Their rules are the same.")));
  return html(
    "table",
    { class: "differences", "data-testid": "differences" },
    html(
      "thead",
      {},
      html("tr", {}, ...pair.map(({ name }) => html("th", { scope: "col" }, name))),
    ),
    html(
      "tbody",
      {},
      ...(rows.length ? rows.map(row) : [same]),
      row(previews.map(({ board }) => picture(board))),
    ),
  );
}
