"""A language is one `.po` file, which Python and the page both read."""

import json
import pickle

import pytest

from sagetable.core.messages import figures, joined, listed, msg, msg_context, msg_plural
from sagetable.locales import translator
from sagetable.locales.page_catalogue import page_catalogue
from sagetable.locales.translator import translator_for

POLISH = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "{count} stone"
msgid_plural "{count} stones"
msgstr[0] "{count} kamień"
msgstr[1] "{count} kamienie"
msgstr[2] "{count} kamieni"

msgid "{name} captures {stones}."
msgstr "{stones}: zbija {name}."

msgid "{most} and {last}"
msgstr "{most} i {last}"

msgctxt "card"
msgid "Block"
msgstr "Blokada"

msgid "{name} passes."
msgstr "{imie} pasuje."

msgid "{name} waits."
msgstr "{name czeka."

#, fuzzy
msgid "Pass"
msgstr "Przełęcz"
"""  # noqa: E501


@pytest.fixture
def polish(tmp_path, monkeypatch):
    (tmp_path / "pl.po").write_text(POLISH, encoding="utf-8")
    monkeypatch.setattr(translator, "FOLDER", tmp_path)
    yield translator_for(["xx", "pl-PL", "en"])
    translator._translator.cache_clear()


def stones(count):
    return msg_plural("{count} stone", "{count} stones", count)


def test_arguments_are_translated_and_may_change_places(polish):
    haul = listed(map(stones, [1, 22, 12]), "and")
    message = msg("{name} captures {stones}.", name="{Block}", stones=haul)
    assert message == "{Block} captures 1 stone, 22 stones and 12 stones."
    for copy in (message, pickle.loads(pickle.dumps(message))):
        assert polish.text(copy) == "1 kamień, 22 kamienie i 12 kamieni: zbija {Block}."


def test_only_messages_with_a_finished_translation_change(polish):
    texts = [msg_context("card", "Block"), msg("Block"), "Block", msg("Pass")]
    assert polish.data({"texts": texts, "count": 3}) == {
        "texts": ["Blokada", "Block", "Block", "Pass"],
        "count": 3,
    }
    assert polish.text(joined(texts[:2], "; ")) == "Blokada; Block"


def test_a_translation_with_a_mistyped_placeholder_stays_english(polish):
    texts = [msg("{name} passes.", name="Ann"), msg("{name} waits.", name="Ann")]
    assert polish.data(texts) == ["Ann passes.", "Ann waits."]


def test_a_catalogue_for_a_region_is_found_by_its_gettext_name(polish, tmp_path):
    (tmp_path / "pl.po").rename(tmp_path / "pl_PL.po")
    regional = translator_for(["pl-pl"])
    assert (regional.language, regional.text(stones(2))) == ("pl-PL", "2 kamienie")


def test_the_page_gets_plurals_by_category(polish):
    assert page_catalogue(polish)["messages"]["{count} stone"] == {
        "one": "{count} kamień",
        "few": "{count} kamienie",
        "many": "{count} kamieni",
    }


@pytest.mark.parametrize("preferred", [[], [""], ["../messages"], ["en-GB", "pl"]])
def test_english_is_the_default(polish, preferred):
    assert translator_for(preferred).language == "en"


@pytest.mark.parametrize(
    ("preferred", "found"),
    [("zh-CN", "zh-Hans"), ("zh_CN", "zh-Hans"), ("de-AT", "de"), ("es-419", "es"), ("fr", "en")],
)
def test_a_browser_s_tag_finds_its_language(preferred, found):
    assert translator_for([preferred]).language == found


def test_numbers_take_the_language_s_signs_and_other_text_keeps_its_own():
    german = translator_for(["de"])
    change = msg("{name}: {before:.0%} to {after:.0%}.", name="1,5.x", before=0.5, after=0.25)
    assert german.text(change).startswith("1,5.x: ")
    assert "25\u00a0%" in german.text(change)
    assert german.text(figures("1,250.5 (3.5%)")) == "1.250,5 (3,5\u00a0%)"


def test_japanese_has_its_own_comma_and_no_space_between_sentences():
    japanese = translator_for(["ja"])
    assert japanese.text(listed(["A", "B", "C"], "and")).startswith("A、B")
    assert " " not in japanese.text(joined([msg("The game is not over.")] * 2))


def test_the_page_gets_only_the_messages_that_it_uses():
    messages = page_catalogue(translator_for(["de"]))["messages"]
    assert "Rulebook" in messages
    assert "Standard input" not in messages
    assert not any(key.startswith("rulebook") for key in messages)


def test_a_catalogue_as_json_translates_alike(polish, tmp_path):
    (tmp_path / "pl.po").unlink()
    (tmp_path / "pl.json").write_text(json.dumps(polish.catalogue._asdict()))
    translator._translator.cache_clear()
    assert translator_for(["pl"]).text(stones(12)) == "12 kamieni"
