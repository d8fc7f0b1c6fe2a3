import json

MISSED = (
    "Game: stones\nPlayers: Ann, [red]Bo, Cy\n113 5a\n123\n123\n123\n222 6a\n123\n123\n223 7e\n"
)


def test_a_review_shows_luck_and_each_mistake_beside_the_better_move(sagetable_command):
    result = sagetable_command("review", "-", typed=MISSED)
    assert "Ann played 7e" in result.stdout
    assert "Better was 7a. Takes one" in result.stdout
    assert result.stdout.count("[red]Bo") >= 3
    assert "Reviewing" not in result.stderr


def test_json_has_a_verdict_for_every_step(sagetable_command):
    review = json.loads(sagetable_command("review", "-", "--json", typed=MISSED).stdout)
    assert [step["number"] for step in review["steps"]] == list(range(1, 12))
    assert (review["game"], review["winner"], review["players"][0]["mistakes"]) == (
        "stones",
        None,
        1,
    )


def test_a_bad_record_is_refused_at_its_line(sagetable_command):
    result = sagetable_command("review", "-", typed=MISSED.replace("7e", "8e"))
    assert (result.returncode, result.stdout) == (2, "")
    assert "line 10" in result.stderr
