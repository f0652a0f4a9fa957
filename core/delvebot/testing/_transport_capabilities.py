"""Checks that a transport can do what it declares, and takes what the core sends otherwise."""

from io import BytesIO

from PIL import Image

from delvebot._contracts.incoming import Tapped
from delvebot._contracts.transport import Answer, Button, File, MessageGone
from delvebot._delivery.choices import keyboard, menu
from delvebot._delivery.numbering import numbering_of
from delvebot._model.posts import Board
from delvebot.testing._transport_messages import filled
from delvebot.testing._transport_stage import Stage, message, text_of


class CapabilityChecks:
    """The tests of buttons, edits, pictures and files."""

    async def test_choices_can_be_made(self, stage: Stage) -> None:
        can = stage.can
        choices = [
            Button(f"Door {n}", f"{n}:".ljust(64, "d"), f"open {n}")
            for n in range(can.buttons or 2)
        ]
        if not can.buttons:
            board = Board("", 0, [], [choices])
            sent = message(*menu(numbering_of(board, None)), buttons=[choices])
            assert "Door 1" in text_of(await stage.show(stage.bob, sent)), (
                "The numbered choices are missing. Show `spans` also when there are `buttons`."
            )
            return
        seen = await stage.show(stage.bob, message("Pick", buttons=keyboard([choices], [], can)))
        labels = [label for each in seen for label in each.buttons]
        assert labels == [choice.label for choice in choices], (
            f"{len(labels)} of {can.buttons} buttons show. Keep all, or lower `can.buttons`."
        )
        stage.host.answer = Answer(filled(can.popup, "語") if can.popup else "", alert=True)
        popup = await stage.finish(stage.driver.tap(stage.bob.person, choices[-1].label))
        tap, *_ = await stage.until(
            lambda: [each for each in stage.host.taken if isinstance(each, Tapped)],
            "A tap never came in. Hand it to the host as `Tapped`.",
        )
        assert (tap.chat, tap.user.id, tap.data) == (
            stage.group,
            stage.bob.user.id,
            choices[-1].data,
        ), f"Bob's tap came as {tap}. Report its chat, the tapper and all 64 bytes of `data`."
        assert popup == stage.host.answer.text, (
            "The pop-up is missing or cut. Show the `Answer` to a tap, or lower `can.popup`."
        )

    async def test_edits_work_as_declared(self, stage: Stage) -> None:
        posted = await stage.send(stage.group, message("old board"))
        await stage.sees(stage.ann, "old board", "`send` must post to the chat that it is given.")
        new = message("new board")
        try:
            await stage.patiently(lambda: stage.transport.edit(stage.group, posted, new))
        except MessageGone as error:
            if stage.can.edits:
                raise AssertionError("Write `edit`, or unset `can.edits`.") from error
            return
        await stage.until_seen(
            stage.ann,
            lambda text: "new board" in text and "old board" not in text,
            "`edit` must replace the message whose id `send` returned, or raise `MessageGone`.",
        )
        if stage.can.edits:
            advice = "`delete` must take the message away. Mend it, or unset `can.edits`."
            try:
                await stage.patiently(lambda: stage.transport.delete(stage.group, posted))
            except MessageGone as error:
                raise AssertionError(advice) from error
            await stage.until_seen(stage.ann, lambda text: " board" not in text, advice)

    async def test_pictures_work_as_declared(self, stage: Stage) -> None:
        picture = _png() if stage.can.caption else None
        caption = filled(stage.can.caption or 20, "語")
        seen = await stage.show(stage.ann, message(caption, picture=picture, awaited=()))
        assert not picture or any(each.attachment for each in seen), (
            "The picture is missing. Post `Message.picture`, or set `can.caption` to 0."
        )
        assert caption in "".join(text_of(seen).split()), (
            "A board's text is missing or cut. Show its `spans`, or lower `can.caption`."
        )

    async def test_files_work_as_declared(self, stage: Stage) -> None:
        file = File("game.json", "application/json", '{"by": "Őz"}\r\n'.encode())
        sent = message("The record", file=file if stage.can.files else None)
        seen = await stage.show(stage.ann, sent)
        assert [each.attachment for each in seen if each.attachment] == (
            [file.data] if stage.can.files else []
        ), "The file is missing or changed. Post `Message.file` as it is, or unset `can.files`."


def _png() -> bytes:
    png = BytesIO()
    Image.new("RGB", (96, 64), "teal").save(png, "PNG")
    return png.getvalue()
