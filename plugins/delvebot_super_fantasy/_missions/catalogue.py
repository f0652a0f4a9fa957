"""The missions that can be played: those that ship, then the operator's."""

import logging
import re
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from delvebot import Settings, SetupError
from delvebot_super_fantasy._content.mission import Mission
from delvebot_super_fantasy._missions.advice import advice_on
from delvebot_super_fantasy._missions.mistakes import LONGEST_ID, MOST_FILES, Unreadable, plain
from delvebot_super_fantasy._missions.reader import read
from delvebot_super_fantasy._missions.source import load

SHIPPED = ("pantry", "drains", "jailbreak", "birthday", "mould", "leftovers")
"""In playing order."""
RANDOM = "random"

_SHIPPED_FOLDER = Path(__file__).resolve().with_name("shipped")
# Editors add an ending, which Windows and macOS then hide.
_MISNAMED = re.compile(r"\.(toml\.(txt|rtf|docx?)|toml\s+|tml|tmol)$", re.IGNORECASE)

log = logging.getLogger(__name__)


class MissionSettings(Settings):
    """Where the operator's own missions are."""

    missions_dir: Path | None = None


@cache
def missions() -> dict[str, Mission]:
    """By id. An operator's file with a mistake is logged and left out."""
    found = {name: read(load(_SHIPPED_FOLDER / f"{name}.toml"), name) for name in SHIPPED}
    try:
        for file, outcome in _read_folder(_folder()):
            if isinstance(outcome, Mission):
                found[outcome.id] = outcome
            else:
                log.warning("Left out a mission. %s", _report(file, outcome)[0])
    except SetupError as error:
        log.warning("%s", error)
    return found


def check(file: Path | None) -> list[str]:
    """A finding for a file, or for each in a folder. Raises `SetupError` with a mistake a line."""
    if file and not _is_folder(file):
        outcomes = [(file, _read(file, taken=()))]
    else:
        outcomes = list(_read_folder(file or _folder()))
    findings = []
    mistakes = []
    for path, outcome in outcomes:
        if isinstance(outcome, Mission):
            findings.append(f"✓ {plain(path.name)}: {_summary(outcome)}")
            findings += (f"  {line}" for line in advice_on(outcome))
        else:
            mistakes += _report(path, outcome)
    if mistakes:
        raise SetupError("\n".join(mistakes))
    return findings or [f"✓ Super Fantasy has its {len(SHIPPED)} missions, and none of yours."]


def _folder() -> Path | None:
    if chosen := MissionSettings.load().missions_dir:
        with suppress(RuntimeError):  # There is no such user as in ~name.
            chosen = chosen.expanduser()
        if not _is_folder(chosen):
            raise SetupError(f"DELVEBOT_MISSIONS_DIR: {plain(str(chosen))} is not a folder.")
        return chosen
    return usual if _is_folder(usual := Path("missions")) else None


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


def _read_folder(folder: Path | None) -> Iterator[tuple[Path, Mission | Unreadable]]:
    if folder is None:
        return
    try:
        # Editors and macOS leave hidden twins of a file beside it.
        visible = [file for file in folder.iterdir() if not file.name.startswith((".", "~"))]
    except OSError as error:
        raise SetupError(f"{plain(str(folder))} cannot be read: {error.strerror}.") from None
    visible.sort(key=lambda file: (file.name.casefold(), file.name))
    for file in visible:
        if _MISNAMED.search(file.name):
            yield file, Unreadable((None, "rename the file: its name must end with .toml"))
    files = [file for file in visible if file.suffix.lower() == ".toml"]
    taken = set[str]()
    for file in files[:MOST_FILES]:
        yield file, (outcome := _read(file, taken))
        if isinstance(outcome, Mission):
            taken.add(outcome.id)
    if extra := files[MOST_FILES:]:
        cause = f"only {MOST_FILES} mission files are read, and the folder has {len(files)}"
        yield extra[0], Unreadable((None, cause))


def _read(file: Path, taken: Collection[str]) -> Mission | Unreadable:
    try:
        return read(load(file), _id(file, taken))
    except Unreadable as error:
        return error


def _id(file: Path, taken: Collection[str]) -> str:
    unaccented = re.sub(r"[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", file.stem))
    name = "-".join(re.findall(r"[a-z0-9]+", unaccented.casefold()))[:LONGEST_ID].rstrip("-")
    if not name:
        cause = "its name gives the mission's id, and needs a letter from a to z or a digit"
    elif name == RANDOM:
        cause = f'the id "{RANDOM}" is kept for generated dungeons'
    elif name in SHIPPED and file.resolve().parent != _SHIPPED_FOLDER:
        cause = f'a mission that comes with the game has the id "{name}"'
    elif name in taken:
        cause = f'another file already has the id "{name}"'
    else:
        return name
    raise Unreadable((None, f"rename the file: {cause}"))


def _report(file: Path, error: Unreadable) -> list[str]:
    path = plain(str(file))
    return [f"{path}:{line}: {why}" if line else f"{path}: {why}" for line, why in error.causes]


def _summary(mission: Mission) -> str:
    alone = sum(monster.party == 1 for monster in mission.monsters)
    return (
        f'"{mission.title}" (mission={mission.id}), {len(mission.map[0])}×{len(mission.map)}; '
        f"goals: {', '.join(mission.goals)}; "
        f"monsters: {alone} for one hero, {len(mission.monsters)} for six"
    )
