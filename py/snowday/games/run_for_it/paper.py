"""The game on paper."""

from snowday.games.santa.paper import SantaPaper

PAPER = SantaPaper("run-for-it", turns=14)
