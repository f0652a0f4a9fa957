"""Finds plugins and gathers what they offer. One that fails is logged by name and left out."""

import logging
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from importlib import metadata
from random import Random
from typing import Any, Self, TypeVar

import pluggy

from delvebot._contracts.game import Computer, Game
from delvebot._contracts.hooks import Hooks
from delvebot._contracts.plugin import Command
from delvebot._contracts.transport import Transport

T = TypeVar("T")

log = logging.getLogger(__name__)

_LEVEL_ORDER = ("easy", "normal", "hard", "random")
_GATHERED = ("games", "computers", "transports", "commands")


class Plugins:
    def __init__(self, loaders: Mapping[str, Callable[[], object]]) -> None:
        self.faults: list[str] = []
        self._pluggy = pluggy.PluginManager("delvebot")
        self._pluggy.add_hookspecs(Hooks)
        for name, load in loaders.items():
            self._register(name, load)

        self._games: dict[str, tuple[str, Game[Any, Any, Any]]] = self._gather("games", _game_id)
        self.games = {
            game.id: game
            for _plugin, game in sorted(self._games.values(), key=lambda g: g[1].minutes)
        }
        self.commands: dict[str, tuple[str, Command]] = self._gather("commands", lambda c: c.name)
        self.transports: dict[str, tuple[str, type[Transport]]] = self._gather(
            "transports", lambda transport: transport.network
        )
        self._computers: dict[str, tuple[str, Computer]] = self._gather(
            "computers", lambda computer: f"{computer.game} {computer.level}"
        )

    @classmethod
    def installed(cls, wanted: Callable[[str], bool] = bool) -> Self:
        points = [point for point in entry_points() if wanted(point.name)]
        first = {point.name: point for point in reversed(points)}
        plugins = cls({point.name: first[point.name].load for point in points})
        for point in points:
            if point is not first[point.name]:
                plugins.fault(point.value, f"its name, {point.name}, is another plugin's")
        return plugins

    @classmethod
    def enabled(cls, disabled: Collection[str]) -> Self:
        known = [point.name for point in entry_points()]
        if unknown := sorted(set(disabled) - set(known)):
            what = "DELVEBOT_DISABLED_PLUGINS names %s, which is not among the plugins: %s."
            log.warning(what, unknown[0], ", ".join(known))
        return cls.installed(lambda name: name not in disabled)

    @property
    def names(self) -> list[str]:
        return [name for name, _module in self._pluggy.list_name_plugin()]

    @property
    def game_makers(self) -> set[str]:
        """The plugins that give games or computer players."""
        return {name for hook in ("games", "computers") for name, _f in self.implementations(hook)}

    def offers(self, plugin: str) -> list[str]:
        """What a plugin adds, in words for the operator."""
        gathered: list[Mapping[str, tuple[str, object]]]
        gathered = [self._games, self._computers, self.transports, self.commands]
        named = {
            kind: [name for name, (giver, _item) in found.items() if giver == plugin]
            for kind, found in zip(_GATHERED, gathered, strict=True)
        }
        callers = self._pluggy.get_hookcallers(self._pluggy.get_plugin(plugin)) or ()
        hooks = [caller.name.removeprefix("delvebot_") for caller in callers]
        named["hooks"] = [hook for hook in hooks if hook not in _GATHERED]
        return [f"{kind}: {', '.join(names)}" for kind, names in named.items() if names]

    def computers(self, game: str) -> dict[str, Computer]:
        """A game's computer players by level, weakest first and `random` last."""
        found = {c.level: c for _plugin, c in self._computers.values() if c.game == game}
        found.setdefault("random", Computer(game, "random", _at_random))
        return {level: found[level] for level in _LEVEL_ORDER if level in found} | found

    def implementations(self, hook: str) -> Iterator[tuple[str, Callable[..., Any]]]:
        """Each plugin's name and its function for a hook, to be called with keywords."""
        for found in getattr(self._pluggy.hook, f"delvebot_{hook}").get_hookimpls():
            yield found.plugin_name, _with_keywords(found)

    def _register(self, name: str, load: Callable[[], object]) -> None:
        try:
            self._pluggy.register(load(), name)
            self._pluggy.check_pending()
        except Exception as error:
            if self._pluggy.has_plugin(name):
                self._pluggy.unregister(name=name)
            self.fault(name, f"it cannot be loaded ({error!r})")

    def _gather(self, hook: str, key: Callable[[T], str]) -> dict[str, tuple[str, T]]:
        gathered: dict[str, tuple[str, T]] = {}
        for plugin, offer in self.implementations(hook):
            try:
                offered: Iterable[T] = offer()
                named = {key(item): item for item in offered}
            except Exception as error:
                self.fault(plugin, f"delvebot_{hook} failed ({error!r})")
                continue
            for name, item in named.items():
                if name in gathered:
                    self.fault(plugin, f"{name!r} is taken by the plugin {gathered[name][0]}")
                else:
                    gathered[name] = plugin, item
        return gathered

    def fault(self, plugin: str, what: str) -> None:
        self.faults.append(f"Skipping the plugin {plugin}: {what}.")
        log.warning("%s", self.faults[-1])


def entry_points() -> list[metadata.EntryPoint]:
    """Our own first, so that a newcomer never takes a name from them."""

    def rank(point: metadata.EntryPoint) -> tuple[bool, str]:
        return not (point.dist and point.dist.name == "delvebot"), point.name

    return sorted(metadata.entry_points(group="delvebot"), key=rank)


def _game_id(game: Game[Any, Any, Any]) -> str:
    """Missing now is better than missing in a chat's greeting, which names every game."""
    for needed in ("title", "blurb", "rules", "seats", "minutes", "state_type"):
        getattr(game, needed)
    return game.id


def _with_keywords(found: pluggy.HookImpl) -> Callable[..., Any]:
    # Calling the hook as a whole would not say which plugin raised, and would skip the rest.
    return lambda **given: found.function(*(given[name] for name in found.argnames))


def _at_random(_view: object, moves: Sequence[str], random: Random) -> str:
    return random.choice(moves)
