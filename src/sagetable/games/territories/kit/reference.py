"""The rules on one page, as the chosen options make them."""

from sagetable.core.graphics.kit import Topic, with_heading
from sagetable.core.messages import joined, msg, msg_context
from sagetable.core.options import Options
from sagetable.games.territories.rules.components.cards import EVENTS, Card
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.rules.options.rule_settings import RuleSettings
from sagetable.games.territories.text.cards import card_effect
from sagetable.games.territories.text.in_play import opening_position
from sagetable.games.territories.text.skills import skill_heading, skills_in_play

_TURN = Topic(
    msg("Your turn"),
    [
        msg("**First** your Revive happens, then any Swaps. Then take one action."),
        msg(
            "**A declared strike** is that action. Measure again: with no striker, or no target "
            "in range, it lapses and you choose freely."
        ),
        msg(
            "**Otherwise** move a piece up to 100 mm, round obstacles; or redraw your hand; or "
            "wait."
        ),
        msg(
            "**Under a Block** you cannot move, and your Attack or Torrent fails. After your "
            "action, unless it was a Double Attack, each blocker may counter or push."
        ),
    ],
)


def reference(players: int, options: Options) -> list[Topic]:
    position = opening_position(players, options)
    settings = position.settings
    in_play = {*settings.deck, *(settings.event_pile or ())}
    effects = [
        (card, with_heading(joined([card.label, "."], ""), card_effect(card, position)))
        for card in Card
        if card in in_play
    ]
    events = [entry for card, entry in effects if card in EVENTS]
    return [
        _set_up(settings),
        _round(players, settings),
        _TURN,
        _ending(players, int(options["reshuffles"]), settings),
        Topic(msg("Cards"), [entry for card, entry in effects if card not in EVENTS]),
        _skills(position),
        *([Topic(msg("Events"), [_drawn_events(settings), *events])] if events else []),
    ]


def _set_up(settings: RuleSettings) -> Topic:
    deal = (
        msg("Deal 4 each without the events, then shuffle the events in.")
        if settings.event_pile is None
        else msg("Deal 4 each without the events, then pile the events apart.")
    )
    hands = msg("Hands lie face up.") if settings.hands_open else msg("Hands are secret.")
    return Topic(
        msg("Set-up"),
        [
            msg(
                "**Pieces.** Lay out the camps as on the plan. Put your five pieces, and any "
                "revived later, within 150 mm of your camp's centre. Measure centre to centre."
            ),
            with_heading(msg_context("heading", "Cards."), joined([deal, hands])),
        ],
    )


def _round(players: int, settings: RuleSettings) -> Topic:
    event = (
        msg(
            "In rounds 4, 8, 12… turn up the top card. An event fires. Any other card is shared: "
            "each player may declare it once this round."
        )
        if settings.event_pile is None
        else msg(
            "In rounds 4, 8, 12… the top card of the event pile fires. Reshuffle that pile when it "
            "is used up."
        )
    )
    underdogs = (
        msg("In rounds 5, 10, 15… the last in order revives a piece.")
        if players == 2
        else msg(
            "In rounds 5, 10, 15… the last two in order each revive a piece (with two players, "
            "only the last)."
        )
    )
    return Topic(
        msg("A round"),
        [
            msg("**1 Order.** Rock-paper-scissors picks who is first; then go clockwise."),
            msg("**2 Refill** hands to 4, in order."),
            with_heading(msg_context("heading", "3 Event."), event),
            with_heading(msg_context("heading", "4 Underdogs."), underdogs),
            msg(
                "**5 Declare** a card face up, naming its striker, target and skill, or pass. Go "
                "round until all pass. At most 2 cards each: only one strike or Double Move, and "
                "one Revive. With no turn, only Block and Anti-Block."
            ),
            msg("**6 Turns,** in order. Then discard every declared or shared card."),
        ],
    )


def _ending(players: int, reshuffles: int, settings: RuleSettings) -> Topic:
    reshuffling = msg(
        "**Reshuffle** the discards in when under 10 cards are left to draw. With {players} "
        "players the limit is {limit} a game.",
        players=players,
        limit=reshuffles,
    )
    end = msg(
        "**Otherwise** play ends after round {round}, or after the round in which the deck runs "
        "out for good. Most pieces wins.",
        round=settings.last_round,
    )
    ties = (
        msg("Ties: most knockouts made, then rock-paper-scissors.")
        if settings.knockouts_break_ties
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


def _skills(position: Position) -> Topic:
    skills = skills_in_play(position).items()
    entries = [with_heading(skill_heading(element), skill.text) for element, skill in skills]
    return Topic(msg("Skills: one a player each round"), entries)


def _drawn_events(settings: RuleSettings) -> str:
    if settings.event_pile is not None:
        return msg("Events cost nothing, and no Block stops them.")
    drawn = msg(
        "Show a drawn event and draw again. In rounds 4, 8, 12… it fires after the refills."
    )
    otherwise = (
        msg(
            "In other rounds, ignore it, or force it and lose your turn (once a round, and not "
            "while paused)."
        )
        if settings.forcing
        else msg("In other rounds, discard it.")
    )
    return joined([drawn, otherwise])
