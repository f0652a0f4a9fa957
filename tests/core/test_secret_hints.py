from types import SimpleNamespace

from delvebot import Computer, hookimpl
from tests.core.club import begin_game, open_club
from tests.core.test_hidden_hands import Dealer
from tests.kit import examples

COACH = Computer("lanterns", "coach", lambda _view, moves, _random: moves[0], lambda *_: "Do.")


async def test_a_hint_for_a_secret_move_leads_to_the_private_board(redis_url, monkeypatch):
    coach = SimpleNamespace(delvebot_computers=hookimpl(lambda: [COACH]))
    plugins = {**examples.imported("lanterns", monkeypatch), "coach": coach}
    async with open_club(redis_url, plugins=plugins, random=Dealer([])) as club:
        ann, _bob = await begin_game(club.rich, "Ann", "Bob", game="lanterns")
        calls = len(ann.screen.calls)
        named = (await ann.tap("hint")).text.splitlines()[0]
        assert named.endswith(", in our private chat")
        assert len(ann.screen.calls) == calls
        label = named.removeprefix("💡 ").removesuffix(", in our private chat")
        buttons = (button for row in ann.in_private.screen.board.buttons for button in row)
        await ann.in_private.tap(next(button for button in buttons if button.label == label))
        assert len((await club.table(ann)).moves) == 1
