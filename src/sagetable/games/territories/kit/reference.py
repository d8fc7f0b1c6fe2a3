"""The rules on one page, as the chosen options make them."""

from sagetable.core.graphics.kit import Topic, with_heading
from sagetable.core.messages import Message, joined, msg, msg_context, msg_plural
from sagetable.games.territories.rules.components.cards import EVENTS
from sagetable.games.territories.rules.geometry.battlefield import CAMP_REACH
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.phases.dealing import RESHUFFLE_BELOW
from sagetable.games.territories.text.cards import card_effect, stopped_strikes
from sagetable.games.territories.text.in_play import cards_in_play
from sagetable.games.territories.text.periods import drawn_events, event_step, underdog_step
from sagetable.games.territories.text.skills import skill_heading, skills_in_play
from sagetable.games.territories.text.summary import pieces_in_words


def reference(position: Position) -> list[Topic]:
    effects = [
        (card, with_heading(msg("{clause}.", clause=card.label), card_effect(card, position)))
        for card in cards_in_play(position)
    ]
    events = [entry for card, entry in effects if card in EVENTS]
    skills = [
        with_heading(skill_heading(element), skill.text)
        for element, skill in skills_in_play(position).items()
    ]
    topics = [
        _set_up(position),
        _round(position),
        _turn(position),
        _ending(position),
        Topic(msg("Cards"), [entry for card, entry in effects if card not in EVENTS]),
        Topic(msg("Skills: one a player each round"), skills),
        Topic(msg("Events"), [drawn_events(position), *events] if events else []),
    ]
    return [topic for topic in topics if topic.entries]


def placing_in_words() -> Message:
    return msg(
        "Lay out the camps as on the plan. Put your pieces, and any revived later, within {reach} "
        "mm of your camp's centre. Measure centre to centre.",
        reach=CAMP_REACH,
    )


def deal_in_words(position: Position) -> Message:
    settings = position.settings
    deal = (
        msg("Deal {hand} each without the events, then shuffle the events in.")
        if settings.event_pile is None
        else msg("Deal {hand} each without the events, then pile the events apart.")
    )
    hands = msg("Hands lie face up.") if settings.hands_open else msg("Hands are secret.")
    return joined([deal.fill(hand=settings.hand_size), hands])


def _set_up(position: Position) -> Topic:
    pieces = joined([*pieces_in_words(position), placing_in_words()])
    companion = msg(
        "**A phone can lead the rounds.** Open Sagetable, and press Companion under this game."
    )
    return Topic(
        msg("Set-up"),
        [
            with_heading(msg_context("heading", "Pieces."), pieces),
            with_heading(msg_context("heading", "Cards."), deal_in_words(position)),
            companion,
        ],
    )


def _round(position: Position) -> Topic:
    settings = position.settings
    declaring = msg_plural(
        "Lay a card face up, naming its striker, target and skill, or pass. Go round until all "
        "pass. At most {count} card each. With no turn, only Block and Anti-Block.",
        "Lay a card face up, naming its striker, target and skill, or pass. Go round until all "
        "pass. At most {count} cards each: only one strike or Double Move, and one Revive. With no "
        "turn, only Block and Anti-Block.",
        settings.cards_a_round,
    )
    steps = {
        msg_context("heading", "Order"): msg(
            "Rock-paper-scissors picks who is first; then go clockwise."
        ),
        msg_context("heading", "Refill"): msg(
            "In order, draw until you hold {hand}.", hand=settings.hand_size
        ),
        msg_context("heading", "Event"): event_step(position),
        msg_context("heading", "Underdogs"): underdog_step(position),
        msg_context("heading", "Declare"): declaring,
        msg_context("heading", "Turns"): msg(
            "Take them in order. Then discard every declared or shared card."
        ),
    }
    taken = ((name, text) for name, text in steps.items() if text)
    return Topic(
        msg("A round"),
        [
            with_heading(msg("{number} {step}.", number=number, step=name), text)
            for number, (name, text) in enumerate(taken, 1)
        ],
    )


def _turn(position: Position) -> Topic:
    settings = position.settings
    if settings.push_needs_failed_hit:
        reactions = msg("After a failed hit, each blocker may counter or push.")
    elif settings.blocks_stop_doubles:
        reactions = msg("After your action, each blocker may counter or push.")
    else:
        reactions = msg(
            "After your action, unless it was a Double Attack, each blocker may counter or push."
        )
    blocked = msg(
        "**Under a Block** you cannot move, and your {strikes} fails.",
        strikes=stopped_strikes(position),
    )
    return Topic(
        msg("Your turn"),
        [
            msg("**First** your Revive happens, then any Swaps. Then take one action."),
            msg(
                "**A declared strike** is that action. Measure again: with no striker, or no "
                "target in range, it lapses and you choose freely."
            ),
            msg(
                "**Otherwise** move a piece up to {move} mm, round obstacles; or redraw your hand; "
                "or wait.",
                move=position.field.lengths.move,
            ),
            joined([blocked, reactions]),
        ],
    )


def _ending(position: Position) -> Topic:
    reshuffling = msg(
        "**Reshuffle** the discards in when under {low} cards are left to draw. With {players} "
        "players the limit is {limit} a game.",
        low=RESHUFFLE_BELOW,
        players=len(position.seats),
        limit=position.reshuffles,
    )
    end = msg(
        "**Otherwise** play ends after round {round}, or after the round in which the deck runs "
        "out for good. Most pieces wins.",
        round=position.settings.last_round,
    )
    ties = (
        msg("Ties: most knockouts made, then rock-paper-scissors.")
        if position.settings.knockouts_break_ties
        else msg("Ties: rock-paper-scissors.")
    )
    return Topic(
        msg("The end"),
        [
            msg("**Win at once** when only you have pieces on the table."),
            reshuffling,
            joined([end, ties]),
        ],
    )
