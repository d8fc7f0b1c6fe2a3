import subprocess
import sys

import pytest

from tests.support.pdf import pages_of, places, size, text


def test_a_kit_replaces_the_file_and_follows_the_arguments(sagetable_command, tmp_path):
    kit = tmp_path / "kit.pdf"
    kit.write_text("old")
    arguments = "print stones --out kit.pdf --paper Letter --names Ann,,Cy -o rows=5"
    result = sagetable_command(*arguments.split())
    assert (result.returncode, result.stderr) == (0, "")
    assert "3 pages" in result.stdout
    board, stones, _ = pages_of(kit.read_bytes())
    assert size(board) == (215.9, 279.4)
    assert len(places(board.curves, 21, 21)) == 35
    assert "Ann" in text(stones)
    assert [path.name for path in tmp_path.iterdir()] == ["kit.pdf"]


def test_standard_output_gets_the_pdf_alone_and_stderr_any_warning(environment, tmp_path):
    result = subprocess.run(
        [sys.executable, "-m", "sagetable", "print", "stones", "--out", "-", "--names", "王,Bo"],
        capture_output=True,
        env={**environment, "SAGETABLE_FONTS": str(tmp_path)},
        check=True,
    )
    assert result.stdout.startswith(b"%PDF")
    assert result.stdout.rstrip().endswith(b"%%EOF")
    assert result.stderr.startswith(b"Warning: No installed font has U+738B")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess --out kit.pdf", "There is no game 'chess'"),
        ("stones --out kit.pdf --paper a3", "a4 or letter"),
        ("stones --out kit.pdf --players 3 --names A,B", "each of the 3 players"),
        ("stones --out missing/kit.pdf", "Cannot write to missing/kit.pdf"),
        ("stones --out .", "not a file"),
    ],
)
def test_bad_input_gets_one_message_and_leaves_the_old_file(
    sagetable_command, tmp_path, arguments, cause
):
    (tmp_path / "kit.pdf").write_text("old")
    result = sagetable_command("print", *arguments.split())
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr
    assert (tmp_path / "kit.pdf").read_text() == "old"


def test_help_does_not_load_the_pdf_libraries(sagetable_command):
    result = sagetable_command("print", "--help", PYTHONPROFILEIMPORTTIME="1")
    assert "--paper" in result.stdout
    assert "sagetable.render.printing" in result.stderr
    assert "reportlab" not in result.stderr
