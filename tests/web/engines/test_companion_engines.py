"""The companion in the engines of Firefox and of Safari."""

from tests.web.engines.visitor import by_id


def test_a_strike_is_worked_out_applied_and_outlives_a_reload(served):
    served.go("/companion/territories")
    served.click(by_id("start-game"))
    entries = "try", "p1.fire", "attack", "p2.wind", "nobody", "yes", "apply"
    for count, entry in enumerate(entries, 1):
        served.click(f'[data-entry="{entry}"]')
        served.see(f'[data-entries="{count}"]')
    served.reload()
    served.see('.out[data-piece="p2.wind"]')
    served.see(by_id("standing-0"), "1 knockout point")
