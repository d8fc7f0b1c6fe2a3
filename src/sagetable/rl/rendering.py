"""The render modes of the PettingZoo and Gymnasium environments. All show a spectator's view."""

import numpy as np
from rich.console import Console

from sagetable.core.errors import quoted
from sagetable.core.messages import listed
from sagetable.core.protocol import View
from sagetable.core.setup import Setup
from sagetable.extras import needing
from sagetable.interfaces.observation_layout import Array
from sagetable.render.terminal import to_text

with needing("rl"):
    from gymnasium import logger

    from sagetable.render.raster import to_image

RENDER_MODES = ("human", "ansi", "rgb_array")
FRAMES_A_SECOND = 2


def check_render_mode(mode: str | None) -> None:
    if mode not in (None, *RENDER_MODES):
        raise ValueError(f"render_mode must be {listed(RENDER_MODES)}, not {quoted(mode)}.")


def render_view(setup: Setup, view: View, mode: str | None) -> Array | str | None:
    if mode is None:
        logger.warn("There is nothing to render: give env() a render_mode.")
        return None
    drawing = setup.definition.drawing
    if mode == "rgb_array":
        return np.array(to_image(drawing.picture(view, setup.names)))
    text = to_text(drawing.diagram(view, setup.names))
    if mode == "ansi":
        return text.plain
    Console().print(text, end="\n\n", soft_wrap=True)
    return None
