"""The game on paper."""

from snowday.games.race.paper import RacePaper

PAPER = RacePaper("three-or-more", turns=35)
