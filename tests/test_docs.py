"""The examples in the README and docs/ work, and the rulebooks keep up with the games."""

import doctest
import re
import textwrap
from pathlib import Path

import pytest

import sagetable
from sagetable.games.catalogue import GAMES

ROOT = Path(__file__).parents[1]
_FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


def read(page: str) -> str:
    return (ROOT / page).read_text(encoding="utf-8")


BLOCKS = [
    (page, language, textwrap.dedent(code))
    for page in ["README.md", *(f"docs/{path.name}" for path in sorted(ROOT.glob("docs/*.md")))]
    for language, code in _FENCED.findall(read(page))
]
PYTHON = [block for block in BLOCKS if block[1] in ("python", "py", "pycon")]
RECORDS = [
    (page, code)
    for page, language, code in BLOCKS
    if language in ("", "text") and re.search(r"^game *:", code, re.MULTILINE | re.IGNORECASE)
]


def test_the_examples_are_found():
    assert "docs/python.md" in {page for page, _, _ in PYTHON}
    assert "docs/records.md" in {page for page, _ in RECORDS}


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


def test_the_stones_rulebook_has_every_rule_that_a_refusal_can_cite():
    assert re.findall(r"\*\*S(\d+)\b", read("docs/stones.md")) == [str(n) for n in range(1, 14)]


def test_the_views_section_lists_every_key_of_a_stones_view():
    section = read("docs/python.md").split("\n## Views\n")[1].split("\n## ")[0]
    keys = sagetable.new_game("stones").view(None).to_json()
    assert [key for key in keys if f"`{key}`" not in section] == []
