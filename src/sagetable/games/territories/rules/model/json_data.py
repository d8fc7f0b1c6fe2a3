"""Positions and actions as JSON data."""

from collections.abc import Iterable
from typing import Any

from sagetable.core.messages import msg
from sagetable.core.steps import Action
from sagetable.games.territories.rules.geometry.measuring import Point
from sagetable.games.territories.rules.model import actions
from sagetable.games.territories.rules.model.position import Clan, Position

# The published game ends with these words (T26).
CLOSING_LINE = msg("The Sage fuses elements, peace returns!")


def position_json(position: Position) -> dict[str, Any]:
    field, settings = position.field, position.settings
    waiting = position.agenda[0] if position.agenda else None
    return {
        "side": field.side,
        "camps": points_json(field.camps),
        "props": [{"at": [x, y], "radius": radius} for x, y, radius in field.props],
        "hands_open": settings.hands_open,
        "round": position.round,
        "last_round": settings.last_round,
        "next_event_round": _next_multiple(position, settings.event_every),
        "next_underdog_round": _next_multiple(position, settings.underdogs_every),
        "phase": position.phase,
        "order": list(position.order),
        "turn": position.turn,
        "waiting_for": list(waiting.seats()) if waiting else [],
        "decision": waiting.kind if waiting and waiting.seats() else None,
        "pieces": [
            {
                "id": str(piece),
                "seat": piece.seat,
                "element": str(piece.element),
                "at": list(field.spots[piece]) if piece in field.spots else None,
                "paused": piece in position.paused_pieces,
                "paused_next": piece in position.paused_pieces_next,
            }
            for seat in position.seats
            for piece in field.pieces(seat)
        ],
        "clans": [_clan_json(clan) for clan in position.clans],
        "blocks": [block._asdict() for block in position.blocks],
        "hand_sizes": [clan.hand_size for clan in position.clans],
        "undrawn": position.undrawn,
        "reshuffles": position.reshuffles,
        "discards": list(map(str, position.discards)),
        "declared_cards": list(map(str, position.declared_cards)),
        "shared": position.shared and str(position.shared),
        "set_aside": [{"seat": seat, "card": str(card)} for seat, card in position.set_aside],
        "event_pile": None if settings.event_pile is None else len(position.event_pile),
        "winner": position.winner,
        "ending": position.ending,
        "closing_line": None if position.winner is None else CLOSING_LINE,
    }


def points_json(points: Iterable[Point]) -> list[list[int]]:
    return [list(point) for point in points]


def deployed_json(deploy: actions.Deploy) -> list[list[int] | None]:
    """By element, with `None` for a piece that the seat plays without."""
    return [None if spot is None else list(spot) for spot in deploy.spots]


def _next_multiple(position: Position, period: int) -> int | None:
    """The next round that is a multiple of `period`, from this one; `None` if there is none."""
    if not period:
        return None
    upcoming = -(-max(position.round, 1) // period) * period
    return upcoming if upcoming <= position.settings.last_round else None


def _clan_json(clan: Clan) -> dict[str, Any]:
    return {
        "knockouts": clan.knockouts,
        "paused": clan.paused,
        "paused_next": clan.paused_next,
        "has_turn": clan.has_turn,
        "has_acted": clan.has_acted,
        "declared": [action_json(each) for each in clan.declared],
        "cards_declared": clan.cards_declared,
        "used_shared": clan.used_shared,
        "skill_spent": clan.skill_spent,
    }


def action_json(action: Action) -> dict[str, Any]:
    """An action's text, its first word, and whatever it names."""
    text = str(action)
    return {"action": text, "verb": text.split()[0], **_arguments_json(action)}


def _arguments_json(action: Action) -> dict[str, Any]:
    """The seats, pieces, cards and spots that an action names."""
    match action:
        case actions.Attack(striker, target, skill, pausing, peeking):
            return {
                "striker": str(striker),
                "targets": [str(target)],
                "skill": skill and str(skill),
                "piece": pausing and str(pausing),
                "seat": peeking,
            }
        case actions.DoubleAttack(striker, targets, second):
            return {"striker": str(striker), "targets": [*map(str, targets)], "card": str(second)}
        case actions.Torrent(target, reviving):
            return {
                "striker": str(action.striker),
                "targets": [str(target)],
                "piece": str(reviving),
            }
        case actions.AntiBlock(owner, on):
            return {"owner": owner, "on": on}
        case actions.AboutSeat(seat):
            return {"seat": seat}
        case actions.AboutPiece(piece):
            return {"piece": str(piece)}
        case actions.AboutCard(card):
            return {"card": str(card)}
        case actions.Exchange(pieces):
            return {"targets": [*map(str, pieces)]}
        case actions.Throw(shape):
            return {"shape": str(shape)}
        case actions.Deploy():
            return {"spots": deployed_json(action)}
        case actions.Return(element, spot):
            return {"element": str(element), "at": list(spot)}
    return {}
