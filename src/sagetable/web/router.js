// Shows the page that the address names. Start reading here: each page has a folder of its own.
import { FrontPage } from "./front/front-page.js";
import { loadStyled } from "./shell/game-module.js";
import { errorPage, errorPageWithRetry } from "./shell/ui/components.js";
import { markNamesAsDrawn } from "./shell/ui/right-to-left.js";
import "./shell/input/typing.js";
import { currentPath, hrefOf, replaceHash } from "./shell/addresses.js";
import { msg } from "./shell/messages.js";
import { transport } from "./shell/transport.js";
import { startStylesAfresh } from "./shell/ui/styles.js";

const SLOW_MS = 400;
/** @type {Record<string, [stem: string, className: string]>} Only a server has these. */
const CLUB_PAGES = {
  club: ["lobby/club-page", "ClubPage"],
  account: ["account/account-page", "AccountPage"],
  player: ["profile/profile-page", "ProfilePage"],
  tournament: ["tournament/tournament-page", "TournamentPage"],
  projector: ["tournament/projector-page", "ProjectorPage"],
};

let visits = 0;
let slow = 0;

/** Replaces all of the body but what is marked `data-lasting`, and then fires `pagechange`. */
async function showPage(isNew = false) {
  const visit = ++visits;
  const path = currentPath();
  const privateToken = location.hash.match(/^#seat=([\w-]+)/)?.[1];
  // A private link must not stay where it could be read, bookmarked or sent on as the invitation.
  if (privateToken) replaceHash("");
  clearTimeout(slow);
  slow = setTimeout(() => document.body.classList.add("leaving"), SLOW_MS);
  const removeOldStyles = startStylesAfresh();
  const page = await pageAt(path, { isNew, privateToken }).catch(() =>
    transport().isStandalone
      ? errorPageWithRetry(
          msg("This page did not load"),
          msg("Check your connection. Once Sagetable has loaded in full, it needs none."),
        )
      : errorPage(
          msg("This page did not load"),
          msg("The server is not answering. Reload to try again."),
        ),
  );
  if (visit !== visits) return;
  for (const child of [...document.body.children]) {
    if (!child.hasAttribute("data-lasting")) child.remove();
  }
  removeOldStyles();
  clearTimeout(slow);
  document.body.classList.remove("leaving");
  document.body.append(page);
  scrollTo(0, 0);
  dispatchEvent(new CustomEvent("pagechange", { detail: path }));
}

/**
 * Each page fetches its own code, which keeps the front page light.
 *
 * @param {string} path
 * @param {{isNew: boolean, privateToken?: string}} arrival
 */
async function pageAt(path, arrival) {
  const [, section, id] = path.split("/");
  switch (section) {
    case "t":
      return new (await import("./table/table-page.js")).TablePage(id, goToTable, arrival);
    case "r":
      return new (await loadStyled(new URL("review/review-page", import.meta.url))).ReviewPage(id);
    case "open":
      return new (await loadStyled(new URL("review/open/open-page", import.meta.url))).OpenPage();
    case "learn":
      return new (await import("./learn/lesson-page.js")).LessonPage(id, goToTable);
    case "rules":
      return new (await import("./rulebook/rulebook-page.js")).RulebookPage(id);
    case "puzzles":
      return new (await import("./puzzles/puzzle-page.js")).PuzzlePage(id, goToTable);
    case "companion":
      return (await import("./companion/companion-page.js")).companionPage(id);
    case "workshop":
      return new (await loadWorkshop("workshop-page")).WorkshopPage();
    case "variant":
      return new (await loadWorkshop("variants/variant-page")).VariantPage(id, goToTable);
    case "study":
      return new (await loadWorkshop("studies/study-page")).StudyPage(id);
    default:
      if (Object.hasOwn(CLUB_PAGES, section) && !transport().isStandalone) {
        const [stem, name] = CLUB_PAGES[section];
        return new (await loadStyled(new URL(`club/${stem}`, import.meta.url)))[name](id);
      }
      return new FrontPage(goToTable);
  }
}

/** @param {string} stem */
function loadWorkshop(stem) {
  return loadStyled(new URL(`workshop/${stem}`, import.meta.url));
}

/** @param {string} id A table that has just been made. */
function goToTable(id) {
  history.pushState(null, "", hrefOf(`/t/${id}`));
  showPage(true);
}

export function start() {
  markNamesAsDrawn();
  addEventListener("popstate", () => showPage());
  showPage();
}
