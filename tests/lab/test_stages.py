"""Studies that ask a question, from the file to the report."""

import csv
import re
import zlib
from base64 import urlsafe_b64decode

import pytest

import sagetable
from sagetable.lab.execution.local import SerialExecutor
from sagetable.lab.stages import has_games_to_play, write_report
from sagetable.lab.studies.study_folder import CSV, REPORT, open_study_folder
from sagetable.lab.studies.study_runner import play_remaining, record_of
from tests.lab.run_studies import run_to_end, study_of

TERRITORIES = 'game = "territories"\nseed = 1\n'
STONES = 'game = "stones"\nseed = 1\n'
LENGTH = f'{STONES}games = 200\ngoal = "length"\ntarget = 24\n[compare]\nstones = [4, 6, 10]'


def two_variants(options):
    return f'[[variants]]\nname = "Usual"\n[[variants]]\nname = "New"\noptions = {{ {options} }}'


def results_of(text, path):
    return run_to_end(study_of(text), path)[0]


@pytest.mark.parametrize(
    "change", ["[compare]\ndeck.swap = [4, 0]", '[compare]\nwithout = ["nothing", "swap"]']
)
def test_the_headline_is_the_effect_and_not_the_change_itself(tmp_path, change):
    results = results_of(f"{TERRITORIES}games = 1000\n{change}", tmp_path)
    assert results.findings[0].text.startswith("There are fewer knockouts. With ")
    assert any(c.is_clear and c.measure.key == "card_swap" for c in results.comparisons)
    assert not any("Swap" in each.text for each in results.findings)


def test_that_a_last_round_shortens_the_game_is_told_but_not_first(tmp_path):
    results = results_of(f"{TERRITORIES}games = 300\n[compare]\nrounds = [24, 8]", tmp_path)
    assert "knockouts, against" in results.findings[0].text
    assert any(each.text.startswith("Games are shorter.") for each in results.findings[1:])


def test_every_topic_that_clearly_changes_is_told(tmp_path):
    results = results_of(f"{STONES}games = 800\n" + two_variants("stones = 2"), tmp_path)
    trends = {each.text.partition(".")[0] for each in results.findings}
    assert {"Games are shorter", "There are fewer captures", "Skill counts for less"} < trends


def test_a_game_that_never_ends_is_the_headline(tmp_path):
    results = results_of(f"{STONES}games = 30\n" + two_variants("rows = 4, stones = 20"), tmp_path)
    assert results.findings[0].text.startswith("The game may never end. With “New”, 100.0%")
    assert results.checks[0].text.startswith("With “New” and novice bots, 100.0%")


def test_a_check_says_when_the_effect_all_but_vanishes(tmp_path):
    text = f"{TERRITORIES}players = 3\ngames = 3000\nchallengers = []\n" + two_variants(
        "range = 300"
    )
    results = results_of(text, tmp_path)
    assert results.findings[0].text.startswith("Games are shorter.")
    assert results.checks[0].text.startswith("With novice bots the effect is much smaller.")


def test_a_ranking_of_lopsided_rules_comes_with_a_caution(tmp_path):
    text = f'{TERRITORIES}games = 60\nstrength = "skills"\ncheck = []\n[options]\n'
    results = results_of(f'{text}without = "p2.fire+p2.water+p2.earth+p2.wind"', tmp_path)
    assert results.cautions[0].startswith("One seat wins so often")


def test_a_sweep_recommends_nothing_if_the_rule_does_nothing_for_the_goal(tmp_path):
    text = f'{TERRITORIES}games = 300\ngoal = "seats"\n[compare]\npush = [90, 100, 110]'
    first, second = results_of(text, tmp_path).findings
    assert first.text.startswith("No value that was tried is clearly nearer")
    assert second.text.startswith("The nearest, perhaps by chance, was “Push” at")


def test_a_sweeps_check_says_if_the_result_depends_on_who_plays(tmp_path):
    text = f'{TERRITORIES}games = 100\ngoal = "length"\ntarget = 20\n[compare]\nrounds = [5, 24]'
    assert results_of(text, tmp_path / "a").checks[0].text.startswith("It depends on who plays.")
    assert "not clearly different" in results_of(LENGTH, tmp_path / "b").checks[0].text


def test_a_length_that_is_out_of_reach_is_said_to_be(tmp_path):
    results = results_of(LENGTH.replace("24", "200"), tmp_path)
    assert results.findings[0].text.startswith("No value that was tried gives 200 turns.")


def test_a_handicap_is_found_first_and_checked_by_a_second_bot_on_games_of_its_own(tmp_path):
    text = f"{TERRITORIES}games = 400\n" + two_variants('without = "p2.water+p2.fire"')
    results, rows = run_to_end(study_of(text), tmp_path)
    assert results.findings[0].text.startswith("Seat 1 gains. With “New”, seat 1 wins")
    assert results.checks[0].text.startswith("It holds with novice bots too. With “New”, seat 1")
    checked = [row for row in rows if row["stage"] == "check"]
    assert {(row["variant"], row["bots"]) for row in checked} == {
        ("Usual", "novice novice"),
        ("New", "novice novice"),
    }
    assert [row["index"] for row in checked] == list(range(1600, 2400))
    assert results.played_by.endswith("adept, challenged by random, checked by novice.")


def test_two_equal_variants_are_not_told_apart(tmp_path):
    results = results_of(f"{STONES}games = 500\n{two_variants('')}", tmp_path)
    assert results.findings[0].text.startswith("Changing the rules makes no clear difference, ")
    assert [each.text for each in results.checks] == ["With novice bots nothing is clear either."]
    assert not any("random" in each.text for each in results.findings)


def test_a_file_of_the_first_release_gets_no_more_games_than_it_asked_for(tmp_path):
    results, rows = run_to_end(study_of(f"{STONES}games = 50\n[compare]\nrows = [9, 5]"), tmp_path)
    assert (len(rows), results.checks, "stage" in rows[0]) == (200, [], False)


def test_a_denial_follows_its_seat_round_the_table(tmp_path):
    text = f'{TERRITORIES}players = 3\ngames = 10\nstrength = "elements"\ncheck = []\n'
    study = study_of(f'{text}[options]\nwithout = "earth+swap"')
    results, rows = run_to_end(study, tmp_path)
    (ranking,) = results.rankings.values()
    assert {each.handicap.name for each in ranking} == {"wind", "fire", "water", "thunder"}
    theirs = [row for row in rows if row["denied"] == "fire"]
    assert sorted(row["denied_seat"] for row in theirs) == [0] * 4 + [1] * 4 + [2] * 4
    with open_study_folder(tmp_path, study) as folder:
        for row in theirs:
            game = sagetable.load(record := record_of(folder, row["index"]))
            assert f"without=p{row['denied_seat'] + 1}.fire+earth+swap" in record
            assert (game.winner, row["pieces_fire"]) == (row["winner"], 2)
    wins = sum(row["winner"] == row["denied_seat"] for row in theirs)
    fire = next(each for each in ranking if each.handicap.name == "fire")
    assert fire.effect.value == pytest.approx(1 / 3 - wins / 12)


def test_what_cannot_matter_is_worth_nothing_clear(tmp_path):
    text = f'{TERRITORIES}games = 600\nstrength = "skills"\ncheck = []\n'
    # Nobody strikes, blocks or moves far, so no skill has anything to add to.
    options = "gust = 0\nrounds = 1\nrange = 40\nside = 2000"
    results = results_of(f"{text}[options]\n{options}", tmp_path)
    assert results.findings[0].text.startswith("Nothing is clearly worth more")
    assert not any(each.is_clear for each in results.rankings["2 players"])


def test_a_sweep_confirms_its_pick_on_fresh_games(tmp_path):
    results, rows = run_to_end(study_of(LENGTH), tmp_path)
    assert results.pick.variant.label == "stones=6"
    fresh = [row for row in rows if row["stage"] == "confirmation"]
    assert [(row["index"], row["variant"]) for row in fresh] == [
        (index, "stones=6") for index in range(600, 800)
    ]
    mean = sum(row["length"] for row in fresh) / 200
    assert results.confirmation.estimate.value == pytest.approx(mean) != results.pick.estimate.value
    assert (
        f"On fresh games, a game lasts {results.confirmation.estimate}" in results.findings[0].text
    )


def test_a_sweep_does_not_call_unequal_seats_fair_or_pick_a_game_that_never_ends(tmp_path):
    text = f'{STONES}games = 600\nbots = "random"\ngoal = "seats"\ncheck = []\n'
    results = results_of(f"{text}[options]\nrows = 4\n[compare]\nstones = [1, 2, 20]", tmp_path)
    assert [each.variant.label for each in results.sweep] == ["stones=1", "stones=2"]
    assert "but a clear gap remains" in results.findings[0].text


def test_a_sweep_for_equal_elements_denies_each_at_every_value(tmp_path):
    text = f'{TERRITORIES}games = 30\ngoal = "elements"\n[compare]\ngust = [0, 200]'
    results, rows = run_to_end(study_of(text), tmp_path)
    effects = [each.effect.value for each in results.rankings[results.pick.variant.label]]
    assert results.pick.estimate.value == pytest.approx(max(effects) - min(effects))
    assert len({row["denied"] for row in rows if row["stage"] == "confirmation"}) == 5


def test_a_study_that_is_stopped_after_every_chunk_ends_as_one_that_is_not(tmp_path):
    study, is_over = study_of(LENGTH.replace("200", "6")), False
    while not is_over:
        with open_study_folder(tmp_path / "stopped", study) as folder:
            is_over = not has_games_to_play(folder)
            next(play_remaining(folder, SerialExecutor(), passes=3), None)
    assert run_to_end(study, tmp_path / "stopped")[1] == run_to_end(study, tmp_path / "whole")[1]


def test_a_check_can_be_added_to_a_finished_study(tmp_path):
    rows = run_to_end(study_of(LENGTH), tmp_path)[1]
    again = study_of(f'check = ["novice", "sage"]\ncheck_games = 2\n{LENGTH}')
    results, more = run_to_end(again, tmp_path)
    assert more[:-2] == rows
    assert [row["bots"] for row in more[-2:]] == ["sage sage"] * 2
    assert "sage bots" in results.checks[-1].text


def test_the_report_links_to_games_that_show_what_it_says(tmp_path):
    study = study_of(f"{STONES}games = 200\n" + two_variants("stones = 3"))
    results, rows = run_to_end(study, tmp_path)
    with open_study_folder(tmp_path, study) as folder:
        write_report(folder, SerialExecutor())
    page = (tmp_path / REPORT).read_text(encoding="utf-8")
    pattern = r'The longest game, of \d+ turns, with “New”\.\s+<a href="[^"]+/open#record=([\w-]+)'
    record = zlib.decompress(urlsafe_b64decode(re.search(pattern, page)[1] + "==")).decode()
    index = int(re.search(r"game (\d+) of those", record)[1])
    main = [row for row in rows[400:600] if row["variant"] == "New"]
    assert rows[index]["length"] == max(row["length"] for row in main)
    assert sagetable.load(record).winner == rows[index]["winner"]
    about_length = next(each for each in results.findings if "lasts" in each.text)
    typical = about_length.subject.measure.statistic.value
    assert abs(rows[about_length.sample]["length"] - typical) <= 0.5


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1"])
def test_a_name_stays_text_in_the_csv_and_the_report(tmp_path, name):
    names = f'[[variants]]\nname = "{name}"\n[[variants]]\nname = \'<b>"{{0}}", x</b>\''
    study = study_of(f"{STONES}games = 4\ncheck = []\n{names}")
    rows = run_to_end(study, tmp_path)[1]
    with (tmp_path / CSV).open(newline="", encoding="utf-8") as file:
        assert {row["variant"] for row in csv.DictReader(file)} == {f"'{name}", '<b>"{0}", x</b>'}
    assert rows[0]["variant"] == name
    with open_study_folder(tmp_path, study) as folder:
        write_report(folder, SerialExecutor())
    assert "<b>" not in (tmp_path / REPORT).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            f'{STONES}strength = "cards"',
            "strength: Sage Stones has nothing that one seat could lack",
        ),
        (f'{TERRITORIES}strength = "card"', "strength: .* Did you mean cards"),
        (f"{TERRITORIES}strength = []", "strength: The list is empty"),
        (f'{TERRITORIES}strength = "cards"\nbots = ["adept", "sage"]', "same bot in every seat"),
        (f'{STONES}goal = "elements"', "goal: There is no goal 'elements'"),
        (f'{STONES}goal = "seats"', "goal: List the values"),
        (f'{STONES}goal = "length"\n[compare]\nrows = [9, 8]', "go together"),
        (f'{STONES}goal = "length"\ntarget = nan', "target: This must be a number above 0"),
        (f'{STONES}check = "adept"', "check: adept plays the study itself"),
        (f'{STONES}check = "sgae"', "check: There is no bot 'sgae'"),
        (f'{STONES}[[variants]]\nname = "A"\nrows = 5', r"variants: Write each as \[\[variants"),
        (f'{STONES}variants = [{{name = "A"}}, {{name = " A"}}]', "Two are named 'A'"),
        (f'{STONES}variants = [{{name = ""}}]', "variants: A name has 1 to 60"),
        (STONES + two_variants("rows = 3"), "variants.rows: Option rows must be"),
        (STONES + two_variants("row = 5"), "variants: There is no option 'row'"),
        (f"{STONES}{two_variants('rows = 5')}\n[compare]\nrows = [9, 8]", "set elsewhere"),
    ],
)
def test_a_question_that_cannot_be_asked_is_refused_with_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        study_of(f"games = 10\n{text}")
