"""The game's own board in the browser."""

from collections.abc import Hashable, Sequence
from importlib.resources import files

from delvebot import WebBoard, WebSetting
from delvebot_super_fantasy._rules.facts import Fact
from delvebot_super_fantasy._rules.state import State
from delvebot_super_fantasy._web.art import ART
from delvebot_super_fantasy._web.facts import fact_data
from delvebot_super_fantasy._web.naming import Data
from delvebot_super_fantasy._web.options import options_data
from delvebot_super_fantasy._web.setting import Say, empty_dungeon, obstacles, setting_data
from delvebot_super_fantasy._web.view import view_data
from delvebot_super_fantasy._web.words import WORDS


class SuperFantasyBoard(WebBoard[State, Fact]):
    """Sends ids and numbers, for `web/board.js` to draw."""

    files = files("delvebot_super_fantasy") / "web"
    words = WORDS
    art = ART
    sends_changes = True
    lists_moves = False
    takes_signals = True

    def setting_key(self, view: State) -> Hashable:
        return view.breaches

    def setting(self, view: State, say: Say) -> WebSetting:
        mission = view.content.mission
        dungeon = empty_dungeon(mission.map, view.breached, mission.entrance, mission.look)
        art = {"dungeon": dungeon, "obstacles": obstacles(mission.map, mission.look)}
        return WebSetting(setting_data(view, say), art)

    def view(self, view: State) -> Data:
        return view_data(view)

    def fact(self, fact: Fact) -> Data:
        return fact_data(fact)

    def odds(self, view: State, moves: Sequence[str]) -> Data:
        return options_data(view, moves)
