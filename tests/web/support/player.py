"""A person at the browser, who can also ask the server for the true state of the table."""

import os
import re
import secrets
import shutil

from playwright.sync_api import expect

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]

# Skips playback as an impatient player would, until there is something new to decide.
CAUGHT_UP = """(answered) => {
  const view = document.querySelector("[data-testid=game-view]");
  if (view?.dataset.state === "playing") view.querySelector("[data-testid=skip]").click();
  const { state, step } = view?.dataset ?? {};
  return ["asking", "over"].includes(state) && Number(step) > answered && state;
}"""

POSITION = """() => ({
  board: Object.fromEntries([...document.querySelectorAll("[data-cell][data-colour]")].map(
    ({ dataset }) => [dataset.cell, Number(dataset.colour)])),
  supply: [...document.querySelectorAll("stones-supply .count")].map((n) => Number(n.textContent)),
  colour: Number(document.querySelector("stones-surface").dataset.turn),
})"""

# The old page goes at once, so that nothing mistakes it for the new one while that loads.
GO_WITHIN_THE_APP = """(path) => {
  document.body.replaceChildren();
  history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}"""


def chromium_path():
    return os.environ.get("SAGETABLE_CHROMIUM") or shutil.which("chromium")


def launch_chromium(playwright, **settings):
    return playwright.chromium.launch(executable_path=chromium_path(), args=QUIET, **settings)


def containing(locator, typed):
    """Narrow a locator by text that the test typed, such as a name. Never use it for a label."""
    return locator.filter(has_text=re.compile(re.escape(typed)))


class Player:
    """Drives one page: the front page, what all tables share, and Sage Stones."""

    def __init__(self, page, server):
        self.page = page
        self.server = server
        self.answered = -1

    def find(self, *test_ids):
        """The element with the last of these test ids, each being inside the one before."""
        found = self.page
        for test_id in test_ids:
            found = found.get_by_test_id(test_id)
        return found

    def cell(self, cell):
        return self.page.locator(f'[data-cell="{cell}"] > :first-child')

    def cells(self, state):
        found = self.page.locator(f".cell.{state}")
        return found.evaluate_all("cells => cells.map(cell => cell.dataset.cell)")

    def start(self, seats=("me", "me"), names=(), starter=None, **options):
        """Make a table of Sage Stones through the set-up form. `starter` is a seat's index."""
        self.fill_form("stones", seats, names)
        if starter is not None:
            self.find("starter").select_option(str(starter))
        self.set_house_rules(options)
        self.submit_form()

    def sit_at(self, game, seats, record=None, **body):
        """Make a table through the API, which is quicker; with a record, at its last position."""
        context, url = self.page.context, self.server.url
        if not context.cookies():
            cookie = {"name": "sagetable-browser", "value": secrets.token_hex(24), "url": url}
            context.add_cookies([cookie])
        if record:
            kept = context.request.post(f"{url}/api/records", data=record)
            assert kept.ok, kept.text()
            body["play_on"] = {"record": kept.json()["id"]}
        browser = {"Sagetable-Browser": context.cookies()[0]["value"]}
        request = {"game": game, "seats": seats, **body}
        made = context.request.post(f"{url}/api/tables", data=request, headers=browser)
        assert made.ok, made.text()
        path = f"/t/{made.json()['id']}"
        if self.page.url.startswith(url):
            self.page.evaluate(GO_WITHIN_THE_APP, path)
        else:
            self.page.goto(url + path)
        self.answered = -1

    def tab_to(self, control):
        expect(control).to_be_visible()
        for _ in range(40):
            if control.evaluate("control => control === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}")

    def await_shield(self):
        """A locator's click waits for the shield of the last tap to go, but a raw one does not."""
        expect(self.page.locator("tap-shield")).to_have_count(0)

    def tap_in_sight(self, control):
        """With no scrolling, which `Locator.tap` would do for us."""
        expect(control).to_be_in_viewport(ratio=0.95)
        self.await_shield()
        box = control.bounding_box()
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def fill_form(self, game, seats, names):
        self.page.goto(f"{self.server.url}/")
        self.find(f"game-card-{game}", "play").click()
        self.find(f"players-{len(seats)}").check()
        for number, kind in enumerate(seats, 1):
            self.find(f"seat-kind-{number}").select_option(kind)
        for number, name in enumerate(names, 1):
            self.find(f"seat-name-{number}").fill(name)

    def open_house_rules(self):
        """With all of their sections."""
        self.find("house-rules").click()
        sections = self.page.locator("house-rules details")
        sections.evaluate_all("all => all.forEach(section => section.open = true)")

    def set_house_rules(self, options):
        page = self.page
        self.open_house_rules()
        for name, value in options.items():
            if isinstance(value, int):
                page.locator(f"input[name={name}]").fill(str(value))
            else:
                page.locator(f"select[name={name}]").select_option(value)

    def submit_form(self):
        self.find("start-game").click()
        self.answered = -1
        self.page.wait_for_url(re.compile(r"[/=]t/"))  # served, or standalone

    def await_turn(self):
        """True when there is a new decision to make, False when the game is over."""
        return self.page.wait_for_function(CAUGHT_UP, arg=self.answered).json_value() == "asking"

    def answering(self):
        """Call before answering, so that `await_turn` waits for the next decision."""
        self.answered = int(self.find("game-view").get_attribute("data-step"))

    def place(self, cell=None):
        self.answering()
        self.cell(cell or self.cells("legal")[0]).click()

    def roll_key(self, dice):
        return self.page.locator(f'[data-roll="{"".join(sorted(dice))}"]')

    def enter_roll(self, dice):
        self.await_turn()
        self.answering()
        self.roll_key(dice).click()
        self.await_turn()

    def table(self):
        """This page's table, as the server shows it to this browser."""
        context = self.page.context
        table_id = self.page.url.rpartition("/")[2]
        browser = {"Sagetable-Browser": context.cookies()[0]["value"]}
        listed = context.request.get(f"{self.server.url}/page/tables", headers=browser).json()
        token = next(table["token"] for table in listed["tables"] if table["id"] == table_id)
        bearer = {"Authorization": f"Bearer {token}"} if token else {}
        url = f"{self.server.url}/api/tables/{table_id}"
        return context.request.get(url, headers=bearer).json()

    def log(self):
        return self.find("log").locator("li").all_text_contents()

    def expect_caption(self, text):
        expect(self.find("caption")).to_contain_text(text)

    def expect_servers_position(self):
        view = self.table()["view"]
        shown = self.page.evaluate(POSITION)
        assert shown == {field: view[field] for field in shown}
