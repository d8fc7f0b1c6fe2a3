import pytest
from playwright.sync_api import sync_playwright

from sagetable.lab.report.html_report import report_page
from tests.lab.run_studies import run_to_end, study_of
from tests.web.support.axe import violations
from tests.web.support.player import launch_chromium

TITLE = "<script>alert(1)</script> & $x$"
COMMON = ["Wins by seat", "Game length", "How games end", "Lead changes", "How much skill matters"]
STUDIES = {
    'game = "stones"\ngames = 300\n[compare]\ncolours = [2, 1]': [
        "Where stones are placed",
        "Where stones are captured",
        "Differences between variants",
    ],
    'game = "territories"\ngames = 3\n[options]\nrounds = 5\nprops = [[300, 300, 40]]': [
        "Cards declared",
        "Skills",
        "Events",
        "Where pieces fall",
    ],
    'game = "territories"\ngames = 40\nstrength = "cards"\nchallengers = "random"': [
        "What each thing is worth",
        "Strikes, by the element",
        "Cards that sit unplayed",
    ],
    'game = "stones"\ngames = 60\ngoal = "seats"\nchallengers = "random"\n'
    "[compare]\nstones = [3, 5]\nrows = [9, 6]": ["The sweep"],
}


@pytest.mark.parametrize(
    ("text", "headings"), STUDIES.items(), ids=["stones", "territories", "strength", "sweep"]
)
def test_the_report_stands_alone_and_fits_a_phone(tmp_path, text, headings):
    results, _ = run_to_end(study_of(f'title = "{TITLE}"\nseed = 1\n{text}'), tmp_path)
    (file := tmp_path / "report.html").write_text(report_page(results), encoding="utf-8")
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(viewport={"width": 360, "height": 640})
        fetched = []
        page.on("request", lambda request: fetched.append(request.url))
        page.goto(file.as_uri())
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert [url for url in fetched if not url.startswith("data:")] == [file.as_uri()]
        assert page.inner_text("h1") == TITLE
        assert page.locator("script").count() == 0
        assert page.inner_text(".finding") == results.findings[0].text
        assert "adept, challenged by random" in page.inner_text("header")
        for heading in COMMON + headings:
            section = page.locator("section", has=page.locator("h2", has_text=heading))
            assert section.locator("img, table").count(), heading
        assert page.evaluate("[...document.images].every(each => each.naturalWidth && each.alt)")
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        first_seat = results.summaries[0].seat_share(0).estimate
        assert f"Seat 1: {first_seat}" in page.get_attribute("#wins-by-seat img", "alt")
        assert not violations(page)


def test_endless_games_are_reported_and_left_out(tmp_path):
    text = 'game = "stones"\ngames = 3\nseed = 1\nbots = "random"\nchallengers = []\n'
    study = study_of(f"{text}[options]\nrows = 4\n[compare]\nstones = [20, 1]")
    results, rows = run_to_end(study, tmp_path)
    assert [row["ending"] for row in rows] == ["unfinished"] * 3 + ["narrow"] * 3
    assert (rows[0]["winner"], rows[0]["winner_bot"]) == (None, None)
    assert "3 of 6 games did not finish" in report_page(results)


def test_what_was_never_seen_is_given_a_bound(tmp_path):
    text = 'game = "stones"\ngames = 100\nseed = 1\nbots = "random"\nchallengers = []'
    results, rows = run_to_end(study_of(text), tmp_path)
    assert not any(row["wipes"] for row in rows)
    assert "the share of games with any is 0\u20133.7%" in report_page(results)


def test_one_game_is_too_few_to_say_anything(tmp_path):
    results, _ = run_to_end(study_of('game = "stones"\ngames = 1'), tmp_path)
    assert "Too few games were finished to say anything." in report_page(results)
