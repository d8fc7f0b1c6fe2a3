import re
from pathlib import Path

import pytest

from sagetable.lab.matches.wilson import wilson_interval
from sagetable.lab.study_files.loading import read_study
from sagetable.lab.study_files.schema import KEYS
from sagetable.locales.pseudo import pseudo_translate
from tests.lab.run_studies import study_of

ROOT = Path(__file__).parents[3]
STONES = 'game = "stones"\ngames = 10\n'
TERRITORIES = 'game = "territories"\ngames = 10\n'


def labels(text):
    return list(dict.fromkeys(each.variant.label for each in study_of(text).series))


def test_every_combination_is_a_variant_where_its_option_matters():
    text = f'{STONES}players = [2, 3]\n[compare]\ncolours = [2, 1]\nwrap = ["all", "none"]'
    assert labels(text) == [
        "2 players, colours=2, wrap=all",
        "2 players, colours=2, wrap=none",
        "2 players, colours=1, wrap=all",
        "2 players, colours=1, wrap=none",
        "3 players, wrap=all",
        "3 players, wrap=none",
    ]


def test_card_counts_can_be_fixed_and_swept():
    text = (
        f"{TERRITORIES}challengers = []\n[options]\ndeck.swap = 0\n[compare]\ndeck.attack = [6, 9]"
    )
    decks = [set(each.variant.options["deck"].split("+")) for each in study_of(text).series]
    assert decks[0] > {"attack:6", "swap:0", "block:8"}
    assert decks[1] - decks[0] == {"attack:9"}


def test_structured_values_are_labelled_as_the_command_line_spells_them():
    text = f"{TERRITORIES}[compare]\nprops = [[[300, 300, 40]]]\ndeck = [40, {{attack = 9}}]"
    assert labels(text) == ["props=300/300/40, deck=40", "props=300/300/40, deck=attack:9"]


@pytest.mark.parametrize(
    ("keys", "line_ups"),
    [
        ("", ["adept adept", "random adept"]),
        ('bots = "random"', ["random random", "adept random"]),
        ('bots = ["sage", "novice"]\nplayers = 3', ["sage novice novice"]),
        ('bots = ["adept", "adept", "novice"]', ["adept adept novice"]),
        ('challengers = ["adept", "user_bots:first"]', ["adept adept", "user_bots:first adept"]),
    ],
)
def test_line_ups(keys, line_ups):
    series = study_of(STONES + keys).series
    assert [" ".join(each.bots) for each in series] == line_ups
    assert [index for each in series for index in each.indices] == list(range(10 * len(series)))


def test_a_precision_is_met_by_every_possible_result_in_whole_rotations():
    games = len(study_of('game = "stones"\nplayers = [3, 4]\nprecision = 0.05').series[0].indices)
    widths = [high - low for low, high in (wilson_interval(n, games) for n in range(games + 1))]
    assert 0.095 < max(widths) <= 0.1
    assert games % 12 == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "The key game is missing"),
        ('game = "stones"', "games = 1000, or precision"),
        ('game = "stones"\ngams = 5', "no key 'gams'. Did you mean games?"),
        ('game = "chess"', "game: There is no game 'chess'"),
        ("game = stones", "line 1: 'game = stones' is not TOML. Put text in quotes"),
        ("game = \u201cstones\u201d", "Use straight quotes"),
        ('game = "stones"\ngames = 10,000', "line 2: 'games = 10,000' is not TOML. Write numbers"),
        ('game = "stones"\ngames = 10.000', "games: This must be a whole number"),
        ('game = "stones"\ngames = 0', "games: This must be from 1"),
        ('game = "stones"\nprecision = 1', "For one percentage point either way, write 0.01"),
        ('game = "stones"\nprecision = nan', "precision: This must be from"),
        (STONES + "games = 5", "given twice"),
        (STONES + "precision = 0.1", "not both"),
        (STONES + "format = 2\nnovelty = 1", "A newer Sagetable may read it"),
        (STONES + "seed = true", "seed: This must be a whole number"),
        (STONES + 'title = "\\u001b[2J"', "title: It has a character"),
        (STONES + "players = [2, 7]", "players: Sage Stones is for 2 to 6 players, not 7"),
        (STONES + "players = [3, 3]", "players: 3 is listed twice"),
        (STONES + 'players = [2, "3"]', "players: This must be a whole number"),
        (STONES + "bots = 3", "bots: This must be text in quotes, not '3'"),
        (STONES + "[compare]\nbots = [[]]", "compare.bots: The list is empty"),
        ('gmae = "stones"', "no key 'gmae'. Did you mean game?"),
        ('[options]\ngame = "stones"', "options.game: Move game above"),
        (STONES + "players = []", "players: The list is empty"),
        (STONES + 'bots = "adpet"', "bots: There is no bot 'adpet'. Did you mean adept?"),
        (STONES + 'players = 2\nbots = ["sage", "sage", "sage"]', "3 bots for 2 players"),
        (STONES + 'challengers = "user_bots:Seded"', "challengers: Cannot load"),
        (STONES + 'wrap = "rows"', "Put it under [options]"),
        (STONES + "options = 3", "options: Write [options] on a line"),
        (STONES + "[options]\nseed = 1", "options.seed: Move seed above"),
        (STONES + "[options]\ncolors = 1", "no option 'colors'. Did you mean colours?"),
        (STONES + '[compare]\nwrap = ["all", "up"]', "compare.wrap: Option wrap must be all, rows"),
        (STONES + '[compare]\nwrap = "all"', "compare.wrap: List the values"),
        (STONES + "[compare]\nrows = [7, 7]", "are the same variant"),
        (STONES + "[options]\nrows = 5\n[compare]\nrows = [7, 8]", "set elsewhere"),
        (STONES + "players = 3\n[compare]\ncolours = [1, 2]", "matters only with 2 players"),
        (TERRITORIES + f"[compare]\nrounds = {list(range(1, 102))}", "101 variants"),
        (TERRITORIES + "[compare]\ndeck.atack = [1]", "no card 'atack'. Did you mean attack?"),
        (TERRITORIES + "[compare]\ndeck.attack = [8, 41]", "compare.deck.attack: The deck holds"),
        (TERRITORIES + "[options]\ndeck = 40\n[compare]\ndeck.swap = [1]", "set elsewhere"),
        (f"```toml\n{STONES}```", "Remove the lines of backticks"),
        pytest.param("a" + ".a" * 15_000 + " = 1", "too many dots", id="a long dotted key"),
        pytest.param("[a" + " . 'b'.\"c\"" * 3000 + "]", "too many dots", id="a long heading"),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        study_of(text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(encoding):
    text = f'title = "Ann\u2019s caf\xe9"\n{STONES}[compare]\nrows =\xa0[5, 6]\n'
    study = read_study(text.replace("\n", "\r\n").encode(encoding), ())
    assert study.title == "Ann\u2019s caf\xe9"
    assert study.series == study_of(text).series


@pytest.mark.parametrize("padding", ["", " "])
def test_utf_8_full_of_accents_is_not_taken_for_another_encoding(padding):
    title = pseudo_translate("What value would make “{name}” fair?").format(name="Ann")
    text = f'format = 1\ntitle = "{title}"\ngame = "stones"\ngames = 1\n{padding}'
    assert read_study(text.encode(), ()).title == title


@pytest.mark.parametrize("file", sorted(ROOT.glob("examples/**/*.toml")), ids=lambda f: f.stem)
def test_the_examples_are_valid_and_their_answers_are_published(file):
    assert read_study(file.read_bytes(), (str(file.parent),)).seed is not None
    assert file.name in (ROOT / "docs/designers/findings.md").read_text(encoding="utf-8")


def test_the_manual_has_every_key_and_its_studies_are_valid():
    page = (ROOT / "docs/designers/lab.md").read_text(encoding="utf-8")
    assert [key for key in KEYS if not re.search(rf"^\| `\[?{key}\]?` ", page, re.MULTILINE)] == []
    studies = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    assert studies
    assert all(study_of(text).games for text in studies)
