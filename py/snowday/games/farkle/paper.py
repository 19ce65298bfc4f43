"""The game on paper."""

from snowday.games.race.paper import RacePaper

PAPER = RacePaper("farkle", turns=20, rules_size=1.7)
