import subprocess
import sys

import pytest

from sagetable.extras import MissingExtra, needing
from sagetable.extras.advice import how_to_add


def without_the_extra(code):
    hidden = "dict.fromkeys(['gymnasium', 'pettingzoo', 'pyspiel', 'open_spiel', 'PIL'])"
    program = f"import sys; sys.modules.update({hidden}); {code}"
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)


@pytest.mark.parametrize("module", ["gymnasium", "pettingzoo", "openspiel"])
def test_a_missing_extra_gives_the_install_command(module):
    last_line = without_the_extra(f"import sagetable.{module}").stderr.splitlines()[-1]
    assert last_line.endswith(how_to_add("rl"))


def test_the_batched_environment_needs_no_extra():
    assert without_the_extra("import sagetable.batched as b; b.env('stones', 2)").returncode == 0


@pytest.mark.parametrize("game", ["stones", "territories"])
def test_without_numba_a_batch_plays_and_says_that_it_is_slow(game):
    result = without_the_extra(
        f"sys.modules['numba'] = None; import sagetable.batched as b; games = b.env({game!r}, 2); "
        "print(games.step(games.reset().action_mask.argmax(axis=1)).seat.shape)"
    )
    assert result.stdout.strip() == "(2,)"
    assert "this batch will be slow" in result.stderr


def test_the_message_names_the_library():
    with pytest.raises(MissingExtra, match=r"needs absent_library, .+ lab extra"), needing("lab"):
        import absent_library.part  # noqa: F401


def test_a_missing_module_of_our_own_is_not_blamed_on_an_extra():
    with pytest.raises(ModuleNotFoundError), needing("lab"):
        import sagetable.absent  # noqa: F401
