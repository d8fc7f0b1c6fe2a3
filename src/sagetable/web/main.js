import { FrontPage } from "./front/front-page.js";
import { TablePage } from "./table/table-page.js";

function showPage(isNew = false) {
  const id = location.pathname.match(/^\/t\/([^/]+)/)?.[1];
  const carried = location.hash.match(/^#seat=([\w-]+)/)?.[1];
  // A private link must not stay where it could be read, bookmarked or sent on as the invitation.
  if (carried) history.replaceState(null, "", location.pathname);
  document.body.replaceChildren(
    id ? new TablePage(id, sitDown, { isNew, carried }) : new FrontPage(sitDown),
  );
  scrollTo(0, 0);
}

/** @param {string} id A table that has just been made. */
function sitDown(id) {
  history.pushState(null, "", `/t/${id}`);
  showPage(true);
}

addEventListener("popstate", () => showPage());
showPage();
