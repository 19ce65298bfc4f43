"""The game on paper."""

from snowday.games.santa.paper import SantaPaper

PAPER = SantaPaper("farkle", turns=20, rules_size=1.7)
