"""The site's pages without a browser: links, and saving and loading a player's data."""

import io
import json
import zipfile

import pytest
from hypothesis import given

from giza_widget import Deal, Game, InvalidFile, history
from giza_widget.apps.in_browser import Site
from giza_widget.notation.links import write_link
from giza_widget.storage.archives import zipped
from tests.learner import Learner
from tests.player import Player, job_threads, take_traits, view_in
from tests.school import Tablet, TeacherAtPage, tries
from tests.support import deals, played, random_line, seeds, winning_line


class OnSite(Tablet):
    def __init__(self, home, link="", page="play"):
        super().__init__()
        self.state, self.folder = {}, home / "my-data"
        self.site = Site(page, link, str(home), lambda traits: take_traits(self.state, traits))
        self.wait()

    def wait(self):
        for job in job_threads():
            job.join()

    def deliver(self, message):
        self.site.receive(json.dumps(message))
        self.wait()

    @property
    def game(self):
        return self.site._source.board.current.game

    @property
    def said(self):
        return view_in(self.state)["status"]["text"]

    def play(self, *moves):
        for move in moves:
            self.site._source.guarded(lambda move=move: self.game.play(move))
        return self


def child_plays(home, name, answers):
    page = OnSite(home, page="learn")
    page.child = name
    page.beat("add")
    page.child = page.desk["child"]
    for _ in range(answers):
        question = page.view["check"]["question"]
        page.post(page.letter("answer", question=question, value=None, ms=1000))
        page.post(page.letter("next_question"))
    return page


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_every_new_player_gets_the_same_table_with_its_first_pair(tmp_path):
    one, other = OnSite(tmp_path / "a"), OnSite(tmp_path / "b")
    assert one.state == other.state
    assert ("Start with" in one.said, one.state["_slice_game"]) == (True, 1)


@given(deals, seeds)
def test_a_link_opens_the_game_that_it_was_made_of(tmp_path_factory, deal, seed):
    game = played(deal, random_line(deal.start(), seed, 6))
    link = f"https://example.org/play/#{write_link(game, game.tree.unseen)}"
    opened = OnSite(tmp_path_factory.mktemp("home"), link).game
    assert (opened.deal, opened.moves) == (deal, game.moves)


def test_a_link_to_a_deal_goes_on_with_it_and_one_to_a_position_goes_there(tmp_path):
    OnSite(tmp_path, "#game=giza&deal=2").play("KH", "8C+5D")
    OnSite(tmp_path, "#game=pyramid&deal=617").play("KD")
    assert len(OnSite(tmp_path, "#deal=2").game.moves) == 2
    assert len(OnSite(tmp_path, "#game=giza&deal=2&moves=KH").game.moves) == 1
    assert OnSite(tmp_path, "#game=pyramid&deal=617").game.position.cleared == 1


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("game=poker", "poker"),
        ("deal=0", "deal number"),
        ("deal=2&moves=KH,KH", "K♥ is already gone"),
        ("deal=9H%204", "has no suit"),
        ("mode=class", "mode is"),
    ],
)
def test_a_bad_link_leaves_the_players_game_on_the_table(tmp_path, link, cause):
    OnSite(tmp_path, "#deal=4").play("9C+4H")
    page = OnSite(tmp_path, f"#{link}")
    assert page.said.startswith("That link cannot be opened.")
    assert cause in page.said
    assert (page.game.deal.number, len(page.game.moves)) == (4, 1)


def test_loading_adds_to_what_is_there_and_loading_again_adds_nothing(tmp_path):
    old = OnSite(tmp_path / "old", "#deal=2").play(*winning_line(Deal.numbered(2)))
    old = OnSite(tmp_path / "old", "#game=pyramid&deal=617").play("KD")
    child_plays(tmp_path / "old", "Zoé", 3)
    child_plays(tmp_path / "old", "Ben", 1)
    data = old.site.save_data()

    child_plays(tmp_path / "new", "zoé", 2)
    OnSite(tmp_path / "new", "#deal=7").play(*winning_line(Deal.numbered(7)))
    new = OnSite(tmp_path / "new", "#deal=4").play("9C+4H")
    assert "added 1 unfinished game, 1 finished game and 4 answers." in new.site.load_data(
        "a.zip", data
    )
    assert "added nothing new." in new.site.load_data("a.zip", data)

    assert [row["deal"] for row in history(new.folder).rows] == ["2", "7"]
    learners = TeacherAtPage(new.folder / "learners").teacher._folder.learners.values()
    answers = {it.name: sum(record.is_answer for record in it.records) for it in learners}
    assert answers == {"zoé": 5, "Ben": 1}
    waiting = new.site._source.board.current.games_set_aside
    assert (new.game.deal.number, sorted(it.game.deal.number for it in waiting)) == (4, [2, 7, 617])


def test_a_loaded_game_of_the_same_deal_with_other_moves_waits_in_the_list(tmp_path):
    data = OnSite(tmp_path / "old", "#deal=2").play("8C+5D").site.save_data()
    new = OnSite(tmp_path / "new", "#deal=2").play("KH")
    assert "added 1 unfinished game." in new.site.load_data("a.zip", data)
    (waiting,) = new.site._source.board.current.games_set_aside
    assert [str(it.moves[0]) for it in (new.game, waiting.game)] == ["KH", "8C+5D"]


def test_a_reload_stays_in_the_editor_that_a_link_opened(tmp_path):
    OnSite(tmp_path, "#game=pyramid&mode=edit")
    assert OnSite(tmp_path).state["_scenery"]["mode"] == "edit"


def test_the_folder_of_giza_play_loads_even_if_it_was_zipped_by_hand(tmp_path):
    folder = tmp_path / "zipped/My games"
    Player(deal=2, player=folder).play("KH")
    child = Learner(mode="learn", player=folder)
    child.ask("set_name", value="Ada")
    child.take_check()
    child.play_deal()
    page = OnSite(tmp_path / "site")
    page.site.load_data("a.zip", zipped(folder.parent))
    assert tries(page.folder / "learners") == tries(folder / "learners") != {}
    assert OnSite(tmp_path / "site", "#deal=2").game.position.cleared == 1


def archive(**files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as made:
        for name, content in files.items():
            made.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is not a zip file"),
        (archive(**{"game.json": "{}"})[:-30], "is not a zip file"),
        (archive(notes="Shopping"), "has no games"),
        (archive(**{"game.json": "Shopping"}), "a.zip.game.json"),
        (archive(**{"history.jsonl": "Shopping"}), "not a giza-widget history"),
        (archive(**{f"{at}": "" for at in range(10_001)}), "too large"),
    ],
    ids=["empty", "cut short", "foreign", "bad game", "bad history", "too many"],
)
def test_a_bad_file_is_refused_and_changes_nothing(tmp_path, data, cause):
    page = OnSite(tmp_path, "#deal=2").play("KH")
    before = files_in(tmp_path)
    with pytest.raises(InvalidFile, match=cause):
        page.site.load_data("a.zip", data)
    assert files_in(tmp_path) == before
    assert page.play("8C+5D").game.moves == Game.load(page.folder / "game.json").moves
