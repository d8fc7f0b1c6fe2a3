"""The position as a terminal map and as shapes."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import ceil, sqrt

from sagetable.core.graphics.shapes import Box, Diagram, Disc, Label, Picture, Shape, Span
from sagetable.core.messages import Message, joined, msg, msg_context, msg_plural, with_commas
from sagetable.core.steps import Seat
from sagetable.games.territories.rules.components.cards import Cards
from sagetable.games.territories.rules.components.pieces import (
    Element,
    Piece,
    seat_label,
)
from sagetable.games.territories.rules.geometry.battlefield import (
    CAMP_RADIUS,
    GRID,
    PIECE_RADIUS,
    SIDES,
    Battlefield,
)
from sagetable.games.territories.rules.geometry.measuring import Point, squared_distance, within
from sagetable.games.territories.rules.model.json_data import action_json, position_json
from sagetable.games.territories.rules.model.position import Phase, Position
from sagetable.games.territories.rules.model.view import TerritoriesView
from sagetable.games.territories.text.action_labels import action_label

ELEMENT_HUES = {
    Element.WIND: "#2fb9c9",
    Element.FIRE: "#e5533c",
    Element.WATER: "#4c7fe8",
    Element.EARTH: "#b07c48",
    Element.THUNDER: "#d9b310",
}
GROUND, _GRID_LINE, _CAMP, _PROP, _INK = "#ece2c6", "#d5c8a3", "#dccd9f", "#8d8a80", "#26221a"
_CLAN_RIMS = ("#ffffff", "#16161a", "#f0b429", "#7a3fb0")  # four steps apart in greyscale too
_CELL_WIDTH = 3  # characters
_COLUMNS, _MOST_CELLS = 80, 19
_CELL_SIZES = (25, 50, 100, 125)  # millimetres; the map takes the smallest that fits
_ELEMENT_TAGS = dict(zip(Element, ("Wi", "Fi", "Wa", "Ea", "Th"), strict=True))
_PHASE_NAMES: dict[Phase, Message] = {
    "set-up": msg_context("phase", "set-up"),
    "order": msg_context("phase", "order"),
    "refill": msg_context("phase", "refill"),
    "event": msg_context("phase", "event"),
    "underdogs": msg_context("phase", "underdogs"),
    "declarations": msg_context("phase", "declarations"),
    "turns": msg_context("phase", "turns"),
    "end": msg_context("phase", "end"),
}


def _tag(piece: Piece) -> str:
    """Such as `1Wi`. It must fit one cell of the map, so it is the same in every language."""
    return f"{piece.seat + 1}{_ELEMENT_TAGS[piece.element]}"


def _indented(text: str, spaces: int = 2) -> Message:
    return joined([" " * spaces, text], "")


def diagram(view: TerritoriesView, names: Sequence[str]) -> Diagram:
    position = view.position
    legend = msg("1Wi is p1's Wind, ^ a camp and ### a prop. In millimetres.")
    lines: list[Sequence[Span]] = [
        *_map(position.field),
        [Span(_indented(legend, 4), weight="dim")],
        [],
    ]
    lines += ([Span(line)] for line in _status(position, names))
    for seat in position.order:
        lines += _clan_lines(view, seat, names)
    return lines


def _map(field: Battlefield) -> Iterator[list[Span]]:
    cell = next(size for size in _CELL_SIZES if len(_marks(field.side, size)) <= _MOST_CELLS)
    marks = _marks(field.side, cell)
    cells = {at: _ground(field, at, cell) for at in product(marks, marks)}
    vacant = set(cells)
    for piece, spot in sorted(field.spots.items()):
        nearest = min(vacant, key=lambda at: (squared_distance(at, spot), at))
        vacant.remove(nearest)
        cells[nearest] = Span(_tag(piece), ELEMENT_HUES[piece.element], "bold")
    labels = {at: str(at) for at in marks[::2] if at <= field.side}
    margin = max(map(len, labels.values()))
    pitch = _CELL_WIDTH + 1
    heading = (each.center(_CELL_WIDTH).rjust(pitch) for each in labels.values())
    yield [Span(" " * margin + (" " * pitch).join(heading), weight="dim")]
    for y in marks:
        spans = (span for x in marks for span in (Span(" "), cells[x, y]))
        yield [Span(labels.get(y, "").center(margin), weight="dim"), *spans]


def _marks(side: int, cell: int) -> range:
    """The middles of the cells along one side."""
    return range(0, side + cell // 2, cell)


def _ground(field: Battlefield, point: Point, cell: int) -> Span:
    least = ceil(cell / sqrt(2))  # so that whatever lies between cells shows in the nearest
    if any(within(point, (x, y), max(radius, least)) for x, y, radius in field.props):
        return Span("###")
    if any(within(point, camp, max(CAMP_RADIUS, least)) for camp in field.camps):
        return Span(" ^ ", weight="dim")
    is_crossing = point[0] % (2 * cell) == point[1] % (2 * cell) == 0
    return Span(" + " if is_crossing else "   ", weight="dim")


def _status(position: Position, names: Sequence[str]) -> Iterator[Message]:
    facts, no_round = position_json(position), msg_context("round", "none")
    yield msg(
        "Round {round} of {last}, {phase}. Next event round: {event}; underdogs: {underdogs}.",
        round=max(position.round, 1),
        last=facts["last_round"],
        phase=_PHASE_NAMES[position.phase],
        event=facts["next_event_round"] or no_round,
        underdogs=facts["next_underdog_round"] or no_round,
    )
    deck = msg(
        "Cards left: {cards}. Reshuffles left: {reshuffles}.",
        cards=position.undrawn,
        reshuffles=position.reshuffles,
    )
    shared = [msg("Shared card: {card}.", card=position.shared.label)] if position.shared else []
    yield joined([deck, *shared])
    for owner, on in position.blocks:
        yield msg("{owner}'s Block stands on {blocked}.", owner=names[owner], blocked=names[on])


def _clan_lines(view: TerritoriesView, seat: Seat, names: Sequence[str]) -> Iterator[list[Span]]:
    position, clan = view.position, view.position.clans[seat]
    notes = [msg("knockouts: {knockouts}", knockouts=clan.knockouts)]
    if not clan.has_turn:
        notes.append(msg("no turn this round"))
    if clan.paused_next:
        notes.append(msg("paused next round"))
    if clan.skill_spent:
        notes.append(msg("skill spent"))
    yield [
        Span(joined([seat_label(seat), names[seat]]), weight="bold"),
        Span(joined([" (", with_commas(notes), ")"], "")),
    ]
    if position.round or position.field.standing(seat):
        yield from _wrapped(_piece_span(position, piece) for piece in position.field.pieces(seat))
    yield [Span(_indented(msg("Hand: {cards}", cards=_hand(view.known[seat], clan.hand_size))))]
    for declared in clan.declared:
        label = action_label(action_json(declared), names, position)
        yield [Span(_indented(msg("Declared: {action}", action=label)))]


def _wrapped(spans: Iterable[Span]) -> Iterator[list[Span]]:
    line: list[Span] = []
    for span in spans:
        if sum(len(each.text) for each in (*line, span)) > _COLUMNS:
            yield line
            line = []
        line.append(span)
    yield line


def _piece_span(position: Position, piece: Piece) -> Span:
    """The piece and its spot in notation, as a player would type them."""
    spot = position.field.spots.get(piece)
    if spot is None:
        return Span(_indented(msg("{element} out", element=piece.element)), weight="dim")
    text = f"{piece.element} {spot[0]},{spot[1]}"
    if piece in position.paused_pieces:
        text = msg("{piece} (paused)", piece=text)
    return Span(_indented(text), ELEMENT_HUES[piece.element])


def _hand(known: Cards, size: int) -> Message:
    cards = [card.label for card in known]
    if size > len(known):
        cards.append(msg_plural("{count} hidden", "{count} hidden", size - len(known)))
    return with_commas(cards) if cards else msg_context("hand", "empty")


def picture(view: TerritoriesView, names: Sequence[str]) -> Picture:
    position, field = view.position, view.position.field
    counts = position.piece_counts()
    captions = [
        *list(_status(position, names))[:2],
        *(
            msg(
                "{number}: {player}. Pieces: {pieces}. Hand: {cards}.",
                number=seat + 1,
                player=names[seat],
                pieces=counts[seat],
                cards=_hand(view.known[seat], position.clans[seat].hand_size),
            )
            for seat in position.seats
        ),
    ]
    # Captions keep their proportion to a table that is smaller or larger than any usual one.
    scale = field.side / min(max(field.side, min(SIDES.values())), max(SIDES.values()))
    height = field.side + round(scale * (24 * len(captions) + 12))
    shapes: list[Shape] = [Box(0, 0, field.side, height, GROUND), *_field_shapes(field)]
    for index, caption in enumerate(captions):
        y = field.side + round(scale * (18 + 24 * index))
        shapes.append(Label(round(10 * scale), y, caption, round(15 * scale, 1), _INK, "start"))
    return Picture(
        field.side, height, msg("The Sage of Territories. {status}", status=captions[0]), shapes
    )


def ground_shapes(field: Battlefield) -> Iterator[Shape]:
    """The grid, the camps and the props."""
    for line in (*range(GRID, field.side, GRID), field.side):
        yield Box(line - 0.5, 0, 1, field.side, _GRID_LINE)
        yield Box(0, line - 0.5, field.side, 1, _GRID_LINE)
    for seat, (x, y) in enumerate(field.camps):
        yield Disc(x, y, CAMP_RADIUS, _CAMP, outline=_PROP)
        yield Label(x, y, str(seat + 1), 40, _PROP)
    for x, y, radius in field.props:
        yield Disc(x, y, radius, _PROP)


def _field_shapes(field: Battlefield) -> Iterator[Shape]:
    """The table with its pieces."""
    yield from ground_shapes(field)
    for piece, (x, y) in field.spots.items():
        yield Disc(x, y, PIECE_RADIUS, _CLAN_RIMS[piece.seat], outline=_INK)
        yield Disc(x, y, PIECE_RADIUS - 4, ELEMENT_HUES[piece.element])
        yield Label(x, y, _tag(piece), 12, _INK)
