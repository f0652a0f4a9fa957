"""A picture that cannot be drawn costs that picture, and nothing else."""

from tests.core.club import begin_game
from tests.core.relay_game import Relay


async def test_files_still_go_and_pictures_come_back(club, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Relay, "draw", lambda *_arguments: 1 / 0)
        (ann,) = await begin_game(club.rich, "Ann", game="relay")
    assert ann.screen.board.picture is None

    await ann.type("run", "run", "run", "export")
    assert ann.screen.calls[-1][1].file

    await club.wait(301)
    await ann.type("again")
    assert ann.screen.board.picture
