"""Programs that a benchmark starts, and what they use. It reads Linux's /proc."""

import asyncio
import os
import signal
import subprocess
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

_PATIENCE = 30


@dataclass(frozen=True)
class Process:
    pid: int
    with_children: bool = True

    def cpu(self) -> float:
        """Seconds so far."""
        threads = (path for pid in self._family() for path in Path(f"/proc/{pid}/task").iterdir())
        return sum(_nanoseconds(thread) for thread in threads) / 1e9

    def memory(self) -> int:
        """Resident bytes, of this process alone."""
        return int(Path(f"/proc/{self.pid}/statm").read_text().split()[1]) * os.sysconf(
            "SC_PAGESIZE"
        )

    def _family(self) -> list[int]:
        """A program that `started` leads a process group."""
        if not self.with_children:
            return [self.pid]
        pids = (int(path.name) for path in Path("/proc").glob("[0-9]*"))
        return [pid for pid in pids if _group(pid) == self.pid]


def _group(pid: int) -> int | None:
    with suppress(ProcessLookupError):
        return os.getpgid(pid)
    return None


def _nanoseconds(thread: Path) -> int:
    with suppress(OSError):  # It has just ended.
        return int((thread / "schedstat").read_text().split()[0])
    return 0


@asynccontextmanager
async def started(
    command: Sequence[str], folder: Path, environment: Mapping[str, str], ready: str
) -> AsyncIterator[Process]:
    """Run a program in `folder`, from when it prints `ready`. A traceback spoils the run."""
    log = folder / "output.log"
    with log.open("w") as output:
        program = await asyncio.create_subprocess_exec(
            *command,
            cwd=folder,
            env=dict(environment),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        async with asyncio.timeout(_PATIENCE):
            while ready not in log.read_text():
                if program.returncode is not None:
                    raise RuntimeError(f"{command[0]} did not start:\n{log.read_text()}")
                await asyncio.sleep(0.05)
        yield Process(program.pid)
    finally:
        printed = log.read_text()
        with suppress(ProcessLookupError, TimeoutError):
            program.send_signal(signal.SIGINT)  # A profiler writes its file on this one.
            await asyncio.wait_for(program.wait(), _PATIENCE)
        with suppress(ProcessLookupError):
            os.killpg(program.pid, signal.SIGKILL)
        await program.wait()
        if "Traceback" in printed:
            raise RuntimeError(f"{command[0]} failed:\n{printed[-4000:]}")


class Meter:
    """The CPU that some processes use from now on, and this one, which holds the stand-in."""

    def __init__(self, processes: Mapping[str, Process]) -> None:
        self._processes = {**processes, "players": Process(os.getpid(), with_children=False)}
        self._before = {name: process.cpu() for name, process in self._processes.items()}

    def read(self) -> dict[str, float]:
        return {name: self._processes[name].cpu() - cpu for name, cpu in self._before.items()}
