"""The game on paper."""

from snowday.games.race.paper import race_paper, ruled

PAPER = race_paper("north-pole", lambda: ruled(turns=14))
