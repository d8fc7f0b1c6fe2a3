"""Remake the manual's screenshots. Needs Pillow; run as `python -m scripts.screenshots [SCENE]`."""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

import sagetable
from tests.support.server import Server
from tests.web.support.player import Player, launch_chromium
from tests.web.support.review import await_review, paste
from tests.web.support.territories_player import TerritoriesPlayer
from tests.web.support.workshop import await_verdict, new_variant, run_study

IMAGES = Path(__file__).parent.parent / "docs" / "images"
STONES_ON_BOARD = 14


def play_to_a_capture(player: Player) -> bool:
    """Stop, pointing at a capture on a busy board; False if the game ends first."""
    player.start(seats=["me", "novice", "novice", "novice"], names=["Ann", "Bo", "Cleo", "Dev"])
    while player.await_turn():
        table = player.table()
        previews = table["prompts"][0]["guide"]["previews"]
        if previews and len(table["view"]["board"]) >= STONES_ON_BOARD:
            player.cell(max(previews, key=lambda cell: len(previews[cell]["stones"]))).hover()
            return True
        player.place()
    return False


def play_to_a_skirmish(player: Player) -> bool:
    """Stop, aiming a piece while a strike is declared."""
    territories = TerritoriesPlayer(player)
    territories.open_form(["me", "adept", "adept"])
    territories.find("add-prop").click()
    territories.find("prop-radius").first.wait_for()
    territories.submit_form()
    while territories.await_turn():
        territories.answering()
        table = territories.table()
        guide = table["prompts"][0]["guide"] if table["prompts"] else {}
        if guide.get("reaches") and territories.page.locator(".declared-strikes .strike").count():
            territories.page.locator(".piece-button:not(.unavailable)").first.click()
            territories.point_at((330, 330))
            territories.page.locator(".ruler").wait_for()
            return True
        territories.do_least()
    return False


def review_a_mistake(player: Player) -> bool:
    """Stop at a novice's missed capture."""
    game = sagetable.new_game("stones", ["Ann", "Bo"], seed=3)
    bots = [sagetable.new_bot(level, seed=1) for level in ("novice", "adept")]
    while not game.is_over:
        seat = game.to_act[0]
        game.play(seat, bots[seat].choose(game.view(seat)))
    paste(player, game.record())
    await_review(player)
    while not player.page.locator(".move.better .taken").count():
        player.find("next-key-moment").click()
    return True


def study_a_change(player: Player) -> bool:
    player.page.set_viewport_size({"width": 1200, "height": 960})
    new_variant(player, "territories", "Short reach", range=120)
    run_study(player, "change", margin="1")
    await_verdict(player)
    return True


SCENES = {
    "stones": play_to_a_capture,
    "territories": play_to_a_skirmish,
    "review": review_a_mistake,
    "workshop": study_a_change,
}


def save_small(screenshot: bytes, name: str) -> None:
    """In full colour the woven cloth makes a large file, so dither it to a palette."""
    picture = Image.open(io.BytesIO(screenshot)).convert("RGB")
    palette = picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3)
    picture.quantize(palette=palette).save(IMAGES / f"{name}.png", optimize=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder) / "tables.sqlite3").start()
        try:
            page = launch_chromium(playwright).new_page(
                viewport={"width": 1200, "height": 660},
                color_scheme="dark",
                reduced_motion="reduce",
            )
            for game in sys.argv[1:] or SCENES:
                while not SCENES[game](Player(page, server)):
                    pass
                save_small(page.screenshot(), game)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
