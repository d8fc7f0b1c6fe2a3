"""Remake the README's picture. Needs Pillow; run as `python -m scripts.screenshots`."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.server import Server
from tests.web.player import Player, launch_chromium

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "stones.png"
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


def save_small(screenshot: bytes) -> None:
    """In full colour the woven cloth makes a large file, so dither it to a palette."""
    picture = Image.open(io.BytesIO(screenshot)).convert("RGB")
    palette = picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3)
    picture.quantize(palette=palette).save(PICTURE, optimize=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder) / "tables.sqlite3").start()
        try:
            page = launch_chromium(playwright).new_page(
                viewport={"width": 1200, "height": 660},
                color_scheme="dark",
                reduced_motion="reduce",
            )
            while not play_to_a_capture(Player(page, server)):
                pass
            save_small(page.screenshot())
        finally:
            server.stop()


if __name__ == "__main__":
    main()
