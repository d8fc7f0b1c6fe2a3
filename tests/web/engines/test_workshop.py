"""The workshop in the engines of Firefox and of Safari."""

from tests.web.engines.visitor import by_id


def make_a_variant(visitor):
    visitor.go("/")
    visitor.click(by_id("workshop"))
    visitor.click(by_id("new-stones"))
    visitor.see(by_id("variant-name")).send_keys("Short")
    stones = visitor.see("input[name=stones]")
    stones.clear()
    stones.send_keys("2")
    visitor.see(by_id("changed-rules"), "Stones a colour: 2.")
    visitor.wait_for(lambda: visitor.see(".preview-board img").get_property("naturalWidth"))


def test_a_variant_is_made_shared_and_played(visitor):
    make_a_variant(visitor)
    visitor.click(by_id("share-variant"))
    link = visitor.see(by_id("variant-link")).get_property("value")
    visitor.go(visitor.idle_path)
    visitor.driver.get(link)
    visitor.see(by_id("changed-rules"), "Stones a colour: 2.")
    visitor.click(by_id("play-variant"))
    visitor.click(by_id("start-game"))
    visitor.await_turn()
    assert visitor.table()["options"]["stones"] == 2


def test_a_study_is_run_and_outlives_a_reload(served):
    make_a_variant(served)
    served.click(by_id("study-variant"))
    served.run("(select) => { select.value = '5'; }", served.see(by_id("study-margin")))
    served.click(by_id("run-study"))
    served.see("study-page h1", "Short")
    served.reload()
    served.see(by_id("headline"), "Short")
    assert served.see("[data-row=length] .fill").size["width"] > 100
    served.click(f"{by_id('headline')} a")
    served.see(by_id("review-view"))
