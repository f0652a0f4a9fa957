"""The chat's own drawings, as vectors, by the names that the board knows."""

from delvebot_super_fantasy._picture import heroes
from delvebot_super_fantasy._picture.vectors import drawn

ART = {f"hero-{kind}": drawn(heroes.portrait, kind) for kind in heroes.PORTRAITS}
