"""The game on the home screen: two heroes, and what has crept up on them."""

from delvebot import Art, Shape, Stamp
from delvebot_super_fantasy._picture import heroes, monsters
from delvebot_super_fantasy._picture.vectors import drawn

COVER = Art(
    [
        Shape("M-50,-50H150V150H-50Z", "#24444a"),
        Shape("M6,46a44,44 0 1 0 88,0a44,44 0 1 0 -88,0Z", "#e8c877"),
        Stamp(drawn(monsters.PORTRAITS["ogre"], False), 17, 3, 66),
        Stamp(drawn(heroes.PORTRAITS["wizard"]), 5, 52, 48, -8),
        Stamp(drawn(heroes.PORTRAITS["knight"]), 47, 52, 48, 8),
    ]
)
