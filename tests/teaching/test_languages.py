import re
import shutil

import polib
import pytest

from giza_widget import GizaError, Lesson, worksheet
from giza_widget.support import languages
from giza_widget.support.languages import CATALOGUES, language_codes
from tests.children import solved
from tests.learner import Learner
from tests.player import cards_in
from tests.support import LOST_GAME
from tools.catalogues import phrases

NOT_SHOWN = {
    "states",
    "pile_cards",
    "cards",
    "card",
    "nudged",
    "request",
    "answered",
    "name",
    "tone",
    "status",
    "turn",
}


@pytest.mark.parametrize("code", language_codes())
def test_every_catalogue_translates_exactly_the_phrases_in_use(code):
    catalogue = polib.pofile(str(CATALOGUES / f"{code}.po"))
    assert [entry.msgid for entry in catalogue.translated_entries()] == list(phrases())
    assert Lesson(language=f"{code.upper()}-XX").language == code


@pytest.fixture
def catalogues(tmp_path, monkeypatch):
    monkeypatch.setattr(languages, "CATALOGUES", shutil.copytree(CATALOGUES, tmp_path / "po"))
    return languages.CATALOGUES


@pytest.fixture
def dashes(catalogues):
    """A new language, in one file. It has no letters, so any English that is left stands out."""
    catalogue = polib.pofile(str(catalogues / "en.po"))
    for entry in catalogue:
        entry.msgstr = re.sub(r"({\w+})|[A-Za-z]+", lambda word: word[1] or "~", entry.msgid)
    catalogue.save(str(catalogues / "xx.po"))
    return "xx"


def english_in(part):
    if isinstance(part, dict):
        return english_in([value for key, value in part.items() if key not in NOT_SHOWN])
    if isinstance(part, list):
        return {word for each in part for word in english_in(each)}
    return {*re.findall("[A-Za-z]{3,}", re.sub("<[^>]*>", "", str(part or "")))} - {"True"}


@pytest.mark.parametrize("game", ["giza", "pyramid"])
def test_no_english_reaches_a_board_in_another_language(dashes, game, tmp_path):
    arguments = {"progress": tmp_path / "class", "autosave": tmp_path / "game.json"}
    arguments["lesson"] = Lesson(game=game, language=dashes, speak=True, rows=7)
    child, found = Learner(**arguments), set()

    def ask(request, **fields):
        child.ask(request, **fields)
        found.update(english_in(child.view))

    for request in ("undo", "redo", "hint", "no_partner", "turn", "redeal", "undo", "rescue"):
        ask(request)
    ask("set_name", value="1")
    while check := child.view.get("check"):
        question, value = (
            check["question"],
            [None, 0, solved(check["question"])[0]][check["done"] % 3],
        )
        ask("answer", question=question, value=value)
        ask("next_question")
    ask("show_pyramid", value=True)
    ask("show_pyramid", value=False)
    showing = list(cards_in(child.view))
    for card in map(str, child.widget.position.free_cards):
        for other in showing[::3]:
            ask("remove", cards=list({card: 0, other: 0}))
        for request in ("no_partner", *["hint"] * 4):
            ask(request, cards=[card])
    ask("restart")
    child.play_deal()
    found |= english_in(child.view) | english_in(Learner(**arguments).view)
    ask("new_game")
    ask("undo", game=0)
    ask("discard", which=child.view["game_list"][0]["request"]["which"])
    ask("bring_back")
    ask("resume", which=child.view["game_list"][0]["request"]["which"])
    scenery = child.widget._scenery
    found |= english_in([scenery["help"], [*scenery["place_names"].values()]])
    assert found <= {"lesson"}  # a value of the level's menu


def test_a_lost_deal_and_a_worksheet_are_translated_too(dashes):
    child = Learner(deal=7, lesson=Lesson(language=dashes))
    child.play(*LOST_GAME)
    assert not english_in([child.view["ending"], child.view["status"]])
    assert not english_in(worksheet(Lesson(language=dashes)).html.partition("</style>")[2])


def test_only_learning_is_translated():
    child = Learner(lesson=Lesson(language="de"))
    assert child.said == "Tipp auf zwei Karten, die 13 ergeben."
    child.widget.mode = "play"
    assert (child.said[:15], child.widget._scenery["phrases"]) == ("Pair free cards", {})


def test_a_translation_that_loses_a_blank_is_refused_with_its_phrase(catalogues):
    (catalogues / "it.po").write_text('msgid "Find {value}."\nmsgstr "Trova {valore}."\n')
    with pytest.raises(GizaError, match=r"it.po: .*Find \{value\}.* must keep"):
        Lesson(language="it")
