"""The game on paper."""

from snowday.games.santa.paper import SantaPaper

PAPER = SantaPaper("three-or-more", turns=35)
