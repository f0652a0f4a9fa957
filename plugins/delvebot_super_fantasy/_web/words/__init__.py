"""The board's own words. It fills in their `{placeholders}` itself."""

from delvebot_super_fantasy._web.words import around, cards, dungeon, happenings

WORDS = around.WORDS | cards.WORDS | dungeon.WORDS | happenings.WORDS
