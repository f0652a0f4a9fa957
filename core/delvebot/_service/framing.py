"""Makes one window's frames, each from where the last left off."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from delvebot._background.workers import Workers
from delvebot._contracts.game import Picture, Screen
from delvebot._contracts.site import Frame
from delvebot._contracts.text import Span, paragraphs
from delvebot._contracts.transport import PictureRefused
from delvebot._model.formats import Unreadable, unpack
from delvebot._model.posts import Drawing, Passage
from delvebot._service.feeds import Feed
from delvebot._service.reviews import Review
from delvebot._tables import clock
from delvebot._tables.boards import reader_at
from delvebot._tables.frames import Position, with_moves
from delvebot._tables.viewers import Viewer, seat_in_view
from delvebot._words.wording import Reader

Draw = Callable[[Drawing], Awaitable[bytes]]


class Framer:
    """One viewer's page, story and review, at one table."""

    def __init__(self, feed: Feed, workers: Workers, draw: Draw) -> None:
        self.page = ""
        self.reviewing: int | None = None
        self._feed = feed
        self._workers = workers
        self._draw = draw
        self._reader = Reader()
        self._review: Review | None = None
        self._loads = -1
        self._passages = 0
        self._question: tuple[int, int] | None = None

    async def frame(self, position: Position, viewer: Viewer) -> Frame:
        session = position.session
        table = session.table
        if (reader := reader_at(session, viewer.chat)) != self._reader:
            self._reader = reader
        self._close_outdated_page(position, viewer)
        follows_the_last = self._feed.loads == self._loads + 1
        self._loads = self._feed.loads
        frame = Frame(
            table=table.id,
            step=table.step,
            language=reader.language,
            spell=self._reader.spans,
            title=position.title,
            text="",
            blanks=position.blanks(viewer),
            commands=position.commands(viewer),
            page=self.page,
            story=self._new_story(viewer),
            awaited=bool(viewer.player and session.awaits(viewer.player)),
            seconds=clock.seconds_left(session),
            length=0 if table.is_open else len(table.moves),
        )
        if frame.length and self.reviewing is not None:
            return await self._reviewed(frame, position, viewer, min(self.reviewing, frame.length))
        frame = replace(frame, beats=position.beats(viewer) if follows_the_last else ())
        if stage := position.stage(viewer, self.page):
            frame = replace(frame, stage=stage)
        elif viewer.player and table.phase == "playing":
            view = session.view(seat_in_view(session, viewer))
            frame = replace(frame, hand=session.game.hand(view))
        return await self._with_screen(frame, table.game, position.screen(viewer, self.page))

    def _close_outdated_page(self, position: Position, viewer: Viewer) -> None:
        """A reader is left to it, unless the game has a new question for them."""
        session = position.session
        seats = session.table.seats
        asked = (seats[n].prompt for n in session.awaited if seats[n].player == viewer.player)
        prompt = max(asked, default=0) if viewer.player else 0
        phase, known = self._question or (session.table.phase_step, prompt)
        if phase != session.table.phase_step or prompt > known:
            self.page = ""
        self._question = session.table.phase_step, max(prompt, known)

    def _new_story(self, viewer: Viewer) -> list[list[Span]]:
        feed = self._feed
        unread = min(feed.passages - self._passages, len(feed.story))
        self._passages = feed.passages
        story = []
        for data in islice(feed.story, len(feed.story) - unread, None):
            with suppress(Unreadable):
                passage = unpack(data, Passage)
                if passage.is_for(viewer.chat, viewer.player):
                    story.append(passage.spans)
        return story

    async def _reviewed(
        self, frame: Frame, position: Position, viewer: Viewer, moves: int
    ) -> Frame:
        session = position.session
        game = session.game
        seat = seat_in_view(session, viewer)
        review = self._review = self._review or Review(session, self._workers)
        steps_forward = moves == review.moves + 1
        await review.go_to(moves)
        view = game.view(review.state, seat)
        facts = review.last.facts_for(seat) if review.last else []
        stage = game.stage(view, self.page)
        board = game.board(view, self.page)
        text = paragraphs(game.tell(facts) if facts else None, (stage and stage.text) or board.text)
        frame = replace(frame, reviewed=moves)
        if stage:
            frame = replace(frame, stage=replace(with_moves(stage, ()), text=None))
        if review.last and steps_forward:
            frame = replace(frame, beats=Position(session, [review.last]).beats(viewer))
        return await self._with_screen(frame, game.id, Screen(text, picture=board.picture))

    async def _with_screen(self, frame: Frame, game: str, screen: Screen) -> Frame:
        text = (frame.stage and frame.stage.text) or screen.text
        frame = replace(frame, text=text, choices=screen.choices)
        if frame.stage or not screen.picture:
            return frame
        png = await self._png(game, screen.picture)
        return replace(frame, picture=png, picture_text=screen.picture.text)

    async def _png(self, game: str, picture: Picture) -> bytes | None:
        feed = self._feed
        drawing = Drawing(game, picture.scene, self._reader.language, [])
        # A checksum would not do: two seats' secret scenes could share one.
        if not (feed.picture and feed.picture[0] == drawing):
            feed.picture = drawing, asyncio.ensure_future(self._draw(drawing))
        with suppress(PictureRefused):
            return await asyncio.shield(feed.picture[1])
        return None
