"""Choosing a language in the engines of Firefox and of Safari."""

from tests.web.engines.visitor import by_id
from tests.web.support.languages import translated


def test_the_menu_changes_the_page_and_the_engine_s_words(visitor):
    visitor.go("/")
    visitor.click(by_id("language"))
    visitor.click(by_id("language-ja"))
    visitor.see(by_id("workshop"), translated("ja", "Workshop"))
    visitor.go("/puzzles/stones#practice=9999")
    visitor.see(by_id("error-page"), translated("ja", "There is no puzzle {name}.", name=9999))
