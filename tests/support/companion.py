"""Someone who answers the companion by watching a game that the engine is playing in full."""

from math import dist

from sagetable.core.companion import Entries, Unanswered
from sagetable.games.territories.rules.components.pieces import Element, Piece, seat_label
from sagetable.games.territories.rules.model.actions import Attack, DoubleAttack, Revive, Torrent
from sagetable.games.territories.rules.phases.reactions import PushingAnother
from sagetable.games.territories.text.names import piece_name

NAMES = ("p1", "p2", "p3", "p4")  # so that a name in a question is also that seat's entry
# The companion follows no place and no hand, and hears of no pass.
UNFOLLOWED = {
    *("deploy", "move", "stay", "exchange", "no-push", "no-reaction", "wait", "pass", "note"),
    *("draw", "partner", "picked", "trade", "take", "swap-unused", "swap-lapses", "steal"),
    *("peek", "peek-fizzles", "sealed", "throws", "deadlock"),
}
_DRAWING = {"set-aside", "reshuffle", "turn-up", "shared", "redraw"}
_PIECES = {
    piece_name(Piece(seat, each), NAMES): str(Piece(seat, each))
    for seat in range(4)
    for each in Element
}


def followed(events):
    """What the companion must agree on."""
    unknown = {"at", "path", "distance", "cards"}
    return [
        (kind, rule, {key: value for key, value in facts.items() if key not in unknown})
        for kind, rule, facts, _ in events
        if kind not in UNFOLLOWED
    ]


class Film:
    """A real game's followed events, with where each piece last stood just before each."""

    def __init__(self, position):
        self.events, self.spots, self.actions = [], [], []
        self.now = {str(piece): at for piece, at in position.field.spots.items()}

    def add(self, task, action, events):
        """`task` is the one that the action resolved."""
        for index, event in enumerate(events):
            is_second_push = index == 0 and isinstance(task, PushingAnother)
            if event.kind not in UNFOLLOWED and not is_second_push:
                self.events.append(event)
                self.spots.append(dict(self.now))
                self.actions.append(action)
            self._move(event.kind, event.facts)

    def _move(self, kind, facts):
        now = self.now
        if kind == "deploy":
            spots = zip(Element, facts["spots"], strict=True)
            now |= {str(Piece(facts["seat"], element)): at for element, at in spots}
        elif kind in ("move", "push"):
            now[facts.get("target") or facts["piece"]] = facts["path"][-1]
        elif kind == "revive":
            now[facts["piece"]] = facts["at"]
        elif kind == "exchange":
            one, other = facts["piece"], facts["target"]
            now[one], now[other] = now[other], now[one]


class Watcher(Entries):
    """Gives the `first` entries, then answers from the film. Set `tracker` before use."""

    def __init__(self, film, first=(), blockers=()):
        self.given = list(first)
        super().__init__(self.given)
        self.film, self.blockers, self.kinds = film, list(blockers), []
        self.tracker, self._start = None, None

    def answer(self, question):
        if self.used == len(self.given):
            if question.kind == "outcome":
                raise Unanswered(question)
            if self._start is None:
                self._start = len(self.tracker.builder.events) if self.used else 0
            self.kinds.append(question.kind)
            self.given.append(self._entry(question))
        return super().answer(question)

    def seen(self):
        return followed(self.tracker.builder.events[self._start :])

    def _entry(self, question):
        at, film = len(self.seen()), self.film
        kind, facts = film.events[at][0::2] if at < len(film.events) else ("", {})
        named = question.text.arguments or {}
        if question.asides and self._has_run_out(at):
            return "correct"
        match question.kind:
            case "correct":
                return "deck-out"
            case "first" | "flame" | "judgment" | "victory" if kind == "throw-off":
                return f"throw-off {NAMES[facts['seat']]}"
            case "flame" | "lightning":
                return str(film.actions[at])
            case "refill":
                return {"set-aside": "event", "reshuffle": "reshuffle"}.get(kind, "done")
            case "event" | "turn-up":
                return facts.get("card", "reshuffle")
            case "drawer" | "declarer":
                return NAMES[facts["seat"]]
            case "force":
                return kind
            case "return":
                return facts["piece"]
            case "burn":
                return f"burn {facts['target']}"
            case "blocker":
                return self.blockers.pop(0) if self.blockers else "nobody"
            case "act":
                who = NAMES[facts["seat"]] if kind == "redraw" else facts.get("piece", "")[:2]
                return kind if kind in ("gust", "redraw") and who == named["player"] else "done"
            case "react":
                return _reaction(kind, facts, named)
            case "range" | "others-in-range" | "range-after-push":
                return "yes" if self._measure(question.kind, named, at) else "no"
            case "declare" if kind != "declare":
                return "done"
        return _naming(question.kind, facts, film.actions[at])

    def _has_run_out(self, at):
        """Whether the round ends for want of cards, and its last card has been drawn."""
        for event in self.film.events[at:]:
            if event.kind in (*_DRAWING, "round", "deck-empty"):
                return event.kind == "deck-empty" and self.tracker.has_deck
        return False

    def _measure(self, kind, named, at):
        events, spots = self.film.events, self.film.spots
        if kind == "range-after-push":
            return events[at].facts["distance"] <= named["range"]
        here, piece = spots[at] if at < len(spots) else self.film.now, _PIECES[named["piece"]]
        if kind == "range":
            targets = [_PIECES[named["target"]]]
        else:
            position, seat = self.tracker.position, NAMES.index(piece[:2])
            enemies = set(position.field.enemies(seat)) - set(position.clans[seat].strike.targets)
            targets = map(str, enemies)
        return any(dist(here[piece], here[each]) <= named["range"] for each in targets)


def _reaction(kind, facts, named):
    between = facts.get("piece", "")[:2], facts.get("target", "")[:2]
    if between != (named["player"], named["blocked"]):
        return "decline"
    if kind == "push":
        return f"push {facts['target']}"
    return "counter" if "counter" in (kind, facts.get("blow")) else "decline"


def _naming(kind, facts, action):
    """One tap of the declaration that is next in the film."""
    match kind, action:
        case "declare", _:
            return "torrent" if isinstance(action, Torrent) else facts["cards"][0]
        case "striker", _:
            return str(Piece(facts["seat"], action.striker))
        case "skill", Attack(skill=str(skill)):
            return skill
        case "skill", _:
            return facts["declaration"]["verb"]
        case "target", _:
            return str(action.targets[0])
        case "second-target", DoubleAttack(targets=(_, second)):
            return str(second)
        case "second-card", _:
            return str(action.second_card)
        case "pausing", _:
            return str(action.pausing)
        case "peeking", _:
            return seat_label(action.peeking)
        case "reviving", Revive(piece) | Torrent(_, piece):
            return str(piece)
    return str(action)
