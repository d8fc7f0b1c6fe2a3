"""The examples in the README and docs/ work, and the rulebooks keep up with the games."""

import ast
import doctest
import re
import textwrap
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from markdown_it import MarkdownIt

import sagetable
from sagetable.core.options import written
from sagetable.core.running_game import RunningGame
from sagetable.core.setup import checked_setup
from sagetable.games.registry import GAMES, folder_of
from sagetable.games.territories.rules.options.numbers import NUMBERS
from scripts import diagrams

ROOT = Path(__file__).parents[1]
MARKDOWN = MarkdownIt().enable("table")
_FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


def read(page: str) -> str:
    return (ROOT / page).read_text(encoding="utf-8")


PAGES = ["README.md", *sorted(p.relative_to(ROOT).as_posix() for p in ROOT.glob("docs/**/*.md"))]
BLOCKS = [
    (page, language, textwrap.dedent(code))
    for page in PAGES
    for language, code in _FENCED.findall(read(page))
]
PYTHON = [block for block in BLOCKS if block[1] in ("python", "py", "pycon")]
RECORDS = [
    (page, code)
    for page, language, code in BLOCKS
    if language in ("", "text") and re.search(r"^game *:", code, re.MULTILINE | re.IGNORECASE)
]


def links(page: str) -> list[str]:
    """Where the page's links and images lead, leaving out other sites."""
    parts = [part for token in MARKDOWN.parse(read(page)) for part in token.children or ()]
    targets = [part.attrs.get("href") or part.attrs.get("src") for part in parts]
    return [target for target in targets if target and "://" not in target]


def anchors(file: Path) -> set[str]:
    """The ids that GitHub gives to a page's headings."""
    tokens = MARKDOWN.parse(file.read_text(encoding="utf-8"))
    headings = [text.content for tag, text in pairwise(tokens) if tag.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_to_a_file_and_a_heading_that_exist(page):
    for link in links(page):
        path, _, anchor = link.partition("#")
        file = (ROOT / page).parent / path if path else ROOT / page
        assert file.exists(), link
        assert not anchor or anchor in anchors(file), link


def test_the_readme_links_to_every_page():
    assert set(PAGES) - {link.partition("#")[0] for link in links("README.md")} == {"README.md"}


def test_the_examples_are_found():
    assert "docs/researchers/python.md" in {page for page, _, _ in PYTHON}
    assert "docs/players/records.md" in {page for page, _ in RECORDS}


@pytest.mark.parametrize("page", sorted({page for page, _, _ in PYTHON}))
def test_a_pages_python_runs_from_top_to_bottom_with_the_output_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for code in (code for its_page, _, code in PYTHON if its_page == page):
        if code.startswith(">>>"):
            example = doctest.DocTestParser().get_doctest(code, names, page, page, 0)
            assert doctest.DocTestRunner().run(example, clear_globs=False).failed == 0
            names = example.globs
        else:
            exec(compile(code, page, "exec"), names)


@pytest.mark.parametrize(("page", "record"), RECORDS, ids=[page for page, _ in RECORDS])
def test_a_record_example_loads(page, record):
    assert all(name in record for name in sagetable.load(record).names)


@pytest.mark.parametrize("game", GAMES)
def test_the_rulebook_has_a_row_for_every_option(game):
    rows = re.findall(r"^\| `(\w+)` \|", read(f"docs/{game}.md"), re.MULTILINE)
    assert {option.name for option in GAMES[game].options} <= set(rows)


def test_the_territories_rulebook_gives_each_numbers_default_and_limits():
    rulebook = read("docs/territories.md").replace(",", "")
    for option in NUMBERS:
        if option.name != "side":  # its row depends on the number of players
            row = f"| `{option.name}` | {option.default(2)} | {option.least} to {option.most} |"
            assert row in rulebook


def test_the_territories_rulebook_says_what_each_preset_sets():
    rulebook = read("docs/territories.md")
    for preset in GAMES["territories"].presets:
        paragraph = rulebook.partition(f"**{preset.label}**")[2].partition("\n\n")[0]
        settings = [f"{name}={written(value)}" for name, value in preset.options.items()]
        assert re.findall(r"`(.+?)`", paragraph) == settings


def rules_in_rulebook(game: str) -> list[str]:
    return re.findall(r"\*\*([A-Z]\d+)\b", read(f"docs/{game}.md"))


def rules_in_source(game: str) -> set[str]:
    """Every literal that a refusal is given as its rule, and any other that looks like a rule."""
    rules = set()
    for file in folder_of(game).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(
                    ast.Name("IllegalAction" | "UnreadableAction"), [ast.Constant(rule), *_]
                ):
                    rules.add(rule)
                case ast.Constant(str(text)) if re.fullmatch(r"[A-Z]\d+", text):
                    rules.add(text)
    return rules


def rules_cited_in_play(name: str) -> tuple[set[str], set[str]]:
    """The rules that a random game's refusals cite, and those that its events cite."""
    game, random = RunningGame(checked_setup(GAMES[name], 2, {})), Random(0)
    game.draw_chance(seed=0)
    by_refusals, by_events = set(), set()
    while game.winner is None:
        seat = game.to_act[0]
        moments = game.play(seat, random.choice(game.view(seat).actions()), seed=0)
        by_events |= {event.rule for moment in moments for event in moment.events}
        for step in random.choices(game.steps, k=5):
            try:
                game.rules.advance(game.state, step)
            except sagetable.IllegalAction as refusal:
                by_refusals.add(refusal.rule)
    return by_refusals, by_events


@pytest.mark.parametrize("game", GAMES)
def test_the_rulebook_numbers_its_rules_in_order(game):
    numbers = [int(rule[1:]) for rule in rules_in_rulebook(game)]
    assert numbers == list(range(1, max(numbers) + 1))


@pytest.mark.parametrize("game", GAMES)
def test_the_rulebook_has_every_rule_that_a_refusal_or_an_event_can_cite(game):
    in_source = rules_in_source(game)
    assert in_source <= set(rules_in_rulebook(game))
    for cited in rules_cited_in_play(game):  # so the search of the source misses none of these
        assert len(cited) >= 3
        assert cited <= in_source


def test_the_rulebooks_show_every_diagram_as_the_games_draw_it_today():
    stored = {path.name: path.read_text(encoding="utf-8") for path in diagrams.FOLDER.iterdir()}
    assert stored == diagrams.drawn(), "Run `python -m scripts.diagrams`."
    rulebooks = "".join(read(f"docs/{game}.md") for game in GAMES)
    assert sorted(re.findall(r"!\[.+\]\(images/rules/(.+)\)", rulebooks)) == sorted(stored)


def test_the_views_section_lists_every_key_of_a_stones_view():
    section = read("docs/researchers/python.md").split("\n## Views\n")[1].split("\n## ")[0]
    keys = sagetable.new_game("stones").view(None).to_json()
    assert [key for key in keys if f"`{key}`" not in section] == []


def test_every_key_promised_of_a_territories_view_is_there():
    page = read("docs/researchers/python.md")
    table = page.split("| Key in The Sage of Territories |")[1].split("\n\n")[0]
    promised = {key for row in table.splitlines()[2:] for key in row.split("|")[1].split("`")[1::2]}
    assert {"round", "pieces", "hand", "hand_sizes", "undrawn"} <= promised
    assert promised <= sagetable.new_game("territories").view(0).to_json().keys()


def test_every_territories_action_shown_is_in_the_engines_own_notation():
    section = read("docs/players/records.md").split("| When | Decision")[1].split("\n## ")[0]
    cells = [row.split("|")[1:3] for row in section.splitlines() if row.startswith("| ")]
    shown = [text for row in cells for cell in row for text in cell.split("`")[1::2]]
    whole = [text for text in shown if text not in ("deploy", "attack", "fire=dice")]
    assert len(whole) > 40
    for text in whole:
        action = f"attack thunder p2.wind {text}" if text.startswith("with ") else text
        assert str(GAMES["territories"].notation.read_action(action)) == action
