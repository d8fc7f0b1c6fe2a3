"""The Sage of Territories: the controls, a random use of them, and the position to expect."""

from tests.web.random_player.mix import weighted
from tests.web.random_player.player import Player
from tests.web.random_player.screen import Target

COVER = "hand-over button"
CARDS = "[data-card].playable:not([aria-pressed=true])"
CHOICES = "territories-surface .choices button:not(.unavailable)"
CONTROLS = (COVER, CARDS, CHOICES)
FIELD = "territories-field > svg"
# Against 1 for any other choice, so that a decision ends within a few presses.
_WEIGHTS = {
    "ready": 30,
    "move-here": 20,
    "put-here": 5,
    "pass-for-the-rest": 0.3,
    "back": 0.15,
    "add-corner": 0.15,
    "exact-spot": 0.05,
}


def expected(table: dict, shown: dict) -> dict:
    view = table["view"]
    pieces = {piece["id"]: piece["at"] for piece in view["pieces"]}
    if table["prompts"] and table["prompts"][0]["guide"]["kind"] == "deploy":
        # A set-up in the making is on the page alone.
        own = [piece["id"] for piece in view["pieces"] if piece["seat"] == view["seat"]]
        pieces |= {piece: shown["pieces"][piece] for piece in own}
    is_alone = sum(seat["mine"] for seat in table["seats"]) == 1
    hand = sorted(view["known"][view["seat"]]) if is_alone or shown["hand"] else []
    is_barred = "attack" in table["options"]["without"].split("+")
    ranges = [None if is_barred else table["options"]["range"]] * len(shown["attackRanges"])
    return {"pieces": pieces, "round": max(view["round"], 1), "hand": hand, "attackRanges": ranges}


async def tend(player: Player, is_still: bool) -> None:
    """This game has no real board."""


async def play(player: Player) -> None:
    rng = player.rng
    if covers := player.offered(COVER):
        await player.press(covers[0])
        return
    choices = player.offered(CHOICES)
    is_picking = any(choice.name == "back" for choice in choices)
    weights = dict.fromkeys(player.offered(CARDS), 0.05 if is_picking else 1)
    weights |= {choice: _WEIGHTS.get(choice.name, 1) for choice in choices}
    spot = (round(rng.uniform(0.1, 0.9), 2), round(rng.uniform(0.1, 0.9), 2))
    weights[Target(FIELD, spot=spot)] = 4 if player.seen["position"]["aiming"] else 0.1
    await player.press(weighted(rng, weights))
