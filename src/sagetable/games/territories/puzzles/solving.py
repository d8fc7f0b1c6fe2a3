"""Reads a Territories puzzle and its answers: `interfaces.puzzles.Solving`."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from sagetable.core.messages import msg
from sagetable.core.steps import Action
from sagetable.games.territories.bots import coach, reasons
from sagetable.games.territories.puzzles.areas import area_of, moves_on_grid
from sagetable.games.territories.puzzles.positions import read_view
from sagetable.games.territories.rules.components.pieces import ELEMENTS
from sagetable.games.territories.rules.model.actions import Move, Strike
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.rules.phases.declarations.declaring import Declaring

THEMES = {
    "strike": msg("Choose a strike"),
    "block": msg("Blocks and Anti-Blocks"),
    "escape": msg("Step away"),
    "support": msg("Revive, Pause or Swap"),
    "advance": msg("Take ground"),
}
_SHADING_STEP = 4  # mm
_BATCHES = 16

read_position = read_view
drawback = reasons.drawback


def note(view: TerritoriesView) -> str | None:
    task = view.position.agenda[0]
    is_last = isinstance(task, Declaring) and task.passes + 1 == len(view.position.clans)
    return msg("A pass would end the declarations.") if is_last else None


def answer_of(view: TerritoriesView, action: Action) -> str:
    return area_of(view, action) if isinstance(action, Move) else str(action)


def idea_of(action: Action) -> object:
    """Right answers may differ only in where one piece stops, or in what goes with one strike."""
    if isinstance(action, Move):
        return action.element
    if isinstance(action, Strike):
        return type(action), action.striker, action.targets
    return action


def estimate_cost(view: TerritoriesView, best: Action, played: Action, random: Random) -> float:
    """For a move into a sliver of an area, which the miner's grid passed over."""
    return fmean(coach.sampled_gaps(view, best, played, random, _BATCHES))


def region(view: TerritoriesView, answers: Sequence[str]) -> list[list[int]] | None:
    """Strips that cover the areas, each as its left, top, width and height in millimetres."""
    step, strips = _SHADING_STEP, list[list[int]]()
    for element in (each for each in ELEMENTS if answers[0].startswith(f"{each} ")):
        for move in moves_on_grid(view, element, step):
            if area_of(view, move) in answers:
                left, top = (at - step // 2 for at in move.corners[-1])
                if strips and strips[-1][1] == top and strips[-1][0] + strips[-1][2] == left:
                    strips[-1][2] += step
                else:
                    strips.append([left, top, step, step])
    return strips or None
