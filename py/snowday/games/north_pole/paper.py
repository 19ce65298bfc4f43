"""The game on paper."""

from snowday.games.santa.paper import SantaPaper

PAPER = SantaPaper("north-pole", turns=14)
