"""The game on paper."""

from snowday.games.race.paper import RacePaper

PAPER = RacePaper("north-pole", turns=14)
