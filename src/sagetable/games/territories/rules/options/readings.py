"""House rules that take the other reading of a passage in the published text."""

from sagetable.core.messages import msg, msg_context
from sagetable.core.options import Alternative, Choice

READINGS = (
    Choice(
        name="double_cost",
        label=msg_context("house rule", "Double Attack's cost"),
        help=msg("Which second card a Double Attack takes."),
        default=lambda players: "either",
        records_default=False,
        alternatives=(
            Alternative(
                "either",
                msg_context("house rule", "Either card"),
                msg("The second card is an Attack or another Double Attack."),
            ),
            Alternative(
                "pair",
                msg_context("house rule", "A pair"),
                msg("It takes two Double Attack cards."),
            ),
        ),
    ),
    Choice(
        name="block_doubles",
        label=msg_context("house rule", "Blocking a Double Attack"),
        help=msg("Whether a Block stops a Double Attack."),
        default=lambda players: False,
        records_default=False,
        alternatives=(
            Alternative(False, msg_context("house rule", "Unstoppable"), msg("No Block stops it.")),
            Alternative(
                True,
                msg_context("house rule", "Can be blocked"),
                msg("A Block makes it fail, and Water may counter or Earth push."),
            ),
        ),
    ),
    Choice(
        name="earth",
        label=msg_context("house rule", "Earth's push"),
        help=msg("What Earth may answer with a push, when its owner has Blocked."),
        default=lambda players: "any",
        records_default=False,
        alternatives=(
            Alternative(
                "any",
                msg_context("house rule", "Any action"),
                msg("It may follow whatever the blocked player does."),
            ),
            Alternative(
                "strikes",
                msg_context("house rule", "Failed hits only"),
                msg("It answers only a hit that failed."),
            ),
        ),
    ),
    Choice(
        name="shock",
        label=msg_context("house rule", "Thunder Shock"),
        help=msg("Whether Thunder's skill works under a Block."),
        default=lambda players: "always",
        records_default=False,
        alternatives=(
            Alternative(
                "always",
                msg_context("house rule", "Always"),
                msg("It works even when the hit is blocked."),
            ),
            Alternative(
                "unblocked",
                msg_context("house rule", "Not under a Block"),
                msg("Under a Block, Thunder neither pauses, peeks nor steals."),
            ),
        ),
    ),
)
