"""The game on paper."""

from snowday.games.race.paper import race_paper, ruled

PAPER = race_paper("three-or-more", lambda: ruled(turns=35))
