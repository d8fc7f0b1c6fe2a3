"""Each element's skill: its name, and each way of using it under the house rules (T23)."""

from typing import NamedTuple

from sagetable.core.messages import Message, joined, listed, msg, msg_plural
from sagetable.games.territories.rules.components.pieces import ELEMENTS, Element
from sagetable.games.territories.rules.model.position import Position
from sagetable.games.territories.text.in_play import has_torrent, seats_with_skill


class SkillText(NamedTuple):
    name: Message
    text: Message


SKILL_NAMES = {
    Element.WIND: msg("Gust Assault"),
    Element.FIRE: msg("Flame Burn"),
    Element.WATER: msg("Torrent Strike"),
    Element.EARTH: msg("Earth Shatter"),
    Element.THUNDER: msg("Thunder Shock"),
}
# Each way of using a skill, by its word in the notation or the log.
_USES = {
    Element.WIND: ("gust", "dodge"),
    Element.FIRE: ("burn",),
    Element.WATER: ("counter", "torrent"),
    Element.EARTH: ("push", "shatter"),
    Element.THUNDER: ("pause", "peek"),
}
_USE_NAMES = {  # where the skill's own name does not say enough
    "counter": msg("Counter with Water"),
    "pause": msg("Thunder Shock: pause"),
    "peek": msg("Thunder Shock: peek"),
}
# A text may name any length by its option's name.
_USE_TEXTS = {
    "gust": msg("Wind moves {gust} mm farther."),
    "dodge": msg("If its Attack is Blocked, Wind dodges the first counter or heavy hit."),
    "counter": msg("When your Block stops a hit on Water, knock out the striker."),
    "torrent": msg("For a Revive card, revive a piece, then Water hits within {range} mm."),
    "shatter": msg("If Earth's hit lands, push another enemy in range {push} mm away."),
    "pause": msg(
        "As Thunder attacks, pause any enemy piece (no move or strike next round), and steal a "
        "random card."
    ),
    "peek": msg("As Thunder attacks, see a random card of a rival's, and steal it."),
}
_BUTTON_TEXTS = {  # these two are offered together, and must fit a small phone
    "pause": msg("Pause any enemy piece next round, and steal a random card."),
    "peek": msg("See a random card of a rival's, and steal it."),
}
_BURNS = {
    "throw": msg(
        "If Fire's hit lands, win a throw-off against the target's owner to knock out a second "
        "enemy within {range} mm."
    ),
    "once": msg(
        "If Fire's hit lands, win a single throw against the target's owner to knock out a second "
        "enemy within {range} mm. A tie loses."
    ),
    "dice": msg(
        "If Fire's hit lands, roll a die, again on a 6: a 1 or 2 knocks out a second enemy within "
        "{range} mm."
    ),
}


def skill(element: Element, position: Position) -> SkillText:
    """All that the skill does, with who plays without it."""
    name, owners = SKILL_NAMES[element], seats_with_skill(position, element)
    if not owners:
        return SkillText(name, msg("By a house rule, nobody has this skill."))
    uses = [use for use in _USES[element] if use != "torrent" or has_torrent(position)]
    first, *others = (_use_text(use, position) for use in uses)
    sentences = [first, *(msg("Or: {use}", use=each) for each in others)]
    if element is Element.THUNDER:
        sentences.append(
            msg("A Block stops both.")
            if position.settings.blocks_stop_shock
            else msg("Both work even if Blocked.")
        )
    if without := [seat + 1 for seat in position.seats if seat not in owners]:
        note = msg_plural(
            "Not for player {numbers}.",
            "Not for players {numbers}.",
            len(without),
            numbers=listed(without, "and"),
        )
        sentences.append(note)
    return SkillText(name, joined(sentences))


def skills_in_play(position: Position) -> dict[Element, SkillText]:
    """The skills that at least one player has."""
    return {each: skill(each, position) for each in ELEMENTS if seats_with_skill(position, each)}


def skill_uses(position: Position) -> dict[str, SkillText]:
    """Each way of using a skill, as a choice offers it."""
    offers = {}
    for element, uses in _USES.items():
        for use in uses:
            text = _BUTTON_TEXTS.get(use) or _use_text(use, position)
            if element is Element.WATER:  # these are not offered under the heading of a skill
                text = joined([text, msg("Uses your skill.")])
            offers[use] = SkillText(_USE_NAMES.get(use, SKILL_NAMES[element]), text)
    return offers


def skill_heading(element: Element) -> Message:
    # Translators: a heading, such as "Wind, Gust Assault."
    return msg("{element}, {skill}.", element=element.label, skill=SKILL_NAMES[element])


def _use_text(use: str, position: Position) -> Message:
    lengths = position.field.lengths._asdict()
    if use == "burn":
        return _BURNS[position.settings.flame].fill(**lengths)
    if use != "push":
        return _USE_TEXTS[use].fill(**lengths)
    push = (
        msg("When your Block stops a striker within {range} mm of Earth, push it {push} mm away.")
        if position.settings.push_needs_failed_hit
        else msg(
            "After a player whom you Blocked acts, push their striker (if none, any piece of "
            "theirs) {push} mm away, from within {range} mm of Earth."
        )
    )
    heavy_hit = msg(
        "If it stays in range, that heavy hit knocks it out, and you may push another enemy, "
        "with no knockout."
    )
    return joined([push.fill(**lengths), heavy_hit])
