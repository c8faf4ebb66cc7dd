import os

import pytest

from giza_widget import GizaWidget, class_report
from tests.learner import Learner
from tests.school import TeacherAtPage

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def mode(path):
    return path.stat().st_mode & 0o777


def test_new_records_and_their_folders_are_for_their_owner_alone(tmp_path):
    TeacherAtPage(folder := tmp_path / "school/class").save("Ada")
    Learner(progress=folder).play_deal()
    class_report(folder).to_csv(folder / "report.csv")
    (player := Learner(deal=2, player=tmp_path / "home")).play_deal()
    player.send("new_game")
    assert {(path.is_dir(), mode(path)) for path in tmp_path.rglob("*")} == {
        (True, 0o700),
        (False, 0o600),
    }


def test_a_file_keeps_the_mode_that_it_was_given_and_a_game_to_pass_on_is_shared(tmp_path):
    (teacher := TeacherAtPage(tmp_path)).save("Ada")
    (tmp_path / "class.json").chmod(0o640)
    teacher.save("Ada\nBen")
    GizaWidget(deal=2).game.save(tmp_path / "game.json")
    assert (mode(tmp_path / "class.json"), mode(tmp_path / "game.json")) == (0o640, 0o644)
