"""Reads piped lines."""

import asyncio
import contextlib
import io
import sys
import threading


def accept_any_text() -> None:
    """A stray byte in the input, or an emoji on a narrow locale, must not end the game."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            with contextlib.suppress(io.UnsupportedOperation):  # Reading has already begun.
                stream.reconfigure(errors="replace")


async def read_line() -> str:
    """Raises `EOFError` at the end of the input."""
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[str] = asyncio.Queue()

    def read() -> None:
        line = ""
        try:
            line = sys.stdin.readline()
        finally:
            loop.call_soon_threadsafe(lines.put_nowait, line)

    # Not `to_thread`: Python waits for that thread at exit, so a silent pipe would block Ctrl-C.
    threading.Thread(target=read, daemon=True).start()
    if line := await lines.get():
        return line
    raise EOFError
