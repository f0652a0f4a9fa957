"""A mission of Super Fantasy for people with long names. The first has a window."""

from random import Random

from delvebot._model.formats import decode
from delvebot_super_fantasy._computer.levels import normal
from delvebot_super_fantasy._rules import moves
from delvebot_super_fantasy._rules.state import State
from tests.core.club import begin_game
from tests.web.adventurer import Adventurer
from tests.web.company import NAMES, SIZES
from tests.web.pages import key_of

_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Expedition:
    """Everyone plays as `normal` would."""

    @classmethod
    async def begun(cls, web, browser, mission, names=NAMES[:1], computers=0, language="hu", **how):
        self = cls()
        self.web = web
        self.random = Random(0)
        game = f"super mission={mission}"
        bots = ["normal"] * computers
        self.people = await begin_game(web.club.plain, *names, game=game, bots=bots)
        await self.people[0].type(f"language {language}")
        self.table = await web.club.table(self.people[0])
        link = f"{web.address}/#{await key_of(self.people[0])}"
        self.visitor = await Adventurer.opening(browser, link, **how)
        await self.visitor.finds(".sf-board")
        return self

    @property
    def state(self):
        return decode(self.table.state, State)

    def next_move(self):
        """With its seat. None once the mission is over."""
        state = self.state
        for seat in moves.awaited(state):
            return seat, normal(state, moves.legal(state, seat), self.random)
        return None

    async def type(self, seat, move):
        await self.people[seat].type(move)
        await self.read_table()

    async def read_table(self):
        await self.web.club.plain.host.settle()
        self.table = await self.web.club.table(self.people[0])

    async def catch_up(self):
        await self.read_table()
        await self.visitor.catch_up(self.table.step)

    async def resize(self, size, scheme):
        width, height = SIZES[size]
        await self.visitor.page.set_viewport_size({"width": width, "height": height})
        await self.visitor.page.emulate_media(color_scheme=scheme)
        await self.visitor.page.evaluate(_TWO_FRAMES)
