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


class Pipe:
    """Reads lines from standard input.

    A thread's read cannot be cancelled, so its line is kept for whoever asks next.
    """

    def __init__(self) -> None:
        self._lines: asyncio.Queue[str] = asyncio.Queue()
        self._asked = False

    async def read_line(self) -> str:
        """Raises `EOFError` at the end of the input."""
        if not self._asked:
            self._asked = True
            loop = asyncio.get_running_loop()
            # Not `to_thread`: Python waits for that at exit, so a silent pipe would block Ctrl-C.
            threading.Thread(target=self._read, args=[loop], daemon=True).start()
        line = await self._lines.get()
        self._asked = False
        if not line:
            raise EOFError
        return line

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        line = ""
        try:
            line = sys.stdin.readline()
        finally:
            loop.call_soon_threadsafe(self._lines.put_nowait, line)
