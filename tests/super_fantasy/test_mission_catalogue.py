"""The missions that ship, and an operator's folder."""

import os
from pathlib import Path

import pytest

from delvebot import SetupError
from delvebot_super_fantasy._content.library import library
from delvebot_super_fantasy._missions.catalogue import SHIPPED, check, missions

TINY = """\
title = "Tiny"
goals = "levers"
rounds = 3
map = '''
######
#@...#
#.../#
######
'''
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DELVEBOT_MISSIONS_DIR", raising=False)
    Path("missions").mkdir()
    missions.cache_clear()
    yield Path("missions")
    missions.cache_clear()


def added():
    return list(missions())[len(SHIPPED) :]


def test_six_missions_ship_and_only_the_first_teaches():
    assert [mission.teaches for mission in missions().values()] == [True] + [False] * 5


def test_the_shipped_missions_use_every_monster_and_at_least_four_goals():
    shipped = missions().values()
    kinds = {monster.kind for mission in shipped for monster in mission.monsters}
    assert kinds == {kind.id for kind in library().monsters}
    assert len({goal for mission in shipped for goal in mission.goals}) >= 4
    assert any(len(mission.map) == len(mission.map[0]) == 20 for mission in shipped)


def test_larger_parties_meet_more_monsters():
    for mission in missions().values():
        met = [sum(one.party <= party for one in mission.monsters) for party in (1, 2, 4, 6)]
        assert 0 < met[0] < met[1] < met[2] < met[3], mission.id


def test_the_default_folder_may_be_absent(folder, caplog):
    folder.rmdir()
    assert tuple(missions()) == SHIPPED
    assert not caplog.records
    assert check(None) == ["✓ Super Fantasy has its 6 missions, and none of yours."]


def test_a_chosen_folder_is_read(folder, monkeypatch):
    (folder.rename("mine") / "tiny.toml").write_text(TINY)
    monkeypatch.setenv("DELVEBOT_MISSIONS_DIR", "mine")
    assert added() == ["tiny"]


@pytest.mark.parametrize("chosen", ["nowhere", "~no-such-user/missions"])
def test_a_chosen_folder_that_is_absent_is_reported(chosen, monkeypatch, caplog):
    monkeypatch.setenv("DELVEBOT_MISSIONS_DIR", chosen)
    assert added() == []
    assert caplog.messages == [f"DELVEBOT_MISSIONS_DIR: {chosen} is not a folder."]
    with pytest.raises(SetupError, match="is not a folder"):
        check(None)


@pytest.mark.parametrize(
    ("file", "mission_id"),
    [
        ("Café Noir.TOML", "cafe-noir"),
        ("Bob's_lair (2).toml", "bobs-lair-2"),
        ("the very long name of a dungeon.toml", "the-very-long-name-of-a"),
    ],
)
def test_the_id_comes_from_the_file_s_name(folder, file, mission_id):
    (folder / file).write_text(TINY)
    assert added() == [mission_id]


@pytest.mark.parametrize(
    ("file", "said"),
    [
        ("Random.toml", "kept for generated dungeons"),
        ("pantry.toml", 'comes with the game has the id "pantry"'),
        ("склеп.toml", "needs a letter from a to z"),
        ("a_b.toml", 'another file already has the id "a-b"'),
    ],
)
def test_a_name_that_gives_no_free_id_is_refused(folder, caplog, file, said):
    for each in ("a b.toml", file):
        (folder / each).write_text(TINY)
    assert added() == ["a-b"]
    assert missions()["pantry"].title != "Tiny"
    assert f"{file}: rename the file" in caplog.text
    assert said in caplog.text


def test_a_broken_file_is_one_warning_and_spares_the_others(folder, caplog):
    (folder / "a.toml").write_text(TINY.replace("levers", "leevers").replace("3", "0"))
    (folder / "b.toml").write_text(TINY)
    assert added() == ["b"]
    [record] = caplog.records
    assert (record.levelname, record.name[:8]) == ("WARNING", "delvebot")
    assert 'missions/a.toml:2: unknown goal "leevers"' in record.message


def test_hidden_files_and_other_files_are_passed_over(folder, caplog):
    for file in ("._tiny.toml", "~$tiny.toml", "tiny.toml.bak", "notes.txt"):
        (folder / file).write_text("?")
    assert (added(), caplog.records) == ([], [])


def test_a_pipe_is_refused_without_waiting_for_it(folder):
    os.mkfifo(folder / "pipe.toml")
    with pytest.raises(SetupError, match=r"pipe\.toml: this is not a file"):
        check(None)


def test_only_fifty_files_are_read(folder, caplog):
    for number in range(53):
        (folder / f"m{number:02}.toml").write_text(TINY)
    assert len(added()) == 50
    [warning] = caplog.messages
    assert "only 50 mission files are read, and the folder has 53" in warning


def test_check_describes_a_good_file(folder):
    (folder / "tiny.toml").write_text(TINY)
    finding, rounds = check(folder / "tiny.toml")
    assert finding.startswith('✓ tiny.toml: "Tiny" (mission=tiny), 6×4; goals: levers')
    assert check(None) == check(folder) == [finding, rounds]


def test_check_names_the_mistakes_of_every_file(folder):
    (folder / "a.toml").write_text(TINY.replace("3", "0"))
    (folder / "b.toml").write_text(TINY.replace("./#", "./"))
    with pytest.raises(SetupError) as refusal:
        check(None)
    places = [line.split(": ")[0] for line in str(refusal.value).split("\n")]
    assert places == ["missions/a.toml:3", "missions/b.toml:7"]


def test_check_names_a_missing_file():
    with pytest.raises(SetupError, match=r"gone\.toml: it cannot be read: No such file"):
        check(Path("gone.toml"))
