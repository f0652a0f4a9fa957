"""What `training/welcome` has made, as files in one folder."""

from functools import cache, cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable

from delvebot_welcome._computer.network import Network, unpacked
from delvebot_welcome._computer.prospects import Prospects
from delvebot_welcome._rules.cards import Adventurer

WEIGHTS_FOLDER = files(__package__) / "trained"


class Weights:
    """Each adventurer has three networks: `duel` plays with two left in the game, `crowd` plays
    with three or four, and `judge` serves the coach. A file is read when it is first needed.
    """

    def __init__(self, folder: Traversable) -> None:
        self._folder = folder
        self.network = cache(self._read_network)

    @cached_property
    def prospects(self) -> Prospects:
        return Prospects(unpacked((self._folder / "prospects.bin").read_bytes()))

    def _read_network(self, job: str, adventurer: Adventurer) -> Network:
        return Network((self._folder / f"{job}-{adventurer.id}.bin").read_bytes())


SHIPPED = Weights(WEIGHTS_FOLDER)
