/** @import { NewTable } from "./shell/contract.js" */
import { FrontPage } from "./front/front-page.js";
import { TablePage } from "./table/table-page.js";

/** @param {NewTable} [justMade] */
function showPage(justMade) {
  const id = location.pathname.match(/^\/t\/([^/]+)/)?.[1];
  document.body.replaceChildren(id ? new TablePage(id, sitDown, justMade) : new FrontPage(sitDown));
  scrollTo(0, 0);
}

/** @param {NewTable} table */
function sitDown(table) {
  history.pushState(null, "", `/t/${table.id}`);
  showPage(table);
}

addEventListener("popstate", () => showPage());
showPage();
