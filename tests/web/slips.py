"""Makes a gesture twice, and watches which moves the page sends."""

from tests.web.browser import SLIP_MS

_WATCH = """() => {
    window.acts = [];
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        const { type, move } = JSON.parse(text);
        if (type === "act") acts.push(move);
        send.call(this, text);
    };
    addEventListener("pointerup", (event) => (window.finger = [event.x, event.y]), true);
}"""


async def watch(visitor):
    await visitor.stop_clock()
    await visitor.page.evaluate(_WATCH)


async def use_twice(visitor, control):
    """Gives the moves that the first gesture sent."""
    await visitor.use(control, after_ms=SLIP_MS + 1)
    return await slip(visitor, control)


async def slip(visitor, control):
    """Repeats the last gesture, which must send nothing. Gives the moves sent before it."""
    made = await visitor.page.evaluate("acts.splice(0)")
    await visitor.pause(SLIP_MS - 1)
    if visitor.keyboard:
        await visitor.page.keyboard.press("Enter")
    else:
        await visitor.page.touchscreen.tap(*await visitor.page.evaluate("finger"))
    assert await visitor.page.evaluate("acts") == [], f"after {control}"
    assert not await visitor.has("main[data-screen=home]"), f"after {control}"
    if await visitor.has("dialog[open]"):
        await visitor.close_sheet()
        await visitor.pause()
    return made
