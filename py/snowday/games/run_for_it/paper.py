"""The game on paper."""

from snowday.games.race.paper import RacePaper

PAPER = RacePaper("run-for-it", turns=14)
