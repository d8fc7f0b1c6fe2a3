"""A bot of one's own, for The Sage of Territories: an adept that never marches out of camp."""

import math

import sagetable

CAMP_REACH = 150  # millimetres from the camp's centre


class Hider:
    """It fights whoever comes near. It turns down any move that ends outside its camp."""

    def __init__(self, seed):
        self.adept = sagetable.new_bot("adept", seed=seed)

    def choose(self, view):
        action = str(self.adept.choose(view))
        verb, *words = action.split()
        if verb == "exchange":  # a Swap of pieces can carry one of ours out of camp, too
            leaves_camp = any(word.startswith(f"p{view.seat + 1}.") for word in words)
        elif verb == "move":
            end = [int(number) for number in words[-1].split(",")]
            leaves_camp = math.dist(end, view.to_json()["camps"][view.seat]) > CAMP_REACH
        else:
            leaves_camp = False
        return view.actions()[0] if leaves_camp else action  # the first is to wait or decline
