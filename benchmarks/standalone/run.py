"""The standalone edition's size, its start beside bare Pyodide's, its bots and its smoothness.

python -m benchmarks.standalone.run
"""

import argparse
import gzip
import json
import re
import statistics
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from playwright.sync_api import BrowserContext, Page, sync_playwright

from scripts.site.assembly import Site, assemble
from scripts.site.bytecode import PYODIDE
from scripts.site.output import write_site
from tests.web.support.file_host import FileHost
from tests.web.support.offline import await_stored
from tests.web.support.player import QUIET, chromium_path

GAMES = ("stones", "territories")
PARTS = ("size", "start", "bots", "stalls")
STALL_SECONDS = 10

# Notes when each first appears, in milliseconds since the navigation began.
WATCH = """
window.seen = {};
new MutationObserver(() => {
  if (document.querySelector("[data-testid^=game-card]")) seen.front ??= performance.now();
  if (document.querySelector("game-view[data-state=asking]")) seen.table ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-state"] });
"""
IN_WORKER = """([script, message]) => new Promise((resolve, reject) => {
  const worker = new Worker(script, { type: "module" });
  worker.onmessage = ({ data }) => resolve({ data, at: performance.now() });
  worker.onerror = reject;
  worker.postMessage(message);
})"""
MAKE_TABLE = """async ([api, body]) =>
  (await (await import(api)).request("POST", "/api/tables", { body })).id"""
# A timer that asks to run every 4 ms is late by as long as the main thread is busy.
LONGEST_GAP = """(seconds) => new Promise((resolve) => {
  const began = performance.now();
  let [last, longest] = [began, 0];
  const timer = setInterval(() => {
    const now = performance.now();
    [last, longest] = [now, Math.max(longest, now - last)];
    if (now - began < 1000 * seconds) return;
    clearInterval(timer);
    resolve(longest);
  }, 4);
})"""
STEPS = """async ([api, id]) =>
  (await (await import(api)).request("GET", `/api/tables/${id}`)).step"""


def report_size(site: Site) -> None:
    """A browser downloads what all languages share, which includes English, and its own."""
    raw, packed = Counter[str](), Counter[str]()
    for name, file in site.files.items():
        found = re.search(r"/ready/([\w-]+)/", name)
        language = found[1] if found else "en"
        raw[language] += len(file)
        packed[language] += min(len(file), len(gzip.compress(file, 6)))
    for language in sorted(raw, key=lambda each: (each != "en", each)):
        label = "Size (aim 12 MB)" if language == "en" else f"  {language} adds"
        small, large = packed[language] / 1e6, raw[language] / 1e6
        print(f"{label}: {small:.2f} MB with gzip, {large:.2f} MB without")


class Benchmark:
    """A browser profile on disk, which has visited the site once."""

    def __init__(self, context: BrowserContext, host: FileHost, site: Site) -> None:
        self.context, self.host = context, host
        self.static = f"{host.url}/static/{site.version}/"
        self.api = self.static + "web/shell/api.js"
        index = json.loads(site.files[f"static/{site.version}/site.json"])
        self.runtime = f"{host.url}/{index['pyodide'].removeprefix('../../')}"
        context.set_default_timeout(120_000)
        context.add_init_script(WATCH)
        with self.open(f"{host.url}/") as page:
            await_stored(page)

    def open(self, url: str) -> Page:
        page = self.context.new_page()
        page.goto(url, wait_until="commit")
        return page

    def make_table(self, game: str, seats: list[str]) -> str:
        with self.open(f"{self.host.url}/") as page:
            await_stored(page)
            return page.evaluate(MAKE_TABLE, [self.api, {"game": game, "seats": seats}])

    def in_worker(self, script: str, message: dict) -> dict:
        with self.open(f"{self.host.origin}/benchmark/") as page:
            return page.evaluate(IN_WORKER, [script, message])

    def time_bare(self, folder: str, suffix: str) -> float:
        modules = {"loader": f"{folder}pyodide{suffix}", "runtime": f"{folder}pyodide.asm{suffix}"}
        return self.in_worker("bare-worker.js", modules)["at"]

    def time_until(self, sight: str, query: str = "") -> float:
        with self.open(f"{self.host.url}/{query}") as page:
            return page.wait_for_function(f"() => window.seen?.{sight}", polling=200).json_value()

    def report_start(self, visits: int) -> None:
        tables = {game: self.make_table(game, ["me", "me"]) for game in GAMES}
        npm, times = f"{self.host.origin}/npm/", defaultdict(list)
        self.time_bare(npm, ".mjs")  # their first visits
        self.time_bare(self.runtime, ".js")
        for _ in range(visits):
            times["bare Pyodide, as npm has it"].append(self.time_bare(npm, ".mjs"))
            times["bare Pyodide, library compiled"].append(self.time_bare(self.runtime, ".js"))
            times["the front page"].append(self.time_until("front"))
            for game, table in tables.items():
                times[f"a table of {game}"].append(self.time_until("table", f"?page=t/{table}"))
        bare = statistics.median(times["bare Pyodide, as npm has it"])
        print(f"Later visits, median of {visits} (aim for a table: 1.5 times bare Pyodide):")
        for name, each in times.items():
            median, spread = statistics.median(each), f"{min(each):.0f} to {max(each):.0f}"
            print(f"  {name:32}{median:6.0f} ms  {median / bare:.2f} times  ({spread})")

    def report_bots(self, games: int) -> None:
        message = {"indexURL": self.runtime, "engine": self.static + "engine.zip", "games": games}
        times = self.in_worker("bots-worker.js", message)["data"]
        if "error" in times:
            raise RuntimeError(times["error"])
        print("Bots' decisions (aim: under 1000 ms):")
        for name, each in times.items():
            longest, mean = 1000 * max(each), 1000 * statistics.mean(each)
            print(f"  {name:20}longest {longest:4.0f} ms  mean {mean:5.1f} ms  of {len(each)}")

    def report_stalls(self) -> None:
        print(f"The main thread's longest pause in {STALL_SECONDS} s of watching four sages:")
        for game in GAMES:
            table = self.make_table(game, ["sage"] * 4)
            with self.open(f"{self.host.url}/?page=t/{table}") as page:
                page.wait_for_selector("game-view[data-state]")
                before = page.evaluate(STEPS, [self.api, table])
                longest = page.evaluate(LONGEST_GAP, STALL_SECONDS)
                steps = page.evaluate(STEPS, [self.api, table]) - before
            if not steps:
                raise RuntimeError("No bot moved while the page was watched.")
            print(f"  {game:20}{longest:4.0f} ms, while the game went on by {steps} steps")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--visits", type=int, default=5)
    parser.add_argument("--games", type=int, default=1, help="for each level and table size")
    given = parser.parse_args()
    site = assemble()
    if "size" in given.only:
        report_size(site)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_site(site, Path(folder, "site"))
        host = FileHost(Path(folder, "site")).start()
        host.folders |= {"/npm": PYODIDE, "/benchmark": Path(__file__).with_name("page")}
        with playwright.chromium.launch_persistent_context(
            Path(folder, "profile"), executable_path=chromium_path(), args=QUIET
        ) as context:
            benchmark = Benchmark(context, host, site)
            if "start" in given.only:
                benchmark.report_start(given.visits)
            if "bots" in given.only:
                benchmark.report_bots(given.games)
            if "stalls" in given.only:
                benchmark.report_stalls()
        host.stop()


if __name__ == "__main__":
    main()
